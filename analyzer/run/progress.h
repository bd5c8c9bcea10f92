/* A line on a terminal's standard error, once a run has lasted half a second. */
#ifndef RUN_PROGRESS_H
#define RUN_PROGRESS_H

#include "diag/language.h"

typedef struct {
    Lang lang;
    int64_t next_time; /* It is 0 if there is no terminal. */
    bool shown;
} Progress;

Progress progress_start(Lang lang, int64_t start_time);
void progress_show(Progress *progress, size_t done, size_t total);
void progress_clear(Progress *progress);

#endif
