
/* What the run-time library has for legalised code. */

void pxx_divide_error(void) { __builtin_trap(); }
long long pxx_divide64(long long a, long long b) { return a / b; }
long long pxx_remainder64(long long a, long long b) { return a % b; }
unsigned long long pxx_divide_unsigned64(unsigned long long a, unsigned long long b) { return a / b; }
unsigned long long pxx_remainder_unsigned64(unsigned long long a, unsigned long long b) { return a % b; }
void pxx_copy(void *target, const void *source, unsigned long size) { __builtin_memmove(target, source, size); }
void pxx_clear(void *target, unsigned long size) { __builtin_memset(target, 0, size); }

typedef union { double value; long long bits; } DoubleBits;
typedef union { float value; int bits; } SingleBits;

long long pxx_integer_to_double(long long whole, int is_signed) {
    return (DoubleBits){is_signed ? (double)whole : (double)(unsigned long long)whole}.bits;
}
int pxx_integer_to_single(long long whole, int is_signed) {
    return (SingleBits){is_signed ? (float)whole : (float)(unsigned long long)whole}.bits;
}
long long pxx_truncate_double(long long bits) { return (DoubleBits){.bits = bits}.value; }
