
/* What the run-time library has for legalised code. */

void pxx_divide_error(void) { __builtin_trap(); }
long long pxx_divide64(long long a, long long b) { return a / b; }
long long pxx_remainder64(long long a, long long b) { return a % b; }
unsigned long long pxx_divide_unsigned64(unsigned long long a, unsigned long long b) { return a / b; }
unsigned long long pxx_remainder_unsigned64(unsigned long long a, unsigned long long b) { return a % b; }
