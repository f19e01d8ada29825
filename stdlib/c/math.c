/* The elementary functions are Pascal's kernels. The rest are exact, and work on the bits. */
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define KERNEL_OF_ONE(name, kernel) \
    double pxx_elementary_##kernel(double); \
    double name(double x) { return pxx_elementary_##kernel(x); } \
    FLOAT_OF_ONE(name)
#define KERNEL_OF_TWO(name, kernel) \
    double pxx_elementary_##kernel(double, double); \
    double name(double x, double y) { return pxx_elementary_##kernel(x, y); } \
    FLOAT_OF_TWO(name)
#define FLOAT_OF_ONE(name) float name##f(float x) { return name(x); }
#define FLOAT_OF_TWO(name) float name##f(float x, float y) { return name(x, y); }

KERNEL_OF_ONE(sin, sin) KERNEL_OF_ONE(cos, cos) KERNEL_OF_ONE(tan, tan)
KERNEL_OF_ONE(asin, arcsin) KERNEL_OF_ONE(acos, arccos) KERNEL_OF_ONE(atan, arctan) KERNEL_OF_TWO(atan2, arctan2)
KERNEL_OF_ONE(sinh, sinh) KERNEL_OF_ONE(cosh, cosh) KERNEL_OF_ONE(tanh, tanh)
KERNEL_OF_ONE(asinh, arsinh) KERNEL_OF_ONE(acosh, arcosh) KERNEL_OF_ONE(atanh, artanh)
KERNEL_OF_ONE(exp, exp) KERNEL_OF_ONE(log, ln) KERNEL_OF_ONE(log2, log2) KERNEL_OF_ONE(log10, log10)
KERNEL_OF_ONE(log1p, lnxp1) KERNEL_OF_TWO(pow, power) KERNEL_OF_TWO(hypot, hypot)

enum { FRACTION_BITS = 52, BIAS = 1023 };
#define SIGN_BIT (UINT64_C(1) << 63)
#define LEADING_BIT (UINT64_C(1) << FRACTION_BITS)

typedef union { double value; uint64_t bits; } double_bits;

static uint64_t bits_of(double x) { return (double_bits){x}.bits; }
static double from_bits(uint64_t bits) { return (double_bits){.bits = bits}.value; }
static int exponent_of(double x) { return (int)(bits_of(x) >> FRACTION_BITS & 0x7FF) - BIAS; }

/* The compiler makes these calls instructions, as it has not seen the functions defined. */
double fabs(double x) { return fabs(x); }
double sqrt(double x) { return sqrt(x); }
long double fabsl(long double x) { return fabsl(x); }
long double sqrtl(long double x) { return sqrtl(x); }

int __sign_bit(long double x) { return bits_of(x) >> 63; }

int __classify(long double x, int size) {
    long double least = size == sizeof(float) ? FLT_MIN : size == sizeof(double) ? DBL_MIN : LDBL_MIN;
    if (x != x) return FP_NAN;
    return x == 0 ? FP_ZERO : fabsl(x) < least ? FP_SUBNORMAL : fabsl(x) > LDBL_MAX ? FP_INFINITE : FP_NORMAL;
}

double copysign(double x, double y) { return from_bits((bits_of(x) & ~SIGN_BIT) | (bits_of(y) & SIGN_BIT)); }
double fmin(double x, double y) { return x < y || y != y ? x : y; }
double fmax(double x, double y) { return x > y || y != y ? x : y; }
double exp2(double x) { return pow(2, x); }

double trunc(double x) {
    int exponent = exponent_of(x);
    if (exponent >= FRACTION_BITS) return x;
    return from_bits(bits_of(x) & (exponent < 0 ? SIGN_BIT : ~((LEADING_BIT - 1) >> exponent)));
}

double floor(double x) { return trunc(x) > x ? trunc(x) - 1 : trunc(x); }
double ceil(double x) { return -floor(-x); }
double round(double x) { return fabs(x - trunc(x)) >= 0.5 ? trunc(x) + copysign(1, x) : trunc(x); }

double rint(double x) {
    double whole_only = copysign(LEADING_BIT, x);
    return exponent_of(x) >= FRACTION_BITS ? x : copysign(x + whole_only - whole_only, x);
}

double nearbyint(double x) { return rint(x); }
long lround(double x) { return round(x); }
long lroundf(float x) { return round(x); }
long long llround(double x) { return round(x); }
long lrint(double x) { return rint(x); }
long lrintf(float x) { return rint(x); }
long long llrint(double x) { return rint(x); }

double modf(double x, double *whole) {
    *whole = trunc(x);
    return copysign(x == *whole ? 0 : x - *whole, x);
}

float modff(float x, float *whole) {
    *whole = trunc(x);
    return modf(x, &(double){0});
}

double frexp(double x, int *exponent) {
    *exponent = 0;
    if (x == 0 || exponent_of(x) > BIAS) return x;
    if (exponent_of(x) == -BIAS) x *= 0x1p64, *exponent = -64;
    *exponent += exponent_of(x) + 1;
    return from_bits((bits_of(x) & (SIGN_BIT | (LEADING_BIT - 1))) | bits_of(0.5));
}

static double power_of_two(int exponent) { return from_bits((uint64_t)(exponent + BIAS) << FRACTION_BITS); }

/* The small step comes first. A step of 900 that is not the last is exact, or leaves too little to round up. */
long double ldexpl(long double x, int exponent) {
    enum { STEP = 900, ENOUGH = 40 * STEP };
    exponent = exponent > ENOUGH ? ENOUGH : exponent < -ENOUGH ? -ENOUGH : exponent;
    x *= power_of_two(exponent % STEP);
    for (int steps = exponent / STEP; steps; steps += steps < 0 ? 1 : -1) x *= power_of_two(steps < 0 ? -STEP : STEP);
    return x;
}

double ldexp(double x, int exponent) { return ldexpl(x, exponent); }
double scalbn(double x, int exponent) { return ldexp(x, exponent); }
float ldexpf(float x, int exponent) { return ldexp(x, exponent); }
float frexpf(float x, int *exponent) { return frexp(x, exponent); }

/* Long division of the significands, eleven bits at a time. */
double fmod(double x, double y) {
    if (y == 0 || y != y || exponent_of(x) > BIAS) return x * y / (x * y);
    if (fabs(x) < fabs(y)) return x;
    int x_exponent, y_exponent;
    uint64_t rest = frexp(fabs(x), &x_exponent) * 0x1p53, divisor = frexp(fabs(y), &y_exponent) * 0x1p53;
    rest %= divisor;
    for (int left = x_exponent - y_exponent; left > 0; left -= 11) rest = (rest << (left < 11 ? left : 11)) % divisor;
    return copysign(ldexp(rest, y_exponent - 53), x);
}

FLOAT_OF_ONE(fabs) FLOAT_OF_ONE(sqrt) FLOAT_OF_ONE(exp2) FLOAT_OF_ONE(trunc) FLOAT_OF_ONE(floor) FLOAT_OF_ONE(ceil)
FLOAT_OF_ONE(round) FLOAT_OF_ONE(rint) FLOAT_OF_ONE(nearbyint)
FLOAT_OF_TWO(copysign) FLOAT_OF_TWO(fmin) FLOAT_OF_TWO(fmax) FLOAT_OF_TWO(fmod)
