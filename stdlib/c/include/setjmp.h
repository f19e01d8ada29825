#pragma once

typedef struct { void *frame; long place; } jmp_buf[1];

#define setjmp(buffer) __builtin_setjmp(buffer)
#define _setjmp setjmp
#define _longjmp longjmp
_Noreturn void longjmp(jmp_buf buffer, int value);
