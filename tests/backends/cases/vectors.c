#include <stdio.h>

int masks(const char *, const char *);
void fills(char *);

int main(void) {
    char text[40] = "";
    fills(text);
    printf("%s %x\n", text, masks("abcaefghijklmnoa", "abxaefghijklmnoy"));
}
