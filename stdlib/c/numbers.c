/* Text to integers and floats. Floats are rounded correctly. */
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include "runtime.h"

typedef unsigned long long wide;

static int digit_of(char c) { return isdigit(c) ? c - '0' : isalpha(c) ? tolower(c) - 'a' + 10 : 99; }

/* Returns whether the number is negative. */
static int skip_sign(const char **s) {
    while (isspace(**s)) ++*s;
    return (**s == '-' || **s == '+') && *(*s)++ == '-';
}

static wide read_integer(const char *s, char **end, int base, wide greatest, int is_signed) {
    if (end) *end = (char *)s;
    if (base < 0 || base == 1 || base > 36) return errno = EINVAL, 0;
    int is_negative = skip_sign(&s), is_too_large = 0;
    if ((!base || base == 16) && *s == '0' && tolower(s[1]) == 'x' && isxdigit(s[2])) s += 2, base = 16;
    if (!base) base = *s == '0' ? 8 : 10;
    wide value = 0, limit = greatest + (is_signed && is_negative);
    while (digit_of(*s) < base) {
        is_too_large |= __builtin_mul_overflow(value, (wide)base, &value);
        is_too_large |= __builtin_add_overflow(value, (wide)digit_of(*s++), &value);
        if (end) *end = (char *)s;
    }
    if (is_too_large || value > limit) return errno = ERANGE, is_signed && is_negative ? -limit : limit;
    return is_negative ? -value : value;
}

long strtol(const char *s, char **end, int base) { return read_integer(s, end, base, LONG_MAX, 1); }
long long strtoll(const char *s, char **end, int base) { return read_integer(s, end, base, LLONG_MAX, 1); }
unsigned long strtoul(const char *s, char **end, int base) { return read_integer(s, end, base, ULONG_MAX, 0); }
wide strtoull(const char *s, char **end, int base) { return read_integer(s, end, base, ULLONG_MAX, 0); }
int atoi(const char *s) { return atol(s); }
long atol(const char *s) { return strtol(s, NULL, 10); }
long long atoll(const char *s) { return strtoll(s, NULL, 10); }

struct format { int size, precision, least_exponent; };

/* Returns the end of the digits and their point, or NULL if there is no digit. */
static const char *skip_digits(const char *s, int base, int *is_zero) {
    int count = 0, points = 0;
    for (*is_zero = 1; digit_of(*s) < base || (*s == '.' && !points++); s++) {
        count += *s != '.';
        *is_zero &= *s == '0' || *s == '.';
    }
    return count ? s : NULL;
}

static const char *skip_exponent(const char *s, char mark) {
    if (tolower(*s) != mark || !isdigit(s[1 + (s[1] == '+' || s[1] == '-')])) return s;
    return s + 2 + strspn(s + 2, "0123456789");
}

static long double read_hexadecimal(const char *s, const char *digits_end, const char *end, struct format format) {
    long long exponent = end > digits_end ? read_integer(digits_end + 1, NULL, 10, INT_MAX / 2, 1) : 0;
    /* The least exponent is that of the lowest bit. */
    int is_fraction = 0, is_half = 0, is_more = 0;
    const char *point = memchr(s, '.', digits_end - s) ?: digits_end;
    wide kept = 0;
    exponent += 4LL * (point - s);
    for (; s < digits_end; s++)
        for (int bit = 8; bit && *s != '.'; bit >>= 1) {
            int is_set = (digit_of(*s) & bit) != 0;
            if (!(kept >> (format.precision - 1)) && exponent > format.least_exponent)
                kept = 2 * kept + is_set, exponent--;
            else if (!is_fraction++ && exponent >= format.least_exponent) is_half = is_set;
            else is_more |= is_set;
        }
    return ldexpl((long double)kept + (is_half && (is_more || kept & 1)), exponent);
}

static long double read_float(const char *start, char **end, struct format format) {
    const char *s = start, *digits_end, *after;
    int is_negative = skip_sign(&s), is_zero = 1;
    long double value = 0;
    if (!strncasecmp(s, "inf", 3)) {
        value = INFINITY, after = s + (strncasecmp(s, "infinity", 8) ? 3 : 8);
    } else if (!strncasecmp(s, "nan", 3)) {
        value = NAN, after = s + 3;
    } else if (*s == '0' && tolower(s[1]) == 'x' && (digits_end = skip_digits(s + 2, 16, &is_zero))) {
        after = skip_exponent(digits_end, 'p');
        value = read_hexadecimal(s + 2, digits_end, after, format);
    } else if ((digits_end = skip_digits(s, 10, &is_zero))) {
        after = skip_exponent(digits_end, 'e');
        value = pxx_c_parse(s, after - s, format.size);
    } else {
        after = start, is_negative = 0;
    }
    value = format.size == sizeof(float) ? (float)value : format.size == sizeof(double) ? (double)value : value;
    if (!is_zero && __classify(value, format.size) != FP_NORMAL) errno = ERANGE;
    if (end) *end = (char *)after;
    return is_negative ? -value : value;
}

#define FORMAT(type, name) (struct format){sizeof(type), name##_MANT_DIG, name##_MIN_EXP - name##_MANT_DIG}

float strtof(const char *s, char **end) { return read_float(s, end, FORMAT(float, FLT)); }
double strtod(const char *s, char **end) { return read_float(s, end, FORMAT(double, DBL)); }
long double strtold(const char *s, char **end) { return read_float(s, end, FORMAT(long double, LDBL)); }
double atof(const char *s) { return strtod(s, NULL); }
