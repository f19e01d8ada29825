#include <stdio.h>

typedef struct { float x, y; char tag[3]; } Mixed;
typedef struct { long parts[40]; } Large;

Mixed relay_mixed(long, long, long, long, long, Mixed, Mixed);
Large relay_large(Large);
long double relay_spilled(int, int, int, int, int, int, int, float, long double);
void print_variadic(const char *);

Mixed combine(Mixed a, Mixed b) { return (Mixed){a.x + b.x, a.y - b.y, {a.tag[0], b.tag[1], b.tag[2]}}; }
Large bump(Large large) { large.parts[39] += large.parts[0]; return large; }
long double spilled(int a, int b, int c, int d, int e, int f, int g, float h, long double i) {
    return a * 1000000 + b * 100000 + c * 10000 + d * 1000 + e * 100 + f * 10 + g + h + i;
}

int main(void) {
    Mixed mixed = relay_mixed(0, 0, 0, 0, 0, (Mixed){1, 20, "abc"}, (Mixed){300, 4, "xyz"});
    printf("%g %g %.3s\n", mixed.x, mixed.y, mixed.tag);
    Large large = {{5, [39] = 70}};
    printf("%ld %ld\n", relay_large(large).parts[39], large.parts[39]);
    printf("%.2Lf\n", relay_spilled(1, 2, 3, 4, 5, 6, 7, 0.5, 0.25));
    print_variadic("%d %.1f %ld\n");
}
