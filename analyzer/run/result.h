/* All that a run knows of one file. The report formats see only its `report`. */
#ifndef RUN_RESULT_H
#define RUN_RESULT_H

#include "check/fix.h"
#include "plan/plan.h"
#include "reports/report.h"

typedef struct {
    const Input *input;
    Checked *checked;
    FileReport report;
    BaselineMatch known;    /* This is against the file's baseline. */
    BaselineMatch previous; /* This is against the snapshot of an earlier audit. */
    Repair repair;          /* It is set only if the run makes fixes. */
} Result;

/* A writer that needs the whole result. It has `record` in place of its writer's `file`. */
typedef struct {
    Writer writer;
    void (*record)(const Output *output, const Result *result, Buffer *out);
} Recorder;

/* Matches the file to its baseline and to `previous`, either of which may be absent, and marks its
 * findings as known or new. Returns false if a baseline's moves must be found first. */
bool result_match(Result *result, const Baseline *previous);
/* Fills in the report. */
void result_prepare_report(Result *result, Severity fail_on, bool with_known);
void result_count(const Result *result, Totals *totals);

/* Reads and checks one input outside any run, with no baseline. Gives up if it cannot be read. */
Result check_input_alone(Arena *arena, Matcher *matcher, const Input *input, Severity lowest);

#endif
