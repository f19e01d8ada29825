#pragma once
#include <sys/types.h>

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define _SC_PAGESIZE 30

ssize_t read(int handle, void *bytes, size_t size), write(int handle, const void *bytes, size_t size);
ssize_t pread(int handle, void *bytes, size_t size, off_t offset);
ssize_t pwrite(int handle, const void *bytes, size_t size, off_t offset);
off_t lseek(int handle, off_t offset, int origin);
int close(int handle), fsync(int handle), fdatasync(int handle), ftruncate(int handle, off_t size), isatty(int handle);
int dup(int handle), dup2(int handle, int copy), pipe(int ends[2]), fchown(int handle, uid_t user, gid_t group);
int access(const char *path, int mode), unlink(const char *path), rmdir(const char *path), chdir(const char *path);
int symlink(const char *target, const char *path);
ssize_t readlink(const char *path, char *target, size_t size);
char *getcwd(char *path, size_t size);
pid_t getpid(void);
uid_t getuid(void), geteuid(void);
long sysconf(int name);
unsigned sleep(unsigned seconds);
int usleep(unsigned microseconds);
_Noreturn void _exit(int status);
