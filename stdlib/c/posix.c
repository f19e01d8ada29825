/* The calls on files that Linux and WASI both have. */
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>
#include "runtime.h"

_Thread_local int __errno;

static long long checked(long long answer) {
    if (answer < 0) errno = pxx_c_error();
    return answer;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    return checked(pxx_c_open(path, flags, flags & O_CREAT ? va_arg(rest, int) : 0));
}

int creat(const char *path, mode_t mode) { return open(path, O_WRONLY | O_CREAT | O_TRUNC, mode); }
int close(int handle) { return checked(pxx_c_close(handle)); }
ssize_t read(int handle, void *bytes, size_t size) { return checked(pxx_c_read(handle, bytes, size)); }
ssize_t write(int handle, const void *bytes, size_t size) { return checked(pxx_c_write(handle, bytes, size)); }
off_t lseek(int handle, off_t offset, int origin) { return checked(pxx_c_seek(handle, offset, origin)); }
int ftruncate(int handle, off_t size) { return checked(pxx_c_truncate(handle, size)); }
int fsync(int handle) { return checked(pxx_c_sync(handle)); }
int fdatasync(int handle) { return fsync(handle); }
int fstat(int handle, struct stat *status) { return checked(pxx_c_status(NULL, handle, 1, status)); }
int stat(const char *path, struct stat *status) { return checked(pxx_c_status(path, 0, 1, status)); }
int lstat(const char *path, struct stat *status) { return checked(pxx_c_status(path, 0, 0, status)); }
int access(const char *path, int mode) { return checked(pxx_c_access(path, mode)); }
int unlink(const char *path) { return checked(pxx_c_unlink(path)); }
int rename(const char *path, const char *new_path) { return checked(pxx_c_rename(path, new_path)); }
int mkdir(const char *path, mode_t mode) { return checked(pxx_c_mkdir(path, mode)); }
int rmdir(const char *path) { return checked(pxx_c_rmdir(path)); }
int chdir(const char *path) { return checked(pxx_c_chdir(path)); }
char *getcwd(char *path, size_t size) { return pxx_c_directory(path, size) ? (errno = ERANGE, NULL) : path; }
void _exit(int status) { pxx_c_quit(status); }

int utimes(const char *path, const struct timeval times[2]) {
    return checked(pxx_c_set_times(path, times ? times[0].tv_sec : time(NULL), times ? times[1].tv_sec : time(NULL)));
}
