/* What printf and scanf share: their arguments, and the letters before a conversion that give an argument's size. */
#pragma once
#include <stdarg.h>
#include <string.h>

#define REST_AFTER(last) ({ va_list rest; va_start(rest, last); })

/* In bytes, for an integer. `L` counts as `ll`. */
static int read_size(const char **format) {
    static const struct { char letters[3], size;
    } sizes[] = {
        {"hh", 1}, {"h", 2}, {"ll", 8}, {"l", sizeof(long)}, {"j", 8}, {"z", sizeof(size_t)}, {"t", sizeof(size_t)},
        {"L", 8},
    };
    for (int i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        int is_double = sizes[i].letters[1] != 0;
        if (**format == sizes[i].letters[0] && (*format)[is_double] == **format)
            return *format += 1 + is_double, sizes[i].size;
    }
    return sizeof(int);
}

static void store_integer(void *target, int size, long long value) { memcpy(target, &value, size); }
