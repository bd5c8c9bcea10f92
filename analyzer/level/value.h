/* What a grid's cell holds: a number as itself, or a character as its code made negative. */
#ifndef LEVEL_VALUE_H
#define LEVEL_VALUE_H

#include "base/arena.h"

typedef int16_t Value;
enum { VALUE_NONE = -1, VALUE_INVALID = INT16_MIN, HIGHEST_VALUE = 9999, MAX_COLORS = 6 };
#define LETTER(c) ((Value) - (c))

/* Returns the value as one character, or '\0' for none and for a number above 9. */
static inline char value_character(Value value) {
    if (value < VALUE_NONE)
        return (char)-value;
    return (char)(value >= 0 && value <= 9 ? '0' + value : '\0');
}

#endif
