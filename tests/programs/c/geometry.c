// part: of headers.pas
#include "geometry.h"
#include <stdarg.h>
#include <string.h>

void note_call(const char *name);

int geometry_calls;

point geometry_middle(point from, point to) {
    geometry_calls++;
    note_call(__func__);
    return (point){ (from.x + to.x) / 2, (from.y + to.y) * GEOMETRY_SCALE };
}

int geometry_walk(const struct path *path, measure each) {
    return path ? each(&path->points[1]) + path->colour.bytes[1] + geometry_walk(path->next, each) : 0;
}

bool geometry_is_left(enum corner corner) { return corner != TOP_RIGHT; }

double geometry_sum(const char *kinds, ...) {
    va_list rest;
    double sum = 0;
    va_start(rest, kinds);
    for (; *kinds; kinds++)
        sum += *kinds == 'i' ? va_arg(rest, int) : *kinds == 'd' ? va_arg(rest, double) : strlen(va_arg(rest, char *));
    va_end(rest);
    return sum;
}
