/* Works on items on several threads, and hands the results on in the items' order. Only a few
 * batches are in flight at once, so memory does not grow with the number of items. */
#ifndef RUN_PARALLEL_H
#define RUN_PARALLEL_H

#include "reports/report.h"

enum { MOST_CHANNELS = 24 };

typedef struct {
    Buffer channels[MOST_CHANNELS];
    Totals totals;
    size_t end; /* the item after its last */
    bool stop;  /* no later item may be handed on */
    bool ready;
} Batch;

typedef struct {
    Arena arena; /* reset for each item */
    Matcher matcher;
    OsReader reader;
    Batch *batch;
    size_t item;
    const struct Parallel *parallel;
} Worker;

typedef struct Parallel {
    size_t count, jobs;
    void *context;
    void (*work)(Worker *worker);
    /* After `work` gave up on the arena. What it had written to the channels is gone. */
    void (*recover)(Worker *worker);
    /* One batch at a time. False stops the run. May be NULL. */
    bool (*flush)(void *context, const Batch *batch);
    size_t channels;
} Parallel;

void parallel_run(Arena *arena, const Parallel *parallel);

#endif
