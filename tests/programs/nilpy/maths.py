import math
from math import pi, sqrt

print(sqrt(2), sqrt(16), pi, math.e, math.inf, math.floor(-2.5), math.ceil(2.1), math.trunc(-2.9), math.floor(7))
print(math.gcd(12, 18), math.lcm(4, 6), math.isqrt(10**18 - 1), math.factorial(20))
print(math.comb(60, 30), math.prod([2, 3]))
print(f"{math.sin(1):.12f} {math.log(8, 2):.12f} {math.exp(1):.12f} {math.atan2(1, -1):.12f} {math.degrees(pi)}")
print(math.hypot(3, 4), math.pow(2, 10), math.log10(1000), math.fmod(-7, 3), math.frexp(48.0), math.modf(-1.5))
print(math.isclose(0.1 + 0.2, 0.3), math.isnan(math.nan), math.copysign(1, -0.0), math.fabs(-2))
for case in range(3):
    try:
        print(sqrt(-1) if case == 0 else math.log(0) if case == 1 else math.exp(1000))
    except (ValueError, OverflowError) as error:
        print(repr(error))
