/* What the C library has of unit CRuntime. A call that fails returns -1, and leaves its cause for pxx_c_error. */
#pragma once
#include <sys/stat.h>

void *pxx_c_allocate(size_t size), *pxx_c_resize(void *block, size_t size);
void pxx_c_free(void *block), pxx_c_move(void *target, const void *source, size_t size);
void pxx_c_fill(void *target, int byte, size_t size);
ptrdiff_t pxx_c_find(const void *bytes, ptrdiff_t size, int wanted),
    pxx_c_compare(const void *a, const void *b, size_t size);
_Noreturn void pxx_c_exit(int status), pxx_c_quit(int status), pxx_c_jump(void *frame, int place, int value);
char **pxx_c_environment(void);
/* To the nearest float of that many bytes. */
long double pxx_c_parse(const char *digits, size_t length, int size);

/* Standard output goes through Pascal's Output, so that what the two languages write stays in order. */
int pxx_c_put(const void *bytes, size_t size), pxx_c_flush(void);

int pxx_c_error(void);
const char *pxx_c_error_text(int number);
int pxx_c_open(const char *path, int flags, int mode), pxx_c_close(int handle), pxx_c_sync(int handle);
ssize_t pxx_c_read(int handle, void *bytes, size_t size), pxx_c_write(int handle, const void *bytes, size_t size);
off_t pxx_c_seek(int handle, off_t offset, int origin);
int pxx_c_truncate(int handle, off_t size), pxx_c_access(const char *path, int mode);
/* Of the handle where there is no path. */
int pxx_c_status(const char *path, int handle, int follows_link, struct stat *status);
int pxx_c_unlink(const char *path), pxx_c_rename(const char *path, const char *new_path);
int pxx_c_mkdir(const char *path, int mode), pxx_c_rmdir(const char *path), pxx_c_chdir(const char *path);
int pxx_c_directory(char *path, size_t size), pxx_c_set_times(const char *path, time_t accessed, time_t changed);
/* Both in nanoseconds. */
long long pxx_c_clock(int clock);
void pxx_c_sleep(long long duration);
/* Seconds east of Greenwich. */
int pxx_c_zone(time_t moment);
