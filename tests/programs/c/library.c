#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int descending(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }

int main(void) {
    printf("[%5d|%-5d|%05d|%+d|%#x|%#o|%.3s|%c|%%]\n", 42, 42, -42, 7, 255, 8, "abcdef", 'q');
    printf("[%.17g|%e|%g|%g|%10.3f|%.0f|%a]\n", 0.1, 12345.678, 1e-5, 1e21, -2.0005, 2.5, 0.75);
    char buffer[8], word[8], *end;
    printf("%d %s\n", snprintf(buffer, sizeof buffer, "%s-%d", "long", 12345), buffer);
    int number, read;
    double real;
    read = sscanf(" 0x1f, 2.5e2 abc;", "%i,%lf %7[a-z]", &number, &real, word);
    printf("%d %d %g %s\n", read, number, real, word);
    long long large = strtoll("99999999999999999999x", &end, 10);
    printf("%lld %d %s\n", large, errno == ERANGE, end);
    int values[] = { 3, 9, -1, 4 };
    qsort(values, 4, sizeof *values, descending);
    printf("%d %d %d\n", values[0], values[3], toupper('a') + !!isspace('\v'));
    printf("%.12f %.12f %g %g\n", sin(1), pow(2, 0.5), fmod(-7, 3), floor(-0.5));
    time_t leap_day = 951782400;
    char date[40];
    strftime(date, sizeof date, "%Y-%m-%d %a %j", gmtime(&leap_day));
    puts(date);
    FILE *file = fopen("notes.txt", "w+");
    fputs("one\ntwo\n", file);
    fseek(file, 4, SEEK_SET);
    printf("%s", fgets(buffer, sizeof buffer, file));
    fclose(file);
    printf("%d", remove("notes.txt"));
    file = fopen("notes.txt", "r");
    printf(" %d %s\n", file == NULL, strerror(errno));
}
