// flags: -DGIVEN=6 -DGONE -UGONE
#include <stdio.h>

#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define JOIN(a, b) a##b
#define SELF (1 + SELF)
#define LOG(format, ...) printf(format "\n", ##__VA_ARGS__)
#define TWICE(f) f(f(GIVEN))
#define SQUARE(x) ((x) * (x))

int main(void) {
    int JOIN(co, unt) = 3;
    puts(TEXT(a  "b\n"  'c'));
    puts(EXPANDED(SELF));
    LOG("none");
    LOG("%d %d %d", count, TWICE(SQUARE), __LINE__);
#if defined GONE || -1 < 0u || !__has_include(<stdio.h>)
    puts("wrong");
#elif (GIVEN << 2) == 24 && UNKNOWN == 0
    puts("right");
#endif
}
