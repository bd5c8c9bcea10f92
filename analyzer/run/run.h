/* Checks every file of a plan, and writes the reports. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "plan/plan.h"
#include "run/parallel.h"
#include "run/progress.h"
#include "run/stream.h"

typedef enum { NO_FIXES, APPLY_FIXES, PRINT_FIXES } FixMode;

typedef struct {
    const Plan *plan;
    Lang lang;
    size_t jobs; /* 0 for one a core */
    Severity level;
    Severity fail_on; /* SEVERITY_OFF leaves it to each file's settings */
    bool uncapped, lists_known;
    FixMode fix_mode;
    VECTOR(Stream *) streams;
    Progress *progress;

    Totals totals;
    bool stopped;
} Run;

enum { MOST_REPORTS = MOST_CHANNELS - 1 };

/* Writes the patches of PRINT_FIXES. */
extern const Writer patch_writer;

/* Problems go to standard error. Gives up on the arena if a report cannot be written, or a pattern
 * cannot finish. The streams stay open. */
void run_plan(Run *run);
void run_close_streams(const Run *run);
/* Reads and checks one input outside any run, with no baseline. Gives up if it cannot be read. */
FileReport check_input_alone(Arena *arena, Matcher *matcher, const Input *input,
                             Severity lowest_shown);

#endif
