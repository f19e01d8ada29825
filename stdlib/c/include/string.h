#pragma once
#include <stddef.h>

void *memcpy(void *target, const void *source, size_t size);
void *memmove(void *target, const void *source, size_t size);
void *memset(void *target, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
void *memchr(const void *bytes, int wanted, size_t size);

size_t strlen(const char *s);
size_t strnlen(const char *s, size_t most);
char *strcpy(char *target, const char *source);
char *strncpy(char *target, const char *source, size_t size);
char *strcat(char *target, const char *source);
char *strncat(char *target, const char *source, size_t most);
char *strdup(const char *s);
char *strndup(const char *s, size_t most);
int strcmp(const char *a, const char *b);
int strncmp(const char *a, const char *b, size_t most);
int strcasecmp(const char *a, const char *b);
int strncasecmp(const char *a, const char *b, size_t most);
int strcoll(const char *a, const char *b);
size_t strxfrm(char *target, const char *source, size_t size);
char *strchr(const char *s, int wanted);
char *strrchr(const char *s, int wanted);
char *strstr(const char *s, const char *part);
size_t strspn(const char *s, const char *allowed);
size_t strcspn(const char *s, const char *stops);
char *strpbrk(const char *s, const char *wanted);
char *strtok(char *s, const char *separators);
char *strtok_r(char *s, const char *separators, char **rest);
char *strerror(int number);
