#include <stdbool.h>
#include <stdint.h>

#define GEOMETRY_NAME "geo" "metry"
#define GEOMETRY_LIMIT (1 << 4 | 3)
#define GEOMETRY_SCALE 0.5

enum corner { TOP_LEFT, TOP_RIGHT = 5, BOTTOM_LEFT };
typedef struct point { int16_t x; double y; } point;
struct path { struct path *next; point points[2]; union { uint8_t bytes[4]; uint32_t word; } colour; };
typedef int (*measure)(const point *at);

extern int geometry_calls;

point geometry_middle(point from, point to);
int geometry_walk(const struct path *path, measure each);
bool geometry_is_left(enum corner corner);
double geometry_sum(const char *kinds, ...);
