#include <pthread.h>
#include <stdio.h>

int tally_add(const char *), AddOnOwnThread(const char *);

static void *work(void *text) { return (void *)(long)tally_add(text); }

int main(void) {
    pthread_t thread;
    void *outcome;
    int first = tally_add("$10"), second = tally_add("wrong");
    pthread_create(&thread, 0, work, "7");
    pthread_join(thread, &outcome);
    printf("%d %d %ld %d\n", first, second, (long)outcome, AddOnOwnThread("8"));
    fflush(stdout);
}
