#pragma once
#include <stdarg.h>
#include <stddef.h>

typedef struct __file FILE;
typedef long long fpos_t;

#define EOF (-1)
#define BUFSIZ 4096
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define L_tmpnam 40
#define TMP_MAX 10000
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

extern FILE *const stdin, *const stdout, *const stderr;

FILE *fopen(const char *path, const char *mode);
FILE *freopen(const char *path, const char *mode, FILE *file);
FILE *fdopen(int handle, const char *mode);
FILE *tmpfile(void);
char *tmpnam(char *name);
int fclose(FILE *file);
int fflush(FILE *file);
int fileno(FILE *file);
int setvbuf(FILE *file, char *buffer, int mode, size_t size);
void setbuf(FILE *file, char *buffer);
int remove(const char *path);
int rename(const char *path, const char *new_path);

size_t fread(void *items, size_t size, size_t count, FILE *file);
size_t fwrite(const void *items, size_t size, size_t count, FILE *file);
int fgetc(FILE *file), getc(FILE *file), getchar(void), ungetc(int c, FILE *file);
int fputc(int c, FILE *file), putc(int c, FILE *file), putchar(int c);
char *fgets(char *line, int size, FILE *file);
int fputs(const char *s, FILE *file), puts(const char *s);
int fseek(FILE *file, long offset, int origin), fseeko(FILE *file, long long offset, int origin);
long ftell(FILE *file);
long long ftello(FILE *file);
int fgetpos(FILE *file, fpos_t *position), fsetpos(FILE *file, const fpos_t *position);
void rewind(FILE *file), clearerr(FILE *file), perror(const char *context);
int feof(FILE *file), ferror(FILE *file);

int printf(const char *format, ...);
int fprintf(FILE *file, const char *format, ...);
int sprintf(char *target, const char *format, ...);
int snprintf(char *target, size_t size, const char *format, ...);
int vprintf(const char *format, va_list rest);
int vfprintf(FILE *file, const char *format, va_list rest);
int vsprintf(char *target, const char *format, va_list rest);
int vsnprintf(char *target, size_t size, const char *format, va_list rest);

int scanf(const char *format, ...);
int fscanf(FILE *file, const char *format, ...);
int sscanf(const char *source, const char *format, ...);
int vscanf(const char *format, va_list rest);
int vfscanf(FILE *file, const char *format, va_list rest);
int vsscanf(const char *source, const char *format, va_list rest);
