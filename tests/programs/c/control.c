// Variadic functions, arrays of variable length, setjmp, and GNU's jumps and statement expressions.
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

struct pair { long long first; double second; };

static double total(const char *kinds, ...) {
    va_list rest;
    double sum = 0;
    va_start(rest, kinds);
    for (; *kinds; kinds++)
        switch (*kinds) {
        case 'i': sum += va_arg(rest, int); break;
        case 'l': sum += va_arg(rest, long long); break;
        case 'd': sum += va_arg(rest, double); break;
        default: sum += va_arg(rest, struct pair).second;
        }
    va_end(rest);
    return sum;
}

static int trace(int size) {
    int grid[size][size + 1], sum = 0;
    for (int row = 0; row < size; row++)
        for (int column = 0; column <= size; column++) grid[row][column] = row * 10 + column;
    for (int row = 0; row < size; row++) sum += grid[row][row];
    return sum * 1000 + (int)sizeof grid;
}

static jmp_buf way_out;

static void descend(int depth) {
    if (depth == 3) longjmp(way_out, depth + 1);
    descend(depth + 1);
    puts("not reached");
}

static int interpret(const char *code) {
    static void *const steps[] = { &&stop, &&twice, &&more };
    int value = 1;
    goto *steps[*code++];
twice: value *= 2; goto *steps[*code++];
more: value += 3; goto *steps[*code++];
stop: return value;
}

#define LARGER(a, b) ({ __typeof__(a) left = (a), right = (b); left > right ? left : right; })

int main(void) {
    printf("%.2f\n", total("ildpi", 1, 1LL << 33, 0.25, (struct pair){ 5, 0.5 }, 'a'));
    printf("%d %d\n", trace(2), trace(5));
    volatile int tries = 0;
    switch (setjmp(way_out)) {
    case 0: tries++; descend(0); break;
    case 4 ... 9: printf("back after %d\n", tries);
    }
    int evaluations = 0, larger = LARGER(++evaluations, -1);
    printf("%d %d %d\n", interpret("\1\2\1"), larger, evaluations);
}
