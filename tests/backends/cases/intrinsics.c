#include <stdio.h>
#include <sys/syscall.h>

long atomics(long *), on_stack(long), *thread_counter(void);
int masks(const char *, const char *), frame_agrees(void);
void fills(char *), greet(long, const char *);

int main(void) {
    greet(SYS_write, "hello\n");
    long cell = 1, old = atomics(&cell);
    printf("%ld %ld\n", old, cell);
    char text[40] = "";
    fills(text);
    printf("%s %x\n", text, masks("abcaefghijklmnoa", "abxaefghijklmnoy"));
    *thread_counter() += 40;
    printf("%ld %ld %d\n", on_stack(1000), *thread_counter(), frame_agrees());
}
