/* Formatted input. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include "sizes.h"

enum { LONGEST_NUMBER = 1000 };

/* A file, or else a string. */
struct source { FILE *file; const char *text; int taken; };

static int peek(struct source *source) {
    if (source->file) return ungetc(fgetc(source->file), source->file);
    return source->text[source->taken] ? (unsigned char)source->text[source->taken] : EOF;
}

static int take(struct source *source) {
    int c = source->file ? fgetc(source->file) : peek(source);
    source->taken += c != EOF;
    return c;
}

static void skip_spaces(struct source *source) { while (isspace(peek(source))) take(source); }

/* Whether the text is a number in this base, or in base -1 a float, or could go on to be one. */
static int starts_number(char *text, size_t length, int base) {
    static const char *const endings[] = {"", "0", "nf", "f", "an", "n", "nity", "ity", "ty", "y"};
    for (int i = 0; i < (base < 0 ? sizeof endings / sizeof *endings : 2); i++) {
        char *end;
        strcpy(text + length, endings[i]);
        base < 0 ? (void)strtod(text, &end) : (void)strtoull(text, &end, base);
        if (!*end) return 1;
    }
    return 0;
}

static int scan_number(struct source *source, char letter, int width, void *target, char first, int size) {
    int base = strchr("aefg", letter) ? -1
               : letter == 'i'        ? 0
               : letter == 'o'        ? 8
               : strchr("xp", letter) ? 16
                                      : 10,
        length = 0;
    char text[LONGEST_NUMBER + 8], *end;
    while (length < width && length < LONGEST_NUMBER && isgraph(text[length] = peek(source)) &&
           starts_number(text, length + 1, base))
        take(source), length++;
    text[length] = 0;
    union { float single; double real; long double extended; long long integer; } value;
    if (base >= 0) value.integer = strchr("di", letter) ? strtoll(text, &end, base) : strtoull(text, &end, base);
    else if (first == 'L') value.extended = strtold(text, &end), size = sizeof(long double);
    else if (first == 'l') value.real = strtod(text, &end), size = sizeof(double);
    else value.single = strtof(text, &end), size = sizeof(float);
    if (end == text) return 0;
    if (target) memcpy(target, &value, letter == 'p' ? sizeof(void *) : size);
    return 1;
}

/* After the `[`. */
static void read_set(const char **format, char is_member[UCHAR_MAX + 1]) {
    const unsigned char *at = (const unsigned char *)*format;
    int is_negated = *at == '^';
    memset(is_member, is_negated, UCHAR_MAX + 1);
    at += is_negated;
    for (const unsigned char *first = at; *at && (*at != ']' || at == first); at++) {
        int low = *at;
        if (at[1] == '-' && at[2] && at[2] != ']') at += 2;
        while (low <= *at) is_member[low++] = !is_negated;
    }
    *format = (const char *)at + (*at != 0);
}

static int scan_text(struct source *source, const char **format, char letter, int width, char *target) {
    char is_member[UCHAR_MAX + 1];
    int length = 0;
    if (letter == '[') read_set(format, is_member);
    for (int c;
         length < width && (c = peek(source)) != EOF && (letter == '[' ? is_member[c] : letter == 'c' || !isspace(c));
         length++) {
        take(source);
        if (target) target[length] = c;
    }
    if (target && length && letter != 'c') target[length] = 0;
    return letter == 'c' ? length == width : length > 0;
}

static int scan(struct source *source, const char *format, va_list rest) {
    int assigned = 0;
    for (char c; (c = *format++);) {
        if (isspace(c) || (c == '%' && *format == '%')) skip_spaces(source);
        if (isspace(c)) continue;
        if (c != '%' || (*format == '%' && format++)) {
            if (peek(source) != (unsigned char)c) return assigned || peek(source) != EOF ? assigned : EOF;
            take(source);
            continue;
        }
        void *target = *format == '*' ? format++, NULL : va_arg(rest, void *);
        int width = isdigit(*format) ? strtol(format, (char **)&format, 10) : 0;
        char first = *format;
        int size = read_size(&format);
        char letter = tolower(*format++);
        if (!letter || !strchr("diouxpaefgcs[n", letter) || (first == 'l' && strchr("cs[", letter))) break;
        if (letter == 'n') {
            if (target) store_integer(target, size, source->taken);
            continue;
        }
        if (letter != 'c' && letter != '[') skip_spaces(source);
        if (peek(source) == EOF) return assigned ?: EOF;
        if (!width) width = letter == 'c' ? 1 : INT_MAX;
        if (!(strchr("cs[", letter) ? scan_text(source, &format, letter, width, target)
                                    : scan_number(source, letter, width, target, first, size)))
            break;
        assigned += target != NULL;
    }
    return assigned;
}

int vfscanf(FILE *file, const char *format, va_list rest) { return scan(&(struct source){file}, format, rest); }
int vsscanf(const char *text, const char *format, va_list rest) {
    return scan(&(struct source){NULL, text}, format, rest);
}
int vscanf(const char *format, va_list rest) { return vfscanf(stdin, format, rest); }
int scanf(const char *format, ...) { return vscanf(format, REST_AFTER(format)); }
int fscanf(FILE *file, const char *format, ...) { return vfscanf(file, format, REST_AFTER(format)); }
int sscanf(const char *text, const char *format, ...) { return vsscanf(text, format, REST_AFTER(format)); }
