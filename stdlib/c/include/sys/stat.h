#pragma once
#include <sys/types.h>

/* On WASI only the mode, the size and the time of change are known. */
struct stat {
    dev_t st_dev;
    ino_t st_ino;
    nlink_t st_nlink;
    off_t st_size;
    blkcnt_t st_blocks;
    time_t st_atime, st_mtime, st_ctime;
    mode_t st_mode;
    uid_t st_uid;
    gid_t st_gid;
    blksize_t st_blksize;
};

#define S_IFMT 0170000
#define S_IFLNK 0120000
#define S_IFREG 0100000
#define S_IFDIR 0040000
#define S_IFCHR 0020000
#define S_IFIFO 0010000
#define S_ISLNK(mode) (((mode) & S_IFMT) == S_IFLNK)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)
#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISCHR(mode) (((mode) & S_IFMT) == S_IFCHR)
#define S_ISFIFO(mode) (((mode) & S_IFMT) == S_IFIFO)
#define S_IRWXU 0700
#define S_IRUSR 0400
#define S_IWUSR 0200
#define S_IXUSR 0100
#define S_IRGRP 040
#define S_IWGRP 020
#define S_IROTH 04
#define S_IWOTH 02

int stat(const char *path, struct stat *status), lstat(const char *path, struct stat *status);
int fstat(int handle, struct stat *status);
int mkdir(const char *path, mode_t mode), chmod(const char *path, mode_t mode), fchmod(int handle, mode_t mode);
