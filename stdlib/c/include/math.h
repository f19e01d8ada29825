/* Errors are told by the result alone, and never by errno. */
#pragma once

typedef float float_t;
typedef double double_t;

#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#define HUGE_VALL ((long double)HUGE_VAL)
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling MATH_ERREXCEPT
#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 (M_PI / 2)
#define M_PI_4 (M_PI / 4)
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 (M_SQRT2 / 2)

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
int __classify(long double x, int size), __sign_bit(long double x);
#define fpclassify(x) __classify(x, sizeof(x))
#define isnan(x) (fpclassify(x) == FP_NAN)
#define isinf(x) (fpclassify(x) == FP_INFINITE)
#define isfinite(x) (fpclassify(x) > FP_INFINITE)
#define isnormal(x) (fpclassify(x) == FP_NORMAL)
#define signbit(x) __sign_bit(x)

#define __OF_ONE(name) double name(double x); float name##f(float x);
#define __OF_TWO(name) double name(double x, double y); float name##f(float x, float y);
__OF_ONE(sin) __OF_ONE(cos) __OF_ONE(tan) __OF_ONE(asin) __OF_ONE(acos) __OF_ONE(atan) __OF_TWO(atan2)
__OF_ONE(sinh) __OF_ONE(cosh) __OF_ONE(tanh) __OF_ONE(asinh) __OF_ONE(acosh) __OF_ONE(atanh)
__OF_ONE(exp) __OF_ONE(exp2) __OF_ONE(log) __OF_ONE(log2) __OF_ONE(log10) __OF_ONE(log1p) __OF_TWO(pow)
__OF_ONE(sqrt) __OF_TWO(hypot) __OF_ONE(fabs) __OF_TWO(fmod) __OF_TWO(copysign) __OF_TWO(fmin) __OF_TWO(fmax)
__OF_ONE(floor) __OF_ONE(ceil) __OF_ONE(trunc) __OF_ONE(round) __OF_ONE(rint) __OF_ONE(nearbyint)

double frexp(double x, int *exponent), ldexp(double x, int exponent), scalbn(double x, int exponent);
float frexpf(float x, int *exponent), ldexpf(float x, int exponent);
double modf(double x, double *whole);
float modff(float x, float *whole);
long lround(double x), lrint(double x), lroundf(float x), lrintf(float x);
long long llround(double x), llrint(double x);
long double fabsl(long double x), sqrtl(long double x), ldexpl(long double x, int exponent);
