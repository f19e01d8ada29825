#pragma once
#include <sys/types.h>

#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_ACCMODE 3
#define O_CREAT 0x40
#define O_EXCL 0x80
#define O_TRUNC 0x200
#define O_APPEND 0x400
#define O_NONBLOCK 0x800
#define O_CLOEXEC 0x80000

#define F_GETFD 1
#define F_SETFD 2
#define F_GETFL 3
#define F_SETFL 4
#ifdef __LP64__
#define F_GETLK 5
#else
#define F_GETLK 12
#endif
#define F_SETLK (F_GETLK + 1)
#define F_SETLKW (F_GETLK + 2)
#define FD_CLOEXEC 1
#define F_RDLCK 0
#define F_WRLCK 1
#define F_UNLCK 2

struct flock { short l_type, l_whence; off_t l_start, l_len; pid_t l_pid; };

int open(const char *path, int flags, ...), creat(const char *path, mode_t mode);
int fcntl(int handle, int command, ...);
