/* Levels are UTF-8 inside the program. These convert at its edge, by the setting `encoding`. */
#ifndef LEVEL_ENCODING_H
#define LEVEL_ENCODING_H

#include "level/dialect.h"

/* Each returns false if the text cannot be converted. */
bool decode_level(Arena *arena, const Dialect *dialect, Slice bytes, Slice *text);
bool encode_level(Arena *arena, const Dialect *dialect, Slice text, Slice *bytes);

#endif
