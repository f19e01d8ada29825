#pragma once
#include <time.h>

typedef ptrdiff_t ssize_t;
typedef long long off_t, blkcnt_t;
typedef unsigned long long dev_t, ino_t, nlink_t;
typedef unsigned mode_t, uid_t, gid_t;
typedef int pid_t, blksize_t;
