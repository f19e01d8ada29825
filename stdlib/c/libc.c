/* Every C file is linked with this, and so with the whole library. The later parts are finalised first. */

#pragma pxx uses CRuntime
#pragma pxx uses "string.c"
#pragma pxx uses "posix.c"
#pragma pxx uses "stdio.c"
#pragma pxx uses "printf.c"
#pragma pxx uses "scanf.c"
#pragma pxx uses "numbers.c"
#pragma pxx uses "math.c"
#pragma pxx uses "time.c"
#pragma pxx uses "stdlib.c"
#ifdef __linux__
#pragma pxx uses "linux.c"
#endif
