/* Applies the safe fixes to one file's bytes, until none is left. */
#ifndef CHECK_FIX_H
#define CHECK_FIX_H

#include "check/check.h"

typedef struct Repair {
    Slice before, after; /* These are UTF-8, whatever the file's encoding is. */
    Slice fixed_bytes;   /* This is `after` in the file's encoding. */
    /* For each of Git's lines in `before`, and for its end: where that place is in `after`. */
    VECTOR(uint32_t) line_starts;
} Repair;

/* Returns the result for the fixed bytes, which is `checked` itself if there is nothing to fix. */
Checked *fix_level(Checked *checked, Repair *repair);
/* A patch for `git apply`. For a terminal, control characters are spelt out. */
void write_patch(Buffer *out, Arena *arena, const char *path, const Repair *repair,
                 bool for_terminal);

#endif
