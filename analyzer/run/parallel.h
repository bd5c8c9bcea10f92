/* Works on items on several threads, and hands the results on in the items' order. Only a few
 * batches are in flight at once, so memory does not grow with the number of items. */
#ifndef RUN_PARALLEL_H
#define RUN_PARALLEL_H

#include "reports/report.h"
#include "run/read_ahead.h"

enum { MOST_CHANNELS = 24 };

typedef struct {
    Buffer channels[MOST_CHANNELS];
    Totals totals;
    Arena arena;    /* What `work` puts here lasts until the batch has been flushed. */
    size_t end;     /* This is the item after its last. */
    bool stop;      /* No later item may be handed on. */
    bool postponed; /* See worker_postpone. */
    bool ready;     /* It has been filled, and waits for its turn to be flushed. */
    bool failed;    /* `work` gave up, and there is no `recover`. */
    Buffer failure; /* This is why. It is empty if memory ran out. */
} Batch;

typedef struct {
    Arena arena; /* It is reset for each item. */
    Matcher matcher;
    OsReader reader;
    ReadAhead ahead;
    Batch *batch;
    size_t item;
    const struct Parallel *parallel;
} Worker;

typedef struct Parallel {
    size_t first, count; /* The items are those from `first` up to `count`. */
    size_t jobs;         /* 0 means one for each core. */
    void *context;
    void (*work)(Worker *worker);
    /* It is called after `work` gave up on the arena, and what that wrote to the channels is gone.
     * If it is NULL, the first failure ends the run, and parallel_run gives up with it. */
    void (*recover)(Worker *worker);
    /* One batch at a time. False stops the run. May be NULL. */
    bool (*flush)(void *context, Batch *batch);
    size_t channels;
} Parallel;

/* Returns the item that a worker postponed, or else `count`. */
size_t parallel_run(Arena *arena, const Parallel *parallel);
/* Ends the run before the worker's item, which must have written nothing. The caller can then do
 * what no worker can, and run again from that item. */
void worker_postpone(Worker *worker);

#endif
