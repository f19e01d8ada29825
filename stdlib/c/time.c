/* Clocks, and the Gregorian calendar. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>
#include "runtime.h"

enum { BILLION = 1000000000, DAY = 86400, DAYS_IN_400_YEARS = 146097 };

int clock_gettime(clockid_t clock, struct timespec *now) {
    long long nanoseconds = pxx_c_clock(clock);
    *now = (struct timespec){nanoseconds / BILLION, nanoseconds % BILLION};
    return nanoseconds < 0 ? (errno = EINVAL, -1) : 0;
}

int timespec_get(struct timespec *now, int base) { return base == TIME_UTC && !clock_gettime(CLOCK_REALTIME, now); }

int gettimeofday(struct timeval *now, void *zone) {
    long long microseconds = pxx_c_clock(CLOCK_REALTIME) / 1000;
    *now = (struct timeval){microseconds / 1000000, microseconds % 1000000};
    return 0;
}

time_t time(time_t *now) { return *(now ?: &(time_t){0}) = pxx_c_clock(CLOCK_REALTIME) / BILLION; }
clock_t clock(void) { return pxx_c_clock(CLOCK_PROCESS_CPUTIME_ID) / (BILLION / CLOCKS_PER_SEC); }
double difftime(time_t later, time_t earlier) { return (long double)later - earlier; }
int nanosleep(const struct timespec *wanted, struct timespec *left) {
    return pxx_c_sleep(wanted->tv_sec * BILLION + wanted->tv_nsec), 0;
}
int usleep(unsigned microseconds) { return pxx_c_sleep(microseconds * 1000LL), 0; }
unsigned sleep(unsigned seconds) { return pxx_c_sleep((long long)seconds * BILLION), 0; }

static long long floor_divide(long long a, long long b) { return a / b - (a % b < 0); }

/* From 1970 to the start of a month, which counts from 0 and may lie outside the year. */
static long long days_until(long long year, long long month) {
    /* In a year that starts with March, the leap day comes last. */
    year += floor_divide(month - 2, 12);
    month -= 2 + 12 * floor_divide(month - 2, 12);
    return 365 * year + floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400) +
           (153 * month + 2) / 5 - 719468;
}

static struct tm *split(time_t moment, int offset, struct tm *parts) {
    if (llabs(moment / 366 / DAY) > INT_MAX) return errno = EOVERFLOW, NULL;
    long long days = floor_divide(moment + offset, DAY), year = 1971 + floor_divide(days * 400, DAYS_IN_400_YEARS);
    int second = moment + offset - days * DAY, month = 11;
    while (days_until(year, 0) > days) year--;
    while (days_until(year, month) > days) month--;
    if (year - 1900 != (int)(year - 1900)) return errno = EOVERFLOW, NULL;
    int day = days - days_until(year, month) + 1, weekday = days + 4 - 7 * floor_divide(days + 4, 7);
    *parts = (struct tm){
        second % 60, second / 60 % 60, second / 3600, day, month, year - 1900, weekday, days - days_until(year, 0), 0,
        offset};
    return parts;
}

static time_t join(const struct tm *parts) {
    long long days = days_until(parts->tm_year + 1900LL, parts->tm_mon) + parts->tm_mday - 1;
    return days * DAY + parts->tm_hour * 3600LL + parts->tm_min * 60LL + parts->tm_sec;
}

static struct tm shared_parts;

struct tm *gmtime_r(const time_t *moment, struct tm *parts) { return split(*moment, 0, parts); }
struct tm *localtime_r(const time_t *moment, struct tm *parts) { return split(*moment, pxx_c_zone(*moment), parts); }
struct tm *gmtime(const time_t *moment) { return gmtime_r(moment, &shared_parts); }
struct tm *localtime(const time_t *moment) { return localtime_r(moment, &shared_parts); }

time_t timegm(struct tm *parts) {
    time_t moment = join(parts);
    return gmtime_r(&moment, parts) ? moment : -1;
}

time_t mktime(struct tm *parts) {
    time_t local = join(parts), moment = local - pxx_c_zone(local - pxx_c_zone(local));
    return localtime_r(&moment, parts) ? moment : -1;
}

/* The week of ISO 8601, which belongs to the year of its Thursday. */
static int iso_week(const struct tm *parts, long long *year) {
    *year = parts->tm_year + 1900LL;
    long long thursday = days_until(*year, 0) + parts->tm_yday - (parts->tm_wday + 6) % 7 + 3;
    *year += (thursday >= days_until(*year + 1, 0)) - (thursday < days_until(*year, 0));
    return (thursday - days_until(*year, 0)) / 7 + 1;
}

/* Returns the length, as snprintf does. */
static size_t convert(char *target, size_t size, char letter, const struct tm *t) {
    static const char *const days[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    static const char *const months[] = {
        "January", "February", "March",     "April",   "May",      "June",
        "July",    "August",   "September", "October", "November", "December",
    };
    long long year = t->tm_year + 1900LL, iso_year;
    int week = iso_week(t, &iso_year), zone = labs(t->tm_gmtoff) / 3600 * 100 + labs(t->tm_gmtoff) / 60 % 60;
#define PRINT(...) return snprintf(target, size, __VA_ARGS__)
#define AS(format) return strftime(target, size, format, t) ?: size
    switch (letter) {
    case 'a': case 'A': PRINT(letter == 'a' ? "%.3s" : "%s", days[(unsigned)t->tm_wday % 7]);
    case 'b': case 'h': case 'B': PRINT(letter == 'B' ? "%s" : "%.3s", months[(unsigned)t->tm_mon % 12]);
    case 'c': AS("%a %b %e %T %Y");
    case 'C': PRINT("%02lld", floor_divide(year, 100));
    case 'd': case 'e': PRINT(letter == 'd' ? "%02d" : "%2d", t->tm_mday);
    case 'D': case 'x': AS("%m/%d/%y");
    case 'F': AS("%Y-%m-%d");
    case 'g': PRINT("%02lld", iso_year % 100);
    case 'G': PRINT("%lld", iso_year);
    case 'H': PRINT("%02d", t->tm_hour);
    case 'I': PRINT("%02d", (t->tm_hour + 11) % 12 + 1);
    case 'j': PRINT("%03d", t->tm_yday + 1);
    case 'm': PRINT("%02d", t->tm_mon + 1);
    case 'M': PRINT("%02d", t->tm_min);
    case 'n': PRINT("\n");
    case 'p': PRINT(t->tm_hour < 12 ? "AM" : "PM");
    case 'r': AS("%I:%M:%S %p");
    case 'R': AS("%H:%M");
    case 'S': PRINT("%02d", t->tm_sec);
    case 't': PRINT("\t");
    case 'T': case 'X': AS("%H:%M:%S");
    case 'u': PRINT("%d", t->tm_wday ?: 7);
    case 'U': PRINT("%02d", (t->tm_yday + 7 - t->tm_wday) / 7);
    case 'V': PRINT("%02d", week);
    case 'w': PRINT("%d", t->tm_wday);
    case 'W': PRINT("%02d", (t->tm_yday + 7 - (t->tm_wday + 6) % 7) / 7);
    case 'y': PRINT("%02lld", year - 100 * floor_divide(year, 100));
    case 'Y': PRINT("%lld", year);
    case 'z': PRINT("%c%04d", t->tm_gmtoff < 0 ? '-' : '+', zone);
    case 'Z': AS(t->tm_gmtoff ? "%z" : "UTC");
    case '%': PRINT("%%");
    default: PRINT("%%%c", letter);
    }
}

size_t strftime(char *target, size_t size, const char *format, const struct tm *parts) {
    size_t length = 0;
    for (; *format && length < size; format++) {
        if (*format != '%' || !format[1]) {
            target[length++] = *format;
            continue;
        }
        format += 1 + ((format[1] == 'E' || format[1] == 'O') && format[2]);
        length += convert(target + length, size - length, *format, parts);
    }
    if (length >= size) return 0;
    target[length] = 0;
    return length;
}

char *asctime(const struct tm *parts) {
    static char text[40];
    return parts && strftime(text, sizeof text, "%c\n", parts) ? text : NULL;
}

char *ctime(const time_t *moment) { return asctime(localtime(moment)); }
