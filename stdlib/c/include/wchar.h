/* Of the wide functions there are only these. */
#pragma once
#include <stddef.h>

typedef unsigned wint_t;

#define WEOF ((wint_t)-1)

size_t wcslen(const wchar_t *s);
int wcscmp(const wchar_t *a, const wchar_t *b);
