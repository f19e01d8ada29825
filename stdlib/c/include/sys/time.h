#pragma once
#include <time.h>

struct timeval { time_t tv_sec; long tv_usec; };

int gettimeofday(struct timeval *now, void *zone);
int utimes(const char *path, const struct timeval times[2]);
