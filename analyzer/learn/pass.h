/* One pass of `init` over its files. Threads read and parse them, and the learners then see them
 * one at a time and in order, so that what is learnt does not depend on --jobs. */
#ifndef LEARN_PASS_H
#define LEARN_PASS_H

#include "learn/study.h"

typedef struct {
    Input *input;
    OsError error; /* If it is set, the file could not be read, and the rest is empty. */
    Slice bytes;
    Level level;
} ParsedFile;

/* Parses each of the plan's inputs in the study's dialect. The file lasts only until `visit`
 * returns. */
void pass_over_files(Study *study, void (*visit)(void *context, const ParsedFile *file),
                     void *context);

#endif
