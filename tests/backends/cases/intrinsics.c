#include <stdio.h>
#include <sys/syscall.h>

long atomics(long *), on_stack(long), *thread_counter(void);
int frame_agrees(void);
void greet(long, const char *);

int main(void) {
    greet(SYS_write, "hello\n");
    long cell = 1, old = atomics(&cell);
    printf("%ld %ld\n", old, cell);
    *thread_counter() += 40;
    printf("%ld %ld %d\n", on_stack(1000), *thread_counter(), frame_agrees());
}
