/* The twin of calls.pas. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { COUNT = 20000, PASSES = 500 };

double x[COUNT], y[COUNT], results[COUNT];
static uint64_t state = 1;

static double uniform(double least, double most) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return least + (most - least) * ((state >> 11) / 9007199254740992.0);
}

#define IS(text) (strcmp(argv[argc - 1], text) == 0)
#define EACH for (int i = 0; i < COUNT; i++)

int main(int argc, char **argv) {
    double total = 0;
    EACH {
        x[i] = IS("Exp")     ? uniform(-700, 700)
               : IS("Ln")    ? pow(10, uniform(-6, 6))
               : IS("Power") ? uniform(0.01, 100)
                             : uniform(-10, 10);
        y[i] = uniform(-50, 50);
    }
    for (int pass = 1; pass <= PASSES; pass++) {
        if (IS("Sin")) EACH results[i] = sin(x[i]);
        if (IS("Cos")) EACH results[i] = cos(x[i]);
        if (IS("Exp")) EACH results[i] = exp(x[i]);
        if (IS("Ln")) EACH results[i] = log(x[i]);
        if (IS("Power")) EACH results[i] = pow(x[i], y[i]);
        total += results[pass];
    }
    printf("%.17g\n", total);
}
