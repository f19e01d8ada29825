/* Formatted output. A float is expanded to all its decimal digits, and then rounded to nearest, ties to even. */
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include "sizes.h"

/* Text goes to a buffer. When that is full it is written to the file, if there is one, or else the rest is dropped. */
struct sink { char *buffer; size_t room, used, total; FILE *file; int has_failed; };

struct conversion { int is_left, is_zeroed, is_alternate, width, precision; char sign, letter; };

static void flush_sink(struct sink *sink) {
    sink->has_failed |= fwrite(sink->buffer, 1, sink->used, sink->file) != sink->used;
    sink->used = 0;
}

static void put(struct sink *sink, char c) {
    if (sink->used == sink->room && sink->file) flush_sink(sink);
    if (sink->used < sink->room) sink->buffer[sink->used++] = c;
    sink->total++;
}

static void put_text(struct sink *sink, const char *text, size_t length) { while (length--) put(sink, *text++); }
static void put_many(struct sink *sink, char c, long long count) { while (count-- > 0) put(sink, c); }

/* Writes what precedes a body of this length, and returns how many spaces must follow it. */
static long long open_field(struct sink *sink, const struct conversion *how, const char *prefix, long long length) {
    long long spare = how->width - length - (long long)strlen(prefix) - (how->sign != 0);
    put_many(sink, ' ', how->is_left || how->is_zeroed ? 0 : spare);
    if (how->sign) put(sink, how->sign);
    put_text(sink, prefix, strlen(prefix));
    put_many(sink, '0', how->is_zeroed && !how->is_left ? spare : 0);
    return how->is_left ? spare : 0;
}

static void put_field(struct sink *sink, struct conversion how, const char *text, size_t length) {
    how.is_zeroed = 0;
    long long spare = open_field(sink, &how, "", length);
    put_text(sink, text, length);
    put_many(sink, ' ', spare);
}

static char digit_for(int value, char letter) {
    return (isupper(letter) ? "0123456789ABCDEF" : "0123456789abcdef")[value];
}

/* Writes backwards from `end`, and returns the start. Zero has no digits. */
static char *spell(char *end, uint64_t value, int base, char letter) {
    for (; value; value /= base) *--end = digit_for(value % base, letter);
    return end;
}

static void put_integer(struct sink *sink, struct conversion how, uint64_t value) {
    int is_hex = tolower(how.letter) == 'x';
    char room[24], *end = room + sizeof room;
    char *digits = is_hex              ? spell(end, value, 16, how.letter)
                   : how.letter == 'o' ? spell(end, value, 8, 0)
                                       : spell(end, value, 10, 0);
    int zeros = (how.precision < 0 ? 1 : how.precision) - (int)(end - digits);
    if (zeros < 1) zeros = how.is_alternate && how.letter == 'o';
    how.is_zeroed &= how.precision < 0;
    const char *prefix = !is_hex || !how.is_alternate || !value ? "" : how.letter == 'x' ? "0x" : "0X";
    long long spare = open_field(sink, &how, prefix, zeros + (long long)(end - digits));
    put_many(sink, '0', zeros);
    put_text(sink, digits, end - digits);
    put_many(sink, ' ', spare);
}

enum { MOST_DIGITS = LDBL_MANT_DIG == 64 ? 11600 : 800, LIMB = 1000000000 };

/* 0.DIGITS times the base to the power of `point`. The digits are numbers, and the last is not zero. */
struct expansion { int count, point; char digits[MOST_DIGITS]; };

/* The value is the result times 2 to the power of the exponent. */
static uint64_t take_apart(long double value, int *exponent) {
    struct { uint64_t significand; uint16_t top; } parts = {0};
    memcpy(&parts, &value, LDBL_MANT_DIG == 64 ? 10 : 8);
    int biased = LDBL_MANT_DIG == 64 ? parts.top : parts.significand >> 52;
    *exponent = biased + !biased - (LDBL_MAX_EXP - 2) - LDBL_MANT_DIG;
    return LDBL_MANT_DIG == 64 ? parts.significand : parts.significand - ((uint64_t)(biased - !!biased) << 52);
}

static void trim(struct expansion *number) {
    while (number->count && !number->digits[number->count - 1]) number->count--;
    if (!number->count) number->point = 1;
}

/* Halving is multiplying by five and moving the point. */
static void expand_decimal(struct expansion *number, uint64_t significand, int exponent) {
    uint32_t limbs[MOST_DIGITS / 9 + 1];
    int count = 0;
    for (; significand && !(significand & 1); significand >>= 1) exponent++;
    for (; significand; significand /= LIMB) limbs[count++] = significand % LIMB;
    for (int left = count ? abs(exponent) : 0; left > 0;) {
        uint64_t factor = 1, carry = 0;
        for (; left > 0 && factor < LIMB / 5; left--) factor *= exponent < 0 ? 5 : 2;
        for (int i = 0; i < count; i++, carry /= LIMB) limbs[i] = (carry += limbs[i] * factor) % LIMB;
        if (carry) limbs[count++] = carry;
    }
    number->count = 0;
    while (count--)
        for (uint32_t unit = LIMB / 10; unit; unit /= 10)
            if (number->count || limbs[count] >= unit) number->digits[number->count++] = limbs[count] / unit % 10;
    number->point = number->count + (exponent < 0 ? exponent : 0);
    trim(number);
}

/* As 1.DIGITS, and returns the power of two. */
static int expand_hexadecimal(struct expansion *number, uint64_t significand, int exponent) {
    int shift = significand ? __builtin_clzll(significand) : 0;
    number->digits[0] = significand != 0;
    number->count = number->point = 1;
    for (uint64_t rest = significand << shift << 1; rest; rest <<= 4) number->digits[number->count++] = rest >> 60;
    return significand ? exponent + 63 - shift : 0;
}

static void round_to(struct expansion *number, long long kept, int base) {
    if (kept >= number->count) return;
    char *digits = number->digits;
    int excess = kept < 0 ? -1 : 2 * digits[kept] - base;
    int is_up = excess > 0 || (!excess && (kept + 1 < number->count || (kept && digits[kept - 1] & 1)));
    while (is_up && kept && digits[kept - 1] == base - 1) kept--;
    number->count = kept < 0 ? 0 : kept;
    if (is_up && kept) digits[kept - 1]++;
    else if (is_up) digits[0] = number->count = 1, number->point++;
    trim(number);
}

static void put_float(struct sink *sink, struct conversion how, long double value) {
    char style = tolower(how.letter), suffix[8], *suffix_end = suffix + sizeof suffix, *suffix_start = suffix_end;
    if (signbit(value)) how.sign = '-';
    if (!isfinite(value))
        return put_field(sink, how, (isnan(value) ? "nanNAN" : "infINF") + (style == how.letter ? 0 : 3), 3);
    struct expansion number;
    int exponent;
    uint64_t significand = take_apart(fabsl(value), &exponent);
    long long decimals = how.precision < 0 ? 6 : how.precision;
    if (style == 'a') {
        exponent = expand_hexadecimal(&number, significand, exponent);
        if (how.precision < 0) decimals = number.count - 1;
        round_to(&number, decimals + 1, 16);
    } else {
        expand_decimal(&number, significand, exponent);
        if (style == 'g') decimals -= decimals > 0;
        round_to(&number, decimals + (style == 'f' ? number.point : 1), 10);
        exponent = number.point - 1;
    }
    int is_plain = style == 'f' || (style == 'g' && exponent >= -4 && exponent <= decimals);
    int point = is_plain ? number.point : 1;
    if (style == 'g')
        decimals = how.is_alternate ? decimals + 1 - point : number.count > point ? number.count - point : 0;
    if (!is_plain) {
        suffix_start = spell(suffix_end, abs(exponent), 10, 0);
        while (suffix_end - suffix_start < (style == 'a' ? 1 : 2)) *--suffix_start = '0';
        *--suffix_start = exponent < 0 ? '-' : '+';
        *--suffix_start = (style == 'a' ? 'p' : 'e') - style + how.letter;
    }
    int first = point > 0 ? 0 : point - 1, has_point = decimals > 0 || how.is_alternate;
    const char *prefix = style != 'a' ? "" : how.letter == 'a' ? "0x" : "0X";
    long long spare =
        open_field(sink, &how, prefix, point - first + has_point + decimals + (suffix_end - suffix_start));
    for (long long place = first; place < point + decimals; place++) {
        put(sink, digit_for(place >= 0 && place < number.count ? number.digits[place] : 0, how.letter));
        if (place + 1 == point && has_point) put(sink, '.');
    }
    put_text(sink, suffix_start, suffix_end - suffix_start);
    put_many(sink, ' ', spare);
}

static int read_count(const char **format, va_list *rest) {
    if (**format == '*') return ++*format, va_arg(*rest, int);
    return isdigit(**format) ? strtol(*format, (char **)format, 10) : 0;
}

static struct conversion read_flags(const char **format, va_list *rest) {
    struct conversion how = {.precision = -1};
    for (char c; (c = **format) && strchr("-+ #0'", c); ++*format) {
        how.is_left |= c == '-';
        how.is_zeroed |= c == '0';
        how.is_alternate |= c == '#';
        if (c == '+' || (c == ' ' && !how.sign)) how.sign = c;
    }
    how.width = read_count(format, rest);
    if (how.width < 0) how.is_left = 1, how.width = -how.width;
    if (**format == '.') ++*format, how.precision = read_count(format, rest);
    return how;
}

/* Returns whether the conversion is known. */
static int convert(struct sink *sink, const char **format, va_list *rest) {
    struct conversion how = read_flags(format, rest);
    char first = **format;
    int size = read_size(format), unused_bits = 64 - 8 * size;
    if (!(how.letter = *(*format)++) || (first == 'l' && strchr("cs", how.letter))) return 0;
    if (strchr("aAeEfFgG", how.letter))
        return put_float(sink, how, first == 'L' ? va_arg(*rest, long double) : va_arg(*rest, double)), 1;
    if (how.letter != 'd' && how.letter != 'i') how.sign = 0;
    if (strchr("diouxX", how.letter)) {
        uint64_t top = (size == 8 ? va_arg(*rest, uint64_t) : va_arg(*rest, unsigned)) << unused_bits;
        int is_negative = (how.letter == 'd' || how.letter == 'i') && (int64_t)top < 0;
        if (is_negative) how.sign = '-';
        return put_integer(sink, how, (is_negative ? -top : top) >> unused_bits), 1;
    }
    if (how.letter == '%') return put(sink, '%'), 1;
    if (how.letter == 'c') return put_field(sink, how, &(char){va_arg(*rest, int)}, 1), 1;
    char *pointer = va_arg(*rest, char *);
    if (how.letter == 'n') store_integer(pointer, size, sink->total);
    else if (how.letter == 's')
        put_field(sink, how, pointer ?: "(null)",
                  strnlen(pointer ?: "(null)", how.precision < 0 ? SIZE_MAX : how.precision));
    else if (how.letter != 'p') return 0;
    else if (!pointer) put_field(sink, how, "(nil)", 5);
    else how.letter = 'x', how.is_alternate = 1, put_integer(sink, how, (uintptr_t)pointer);
    return 1;
}

static int print(struct sink *sink, const char *format, va_list rest) {
    for (char c; (c = *format++);)
        if (c != '%') put(sink, c);
        else if (!convert(sink, &format, &rest)) return errno = EINVAL, -1;
    return sink->total > INT_MAX ? (errno = EOVERFLOW, -1) : sink->total;
}

int vsnprintf(char *target, size_t size, const char *format, va_list rest) {
    struct sink sink = {target, size - (size > 0)};
    int length = print(&sink, format, rest);
    if (size) target[sink.used] = 0;
    return length;
}

int vfprintf(FILE *file, const char *format, va_list rest) {
    char buffer[256];
    struct sink sink = {buffer, sizeof buffer, .file = file};
    int length = print(&sink, format, rest);
    flush_sink(&sink);
    return sink.has_failed ? -1 : length;
}

int vprintf(const char *format, va_list rest) { return vfprintf(stdout, format, rest); }
int vsprintf(char *target, const char *format, va_list rest) { return vsnprintf(target, SIZE_MAX, format, rest); }

int printf(const char *format, ...) { return vprintf(format, REST_AFTER(format)); }
int fprintf(FILE *file, const char *format, ...) { return vfprintf(file, format, REST_AFTER(format)); }
int sprintf(char *target, const char *format, ...) { return vsprintf(target, format, REST_AFTER(format)); }
int snprintf(char *target, size_t size, const char *format, ...) {
    return vsnprintf(target, size, format, REST_AFTER(format));
}
