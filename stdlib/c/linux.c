/* The calls that only Linux has, through the part of unit CRuntime that is Linux's. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>
#include "runtime.h"

/* Defines a function that passes its arguments on to the routine with its name after `pxx_c_`. */
#define FORWARD(type, name, parameters, ...) \
    type pxx_c_##name parameters; \
    type name parameters { \
        type answer = pxx_c_##name(__VA_ARGS__); \
        if (answer == (type)-1) errno = pxx_c_error(); \
        return answer; \
    }

typedef void (*handler)(int);

FORWARD(ssize_t, pread, (int handle, void *bytes, size_t size, off_t offset), handle, bytes, size, offset)
FORWARD(ssize_t, pwrite, (int handle, const void *bytes, size_t size, off_t offset), handle, bytes, size, offset)
FORWARD(int, dup, (int handle), handle)
FORWARD(int, dup2, (int handle, int copy), handle, copy)
FORWARD(int, pipe, (int ends[2]), ends)
FORWARD(int, chmod, (const char *path, mode_t mode), path, mode)
FORWARD(int, chown, (const char *path, uid_t user, gid_t group), path, user, group)
FORWARD(int, symlink, (const char *target, const char *path), target, path)
FORWARD(ssize_t, readlink, (const char *path, char *target, size_t size), path, target, size)
FORWARD(void *, mmap, (void *start, size_t size, int protection, int flags, int handle, off_t offset),
    start, size, protection, flags, handle, offset)
FORWARD(int, munmap, (void *start, size_t size), start, size)
FORWARD(pid_t, getpid, (void))
FORWARD(uid_t, getuid, (void))
FORWARD(uid_t, geteuid, (void))
FORWARD(int, raise, (int number), number)
FORWARD(handler, signal, (int number, handler action), number, action)
FORWARD(int, system, (const char *command), command)

long pxx_c_control(int is_ioctl, int handle, unsigned long command, long argument), pxx_c_page_size(void);

static int control(int is_ioctl, int handle, unsigned long command, long argument) {
    int answer = pxx_c_control(is_ioctl, handle, command, argument);
    if (answer == -1) errno = pxx_c_error();
    return answer;
}

int fcntl(int handle, int command, ...) {
    va_list rest;
    va_start(rest, command);
    long argument = command == F_GETFD || command == F_GETFL    ? 0
                    : command >= F_GETLK && command <= F_SETLKW ? va_arg(rest, long)
                                                                : va_arg(rest, int);
    return control(0, handle, command, argument);
}

int ioctl(int handle, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    return control(1, handle, request, rest ? va_arg(rest, long) : 0);
}

int isatty(int handle) {
    enum { GET_TERMINAL_MODES = 0x5401 };
    return !ioctl(handle, GET_TERMINAL_MODES, (int[32]){0});
}

static const char *path_of(int handle, char path[32]) { return sprintf(path, "/proc/self/fd/%d", handle), path; }

int fchmod(int handle, mode_t mode) { return chmod(path_of(handle, (char[32]){0}), mode); }
int fchown(int handle, uid_t user, gid_t group) { return chown(path_of(handle, (char[32]){0}), user, group); }
long sysconf(int name) { return name == _SC_PAGESIZE ? pxx_c_page_size() : (errno = EINVAL, -1); }
