// Bit-fields, unions, designated initialisers, compound literals, flexible members and _Generic.
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

struct flags { unsigned low : 3; int middle : 5; unsigned : 0; unsigned long long wide : 40; _Bool last : 1; };
struct point { int x, y; };
struct shape { char tag; union { struct point corner; double radius; }; short sides[4]; };
struct text { size_t length; char bytes[]; };
struct __attribute__((packed)) wire { char kind; unsigned value; };

#define KIND(x) _Generic((x), int: "int", double: "double", char *: "string", default: "other")

static struct shape shapes[] = { [2] = { .tag = 'c', .radius = 1.5 }, [0].corner.y = 7, [0].sides = { [3] = 9 } };
static int *middle = &(int[]){ 1, 2, 3 }[1];

static struct point moved(struct point point, int by) { point.x += by; return point; }

int main(void) {
    struct flags flags = { 9 & 7, -3, 0xABCDEF0123, 1 };
    flags.middle -= 14;
    printf("%u %d %llx %d\n", flags.low, flags.middle, (unsigned long long)flags.wide, flags.last);
    printf("%zu %d %d %c %g\n", sizeof shapes / sizeof *shapes, shapes[0].corner.y, shapes[0].sides[3], shapes[2].tag,
           shapes[2].radius);
    struct point start = { 1, 2 }, end = moved(start, 5);
    printf("%d %d %d\n", start.x, end.x, moved((struct point){ .y = 4 }, *middle).x);
    struct text *text = malloc(sizeof *text + 3);
    text->length = 3;
    text->bytes[2] = 'z';
    printf("%c %d\n", text->bytes[text->length - 1], offsetof(struct text, bytes) == sizeof(size_t));
    free(text);
    struct wire wires[2] = { { 1, 0x01020304 }, { 2, 0xFFFFFFFE } };
    printf("%zu %x\n", sizeof wires, ++wires[1].value - wires[0].value);
    printf("%s %s %s %s\n", KIND('a'), KIND(1.0), KIND("s"), KIND(1u));
}
