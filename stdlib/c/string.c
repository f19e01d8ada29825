/* Memory, strings and classes of characters. */
#include <ctype.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include "runtime.h"

int isdigit(int c) { return (unsigned)c - '0' < 10; }
int islower(int c) { return (unsigned)c - 'a' < 26; }
int isupper(int c) { return (unsigned)c - 'A' < 26; }
int isalpha(int c) { return islower(c | 32); }
int isalnum(int c) { return isalpha(c) || isdigit(c); }
int isxdigit(int c) { return isdigit(c) || (unsigned)(c | 32) - 'a' < 6; }
int isascii(int c) { return (unsigned)c < 128; }
int isblank(int c) { return c == ' ' || c == '\t'; }
int isspace(int c) { return c == ' ' || (unsigned)c - '\t' < 5; }
int isprint(int c) { return (unsigned)c - ' ' < 95; }
int isgraph(int c) { return isprint(c) && c != ' '; }
int iscntrl(int c) { return isascii(c) && !isprint(c); }
int ispunct(int c) { return isgraph(c) && !isalnum(c); }
int tolower(int c) { return isupper(c) ? c + 32 : c; }
int toupper(int c) { return islower(c) ? c - 32 : c; }

char *setlocale(int category, const char *name) {
    return !name || !*name || !strcmp(name, "C") || !strcmp(name, "POSIX") ? "C" : NULL;
}

struct lconv *localeconv(void) {
    static struct lconv only = {".", "", ""};
    return &only;
}

void *memmove(void *target, const void *source, size_t size) {
    pxx_c_move(target, source, size);
    return target;
}

void *memcpy(void *target, const void *source, size_t size) { return memmove(target, source, size); }

void *memset(void *target, int byte, size_t size) {
    pxx_c_fill(target, byte, size);
    return target;
}

int memcmp(const void *a, const void *b, size_t size) { return pxx_c_compare(a, b, size); }

void *memchr(const void *bytes, int wanted, size_t size) {
    ptrdiff_t at = pxx_c_find(bytes, size, wanted);
    return at < 0 ? NULL : (char *)bytes + at;
}

size_t strlen(const char *s) { return pxx_c_find(s, -1, 0); }

size_t strnlen(const char *s, size_t most) {
    size_t length = 0;
    while (length < most && s[length]) length++;
    return length;
}

char *strcpy(char *target, const char *source) { return memcpy(target, source, strlen(source) + 1); }

char *strncpy(char *target, const char *source, size_t size) {
    size_t length = strnlen(source, size);
    memset(target + length, 0, size - length);
    return memcpy(target, source, length);
}

char *strcat(char *target, const char *source) { return strncat(target, source, -1); }

char *strncat(char *target, const char *source, size_t most) {
    size_t length = strnlen(source, most);
    ((char *)memcpy(target + strlen(target), source, length))[length] = 0;
    return target;
}

char *strndup(const char *s, size_t most) {
    char *copy = calloc(strnlen(s, most) + 1, 1);
    return copy ? strncat(copy, s, most) : NULL;
}

char *strdup(const char *s) { return strndup(s, -1); }

int strcmp(const char *a, const char *b) {
    while (*a && *a == *b) a++, b++;
    return (unsigned char)*a - (unsigned char)*b;
}

int strncmp(const char *a, const char *b, size_t most) {
    while (most && *a && *a == *b) a++, b++, most--;
    return most ? (unsigned char)*a - (unsigned char)*b : 0;
}

int strncasecmp(const char *a, const char *b, size_t most) {
    while (most && *a && tolower(*a) == tolower(*b)) a++, b++, most--;
    return most ? tolower((unsigned char)*a) - tolower((unsigned char)*b) : 0;
}

int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, -1); }
int strcoll(const char *a, const char *b) { return strcmp(a, b); }

size_t strxfrm(char *target, const char *source, size_t size) {
    if (strlen(source) < size) strcpy(target, source);
    return strlen(source);
}

char *strchr(const char *s, int wanted) {
    for (; *s != (char)wanted; s++)
        if (!*s) return NULL;
    return (char *)s;
}

char *strrchr(const char *s, int wanted) {
    for (const char *at = s + strlen(s) + 1; at > s;)
        if (*--at == (char)wanted) return (char *)at;
    return NULL;
}

char *strstr(const char *s, const char *part) {
    size_t length = strlen(part);
    while (length && (s = strchr(s, *part)) && strncmp(s, part, length)) s++;
    return (char *)s;
}

static size_t span(const char *s, const char *listed, int are_allowed) {
    size_t length = 0;
    while (s[length] && (strchr(listed, s[length]) != NULL) == are_allowed) length++;
    return length;
}

size_t strspn(const char *s, const char *allowed) { return span(s, allowed, 1); }
size_t strcspn(const char *s, const char *stops) { return span(s, stops, 0); }

char *strpbrk(const char *s, const char *wanted) {
    s += strcspn(s, wanted);
    return *s ? (char *)s : NULL;
}

char *strtok_r(char *s, const char *separators, char **rest) {
    if (!s) s = *rest;
    s += strspn(s, separators);
    *rest = s + strcspn(s, separators);
    if (**rest) *(*rest)++ = 0;
    return *s ? s : NULL;
}

char *strtok(char *s, const char *separators) {
    static char *rest;
    return strtok_r(s, separators, &rest);
}

char *strerror(int number) { return (char *)pxx_c_error_text(number); }

size_t wcslen(const wchar_t *s) {
    size_t length = 0;
    while (s[length]) length++;
    return length;
}

int wcscmp(const wchar_t *a, const wchar_t *b) {
    while (*a && *a == *b) a++, b++;
    return (*a > *b) - (*a < *b);
}
