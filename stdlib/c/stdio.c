/* Buffered files. A buffer holds either what was read ahead or what waits to be written, never both. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "runtime.h"

enum { CAN_READ = 1, CAN_WRITE = 2, AT_END = 4, HAS_FAILED = 8, PUSHBACK = 8 };

/* A file is read and written through pointers, so a program that has only standard output needs no system's files. */
struct __file {
    int handle, state, buffering;
    ssize_t (*read)(int, void *, size_t), (*write)(int, const void *, size_t);
    unsigned char *next, *read_end;
    size_t waiting;
    FILE *older;
    /* With room before it for ungetc. */
    unsigned char *buffer;
};

static ssize_t write_output(int handle, const void *bytes, size_t size) { return pxx_c_put(bytes, size) ? -1 : size; }

static unsigned char input_buffer[PUSHBACK + BUFSIZ];
static FILE input = {STDIN_FILENO, CAN_READ, .read = read, .buffer = input_buffer + PUSHBACK};
static FILE output = {STDOUT_FILENO, CAN_WRITE, _IONBF, .write = write_output};
static FILE errors = {STDERR_FILENO, CAN_WRITE, _IONBF, .write = write};
FILE *const stdin = &input, *const stdout = &output, *const stderr = &errors;
static FILE *newest;
static int output_buffering;

static int fail(FILE *file, int cause) {
    file->state |= HAS_FAILED;
    errno = cause;
    return EOF;
}

static int write_all(FILE *file, const unsigned char *bytes, size_t size) {
    for (ssize_t written; size; bytes += written, size -= written)
        if ((written = file->write(file->handle, bytes, size)) < 0) return fail(file, errno);
    return 0;
}

static int drain(FILE *file) {
    size_t waiting = file->waiting;
    file->waiting = 0;
    return write_all(file, file->buffer, waiting);
}

int fflush(FILE *file) {
    int status = !file || file == stdout ? pxx_c_flush() : 0;
    if (file) return drain(file) | status;
    for (file = newest; file; file = file->older) status |= drain(file);
    return status;
}

__attribute__((destructor)) static void flush_all(void) { fflush(NULL); }

/* The flags of `open`, or -1. */
static int flags_of(const char *mode) {
    if (!*mode || !strchr("rwa", *mode)) return errno = EINVAL, -1;
    int flags = strchr(mode, '+') ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;
    return flags |
           (*mode == 'w'   ? O_CREAT | O_TRUNC
            : *mode == 'a' ? O_CREAT | O_APPEND
                           : 0) |
           (strchr(mode, 'x') ? O_EXCL : 0);
}

/* A standard file has a buffer only once it is opened again. */
static FILE *attach(FILE *file, int handle, const char *mode) {
    unsigned char *buffer = file->buffer ? file->buffer - PUSHBACK : malloc(PUSHBACK + BUFSIZ);
    if (!buffer) return NULL;
    int access = flags_of(mode) & O_ACCMODE, is_listed = file->buffer != NULL;
    int state = (access != O_WRONLY ? CAN_READ : 0) | (access != O_RDONLY ? CAN_WRITE : 0);
    *file = (FILE){handle, state, _IOFBF, read, write, .older = is_listed ? file->older : newest, buffer + PUSHBACK};
    if (!is_listed) newest = file;
    return file;
}

FILE *fdopen(int handle, const char *mode) {
    FILE *file = handle < 0 || flags_of(mode) < 0 ? NULL : calloc(1, sizeof *file);
    if (!file || attach(file, handle, mode)) return file;
    return free(file), NULL;
}

FILE *fopen(const char *path, const char *mode) {
    return flags_of(mode) < 0 ? NULL : fdopen(open(path, flags_of(mode), 0666), mode);
}

FILE *freopen(const char *path, const char *mode, FILE *file) {
    if (!path) return file;
    fflush(file);
    int handle = flags_of(mode) < 0 ? -1 : open(path, flags_of(mode), 0666);
    if (handle < 0) return NULL;
    if (file->handle > STDERR_FILENO) close(file->handle);
    return attach(file, handle, mode);
}

int fclose(FILE *file) {
    int status = fflush(file);
    status |= close(file->handle);
    file->state = 0;
    if (file == stdin || file == stdout || file == stderr) return status;
    FILE **link = &newest;
    while (*link != file) link = &(*link)->older;
    *link = file->older;
    free(file->buffer - PUSHBACK);
    free(file);
    return status;
}

char *tmpnam(char *name) {
    static char own[L_tmpnam];
    static unsigned count;
    do sprintf(name = name ?: own, "/tmp/c%llx_%x", pxx_c_clock(CLOCK_REALTIME), count++);
    while (!access(name, F_OK));
    return name;
}

FILE *tmpfile(void) {
    char name[L_tmpnam];
    int handle = open(tmpnam(name), O_RDWR | O_CREAT | O_EXCL, 0600);
    if (handle >= 0) unlink(name);
    return fdopen(handle, "w+");
}

int remove(const char *path) { return !unlink(path) ? 0 : errno == EISDIR ? rmdir(path) : -1; }

int setvbuf(FILE *file, char *buffer, int mode, size_t size) {
    if ((unsigned)mode > _IONBF || fflush(file)) return -1;
    if (file->write == write_output) output_buffering = mode;
    else if (file->buffer) file->buffering = mode;
    return 0;
}

void setbuf(FILE *file, char *buffer) { setvbuf(file, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ); }
int fileno(FILE *file) { return file->handle; }
int feof(FILE *file) { return (file->state & AT_END) != 0; }
int ferror(FILE *file) { return (file->state & HAS_FAILED) != 0; }
void clearerr(FILE *file) { file->state &= ~(AT_END | HAS_FAILED); }

/* Returns whether there is more to read. */
static int refill(FILE *file) {
    if (!(file->state & CAN_READ)) return !fail(file, EBADF);
    if (feof(file) || drain(file)) return 0;
    if (file == stdin) pxx_c_flush();
    ssize_t count = file->read(file->handle, file->buffer, BUFSIZ);
    if (count < 0) return !fail(file, errno);
    file->next = file->buffer;
    file->read_end = file->buffer + count;
    file->state |= count ? 0 : AT_END;
    return count > 0;
}

int fgetc(FILE *file) { return file->next < file->read_end || refill(file) ? *file->next++ : EOF; }
int getc(FILE *file) { return fgetc(file); }
int getchar(void) { return fgetc(stdin); }

int ungetc(int c, FILE *file) {
    if (c == EOF || !(file->state & CAN_READ) || drain(file) || file->next == file->buffer - PUSHBACK) return EOF;
    if (!file->next) file->next = file->read_end = file->buffer;
    file->state &= ~AT_END;
    return *--file->next = c;
}

size_t fread(void *items, size_t size, size_t count, FILE *file) {
    size_t done = 0, wanted = size * count;
    while (done < wanted && (file->next < file->read_end || refill(file))) {
        size_t part = file->read_end - file->next;
        if (part > wanted - done) part = wanted - done;
        memcpy((char *)items + done, file->next, part);
        file->next += part;
        done += part;
    }
    return size ? done / size : 0;
}

char *fgets(char *line, int size, FILE *file) {
    int length = 0, c = 0;
    while (length + 1 < size && c != '\n' && (c = fgetc(file)) != EOF) line[length++] = c;
    if (size < 1 || (c == EOF && !length)) return NULL;
    line[length] = 0;
    return line;
}

/* C has a program seek or reach the end between reading and writing, so nothing has been read ahead here. */
size_t fwrite(const void *items, size_t size, size_t count, FILE *file) {
    size_t bytes = size * count;
    if (!bytes) return 0;
    if (!(file->state & CAN_WRITE)) return !fail(file, EBADF);
    file->next = file->read_end = NULL;
    if (file->waiting + bytes > BUFSIZ && drain(file)) return 0;
    if (file->buffering == _IONBF || bytes >= BUFSIZ) {
        if (write_all(file, items, bytes)) return 0;
    } else {
        memcpy(file->buffer + file->waiting, items, bytes);
        file->waiting += bytes;
    }
    int buffering = file->write == write_output ? output_buffering : file->buffering;
    int is_due = buffering == _IONBF || (buffering == _IOLBF && memchr(items, '\n', bytes));
    return is_due && fflush(file) ? 0 : count;
}

int fputc(int c, FILE *file) { return fwrite(&(unsigned char){c}, 1, 1, file) ? (unsigned char)c : EOF; }
int putc(int c, FILE *file) { return fputc(c, file); }
int putchar(int c) { return fputc(c, stdout); }
int fputs(const char *s, FILE *file) { return !*s || fwrite(s, strlen(s), 1, file) ? 1 : EOF; }
int puts(const char *s) { return fputs(s, stdout) == EOF ? EOF : putchar('\n'); }

void perror(const char *context) {
    int has_context = context && *context;
    fprintf(stderr, "%s%s%s\n", has_context ? context : "", has_context ? ": " : "", strerror(errno));
}

int fseeko(FILE *file, long long offset, int origin) {
    if (origin == SEEK_CUR) offset -= file->read_end - file->next;
    if (fflush(file) || lseek(file->handle, offset, origin) < 0) return -1;
    file->next = file->read_end = NULL;
    file->state &= ~AT_END;
    return 0;
}

long long ftello(FILE *file) {
    long long position = fflush(file) ? -1 : lseek(file->handle, 0, SEEK_CUR);
    return position < 0 ? -1 : position - (file->read_end - file->next);
}

long ftell(FILE *file) {
    long long position = ftello(file);
    return position > LONG_MAX ? (errno = EOVERFLOW, -1) : position;
}

int fseek(FILE *file, long offset, int origin) { return fseeko(file, offset, origin); }
int fgetpos(FILE *file, fpos_t *position) { return (*position = ftello(file)) < 0; }
int fsetpos(FILE *file, const fpos_t *position) { return fseeko(file, *position, SEEK_SET); }

void rewind(FILE *file) {
    fseek(file, 0, SEEK_SET);
    clearerr(file);
}
