/* The heap, the end of a program, its environment, and sorting. */
#include <assert.h>
#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "runtime.h"

enum { HEAP_ALIGNMENT = 16, MOST_EXIT_FUNCTIONS = 64 };

static void *no_memory(void) {
    errno = ENOMEM;
    return NULL;
}

void *malloc(size_t size) { return (size < PTRDIFF_MAX / 2 ? pxx_c_allocate(size + !size) : NULL) ?: no_memory(); }
void *aligned_alloc(size_t alignment, size_t size) { return alignment > HEAP_ALIGNMENT ? no_memory() : malloc(size); }
void free(void *block) { pxx_c_free(block); }

void *calloc(size_t count, size_t size) {
    void *block = __builtin_mul_overflow(count, size, &size) ? no_memory() : malloc(size);
    return block ? memset(block, 0, size) : NULL;
}

void *realloc(void *block, size_t size) {
    if (!block) return malloc(size);
    if (!size) return free(block), NULL;
    return (size < PTRDIFF_MAX / 2 ? pxx_c_resize(block, size) : NULL) ?: no_memory();
}

static void (*exit_functions[MOST_EXIT_FUNCTIONS])(void);
static int exit_function_count;

int atexit(void (*function)(void)) {
    if (exit_function_count == MOST_EXIT_FUNCTIONS) return -1;
    exit_functions[exit_function_count++] = function;
    return 0;
}

__attribute__((destructor)) static void run_exit_functions(void) {
    while (exit_function_count) exit_functions[--exit_function_count]();
}

void exit(int status) {
    run_exit_functions();
    pxx_c_exit(status);
}

void _Exit(int status) { pxx_c_quit(status); }

void abort(void) {
    pxx_c_flush();
#ifdef __linux__
    raise(SIGABRT);
#endif
    _Exit(128 + SIGABRT);
}

void __assert_failed(const char *condition, const char *file, int line, const char *function) {
    fprintf(stderr, "%s:%d: %s: the assertion `%s` fails\n", file, line, function, condition);
    abort();
}

void longjmp(jmp_buf buffer, int value) { pxx_c_jump(buffer->frame, buffer->place, value + !value); }

char *getenv(const char *name) {
    size_t length = strlen(name);
    for (char **entry = pxx_c_environment(); entry && *entry; entry++)
        if (!strncmp(*entry, name, length) && (*entry)[length] == '=') return *entry + length + 1;
    return NULL;
}

int abs(int n) { return n < 0 ? -n : n; }
long labs(long n) { return n < 0 ? -n : n; }
long long llabs(long long n) { return n < 0 ? -n : n; }
div_t div(int a, int b) { return (div_t){a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return (ldiv_t){a / b, a % b}; }
lldiv_t lldiv(long long a, long long b) { return (lldiv_t){a / b, a % b}; }

/* The top bits of a linear congruential generator, with Knuth's MMIX constants. */
static uint64_t random_state = 1;

void srand(unsigned seed) { random_state = seed; }

int rand(void) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return random_state >> 33;
}

typedef int (*comparer)(const void *, const void *);

static void exchange(char *a, char *b, size_t size) {
    for (uint64_t word; size >= sizeof word; size -= sizeof word, a += sizeof word, b += sizeof word) {
        memcpy(&word, a, sizeof word);
        memcpy(a, b, sizeof word);
        memcpy(b, &word, sizeof word);
    }
    for (char byte; size--; *b++ = byte) {
        byte = *a;
        *a++ = *b;
    }
}

static void sink(char *items, size_t count, size_t size, comparer compare, size_t parent) {
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && compare(items + child * size, items + (child + 1) * size) < 0;
        if (compare(items + parent * size, items + child * size) >= 0) return;
        exchange(items + parent * size, items + child * size, size);
    }
}

/* Heapsort, which needs no memory and has no slow input. */
void qsort(void *items, size_t count, size_t size, comparer compare) {
    for (size_t parent = count / 2; parent--;) sink(items, count, size, compare, parent);
    while (count > 1) {
        exchange(items, (char *)items + --count * size, size);
        sink(items, count, size, compare, 0);
    }
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, comparer compare) {
    while (count) {
        char *middle = (char *)items + count / 2 * size;
        int order = compare(key, middle);
        if (!order) return middle;
        if (order > 0) items = middle + size;
        count = (count - (order > 0)) / 2;
    }
    return NULL;
}
