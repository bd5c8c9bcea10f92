/* Checks every file of a plan, and writes the reports. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "run/parallel.h"
#include "run/progress.h"
#include "run/stream.h"

typedef enum { NO_FIXES, APPLY_FIXES, PRINT_FIXES } FixMode;

typedef struct {
    Plan *plan;
    Lang lang;
    size_t jobs; /* 0 means one for each core. */
    Severity level;
    Severity fail_on; /* SEVERITY_OFF leaves it to each file's settings. */
    bool uncapped, lists_known, shows_skipped;
    FixMode fix_mode;
    Baseline *previous; /* An audit compares with this snapshot, unless it is NULL. */
    VECTOR(Stream *) streams;
    Progress *progress;

    Totals totals;
    bool stopped;
} Run;

enum { MOST_REPORTS = MOST_CHANNELS - 1 };

/* Writes the patches of PRINT_FIXES. */
extern const Recorder patch_recorder;

/* Problems go to standard error. Gives up on the arena if a report cannot be written, or a pattern
 * cannot finish. The streams stay open. */
void run_plan(Run *run);
void run_add_stream(Run *run, Stream *stream);
void run_close_streams(const Run *run);
/* Also judges the rows of files that are gone from the folders that were walked. */
size_t count_stale_rows(const Plan *plan, const Baseline *baseline);

#endif
