#include <stdio.h>

typedef struct { float x, y; char tag[3]; } Mixed;
typedef struct { int parts[80]; } Large;
typedef struct { double x, y, z; } Floats;

Mixed relay_mixed(long, long, long, long, long, Mixed, Mixed);
Large relay_large(Large);
float relay_spilled(int, long long, int, int, int, int, int, int, int, float, long long);
long long relay_wide(long long (*)(long long), long long);
Floats relay_floats(Floats, Floats, Floats);
void print_variadic(const char *);

Mixed combine(Mixed a, Mixed b) { return (Mixed){a.x + b.x, a.y - b.y, {a.tag[0], b.tag[1], b.tag[2]}}; }
Large bump(Large large) { large.parts[79] += large.parts[0]; return large; }
Floats pick(Floats a, Floats b, Floats c) { return (Floats){a.x, b.y, c.z}; }
long long doubled(long long wide) { return 2 * wide; }
float spilled(int a, long long b, int c, int d, int e, int f, int g, int h, int i, float j, long long k) {
    printf("%d %lld %d%d%d%d%d%d%d %lld\n", a, b, c, d, e, f, g, h, i, k);
    return j * 3;
}

int main(void) {
    Mixed mixed = relay_mixed(0, 0, 0, 0, 0, (Mixed){1, 20, "abc"}, (Mixed){300, 4, "xyz"});
    printf("%g %g %.3s\n", mixed.x, mixed.y, mixed.tag);
    Large large = {{5, [79] = 70}};
    printf("%d %d\n", relay_large(large).parts[79], large.parts[79]);
    printf("%.2f\n", relay_spilled(1, 20000000000, 2, 3, 4, 5, 6, 7, 8, 0.25, -30000000000));
    printf("%lld\n", relay_wide(doubled, 3000000001));
    Floats floats = relay_floats((Floats){1, 2, 3}, (Floats){4, 5, 6}, (Floats){7, 8, 9});
    printf("%g %g %g\n", floats.x, floats.y, floats.z);
    print_variadic("%d %.1f %lld\n");
}
