#pragma once
#include <stddef.h>

typedef long long time_t;
typedef long clock_t;
typedef int clockid_t;

#define CLOCKS_PER_SEC 1000000L
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define TIME_UTC 1

/* tm_isdst is always 0: the zone's offset includes any summer time. */
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; long tm_gmtoff; };
struct timespec { time_t tv_sec; long tv_nsec; };

time_t time(time_t *now);
clock_t clock(void);
int clock_gettime(clockid_t clock, struct timespec *now), timespec_get(struct timespec *now, int base);
int nanosleep(const struct timespec *wanted, struct timespec *left);
double difftime(time_t later, time_t earlier);
time_t mktime(struct tm *parts), timegm(struct tm *parts);
struct tm *gmtime(const time_t *moment), *gmtime_r(const time_t *moment, struct tm *parts);
struct tm *localtime(const time_t *moment), *localtime_r(const time_t *moment, struct tm *parts);
char *asctime(const struct tm *parts), *ctime(const time_t *moment);
size_t strftime(char *target, size_t size, const char *format, const struct tm *parts);
