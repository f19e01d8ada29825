#include <stdio.h>

long double formula(double, int), halve_until(long double, long double), from_unsigned(unsigned long long), angle(long double);
long long both_roundings(long double);
double unsigned_to_double(unsigned long long);
int classify(long double, long double);

int main(void) {
    printf("%.18Lf %Lg\n", formula(1, 3), halve_until(80, 3));
    printf("%.0Lf %.0Lf %.0f\n", from_unsigned(-1ull), from_unsigned(5), unsigned_to_double(0x8000000000000401));
    printf("%lld %.6Lf\n", both_roundings(2.75), angle(2));
    printf("%d %d %d %d\n", classify(1, 2), classify(2, 2), classify(3, 2), classify(0.0L / 0, 2));
}
