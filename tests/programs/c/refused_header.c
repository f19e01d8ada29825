#include "absent.h" // refused: absent.h
