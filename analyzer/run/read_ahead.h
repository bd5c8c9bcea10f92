/* Reads a few files in a row, before any of them is checked. The system's code and ours then push
 * each other out of the processor's caches less often, which saves about 4% of a run. */
#ifndef RUN_READ_AHEAD_H
#define RUN_READ_AHEAD_H

#include "plan/plan.h"

enum { MOST_FILES_AHEAD = 16 };

typedef struct {
    const Input *first;
    size_t count;
    Buffer bytes;
    size_t starts[MOST_FILES_AHEAD + 1]; /* A file ends where the next one starts. */
    OsError errors[MOST_FILES_AHEAD];
} ReadAhead;

/* Does what input_read does, and may also read the inputs that follow, up to `end`. */
OsError read_ahead(ReadAhead *ahead, const Input *input, const Input *end, Arena *arena,
                   OsReader *reader, Slice *bytes);

#endif
