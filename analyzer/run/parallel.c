/* Items are cut into batches. A thread takes the next batch, fills it, and then flushes all that
 * are ready in order, unless another thread is doing so. The batches in flight form a ring, the
 * window, and a thread waits when that is full. */
#include "run/parallel.h"

enum { LARGEST_BATCH = 64, BATCHES_A_JOB = 4, MOST_JOBS = 256 };
/* A thread takes about as long to start as this many files take to check. */
enum { ITEMS_A_THREAD = 16 };

typedef struct {
    const Parallel *parallel;
    OsMonitor *monitor;
    Batch *window;
    size_t window_size, batch_size, batch_count;
    size_t next_to_take, next_to_flush;
    size_t postponed_item;
    bool flushing, stopped, failed;
    Buffer *failure;
} Pool;

void worker_postpone(Worker *worker) {
    worker->batch->postponed = true;
    worker->batch->end = worker->item;
}

static void work_on_item(void *context) {
    Worker *worker = context;
    worker->parallel->work(worker);
}

static void recover(Worker *worker) {
    if (worker->parallel->recover) {
        worker->parallel->recover(worker);
        return;
    }
    worker->batch->failed = worker->batch->stop = true;
    if (worker->arena.failure)
        buffer_text(&worker->batch->failure, worker->arena.failure);
}

/* Returns false if no later batch may be handed on. */
static bool flush_batch(Pool *pool, Batch *batch) {
    const Parallel *parallel = pool->parallel;
    if (batch->failed) {
        pool->failed = true;
        buffer_add(pool->failure, buffer_slice(&batch->failure));
        return false;
    }
    if (parallel->flush && !parallel->flush(parallel->context, batch))
        return false;
    return !batch->stop;
}

/* Each item has a try of its own, so that one file's failure need not cost the others. */
static void fill_batch(const Pool *pool, Worker *worker, size_t index) {
    const Parallel *parallel = pool->parallel;
    Batch *batch = worker->batch = &pool->window[index % pool->window_size];
    batch->totals = (Totals){0};
    arena_reset(&batch->arena);
    const size_t start = parallel->first + index * pool->batch_size;
    batch->end = MIN(start + pool->batch_size, parallel->count);
    for (size_t c = 0; c < parallel->channels; c++)
        batch->channels[c].size = 0;
    for (worker->item = start; worker->item < batch->end && !batch->stop; worker->item++) {
        size_t sizes[MOST_CHANNELS];
        const size_t channels = parallel->channels;
        for (size_t c = 0; c < channels; c++)
            sizes[c] = batch->channels[c].size;
        if (!arena_try(&worker->arena, work_on_item, worker)) {
            for (size_t c = 0; c < channels; c++)
                batch->channels[c].size = sizes[c];
            recover(worker);
        }
        arena_reset(&worker->arena);
    }
}

/* Called with the lock held, which is let go while a batch is written. */
static void flush_ready_batches(Pool *pool) {
    while (!pool->flushing && !pool->stopped &&
           pool->window[pool->next_to_flush % pool->window_size].ready) {
        Batch *batch = &pool->window[pool->next_to_flush % pool->window_size];
        pool->flushing = true;
        os_unlock(pool->monitor);
        const bool go_on = flush_batch(pool, batch);
        os_lock(pool->monitor);
        pool->flushing = batch->ready = false;
        pool->stopped = !go_on || batch->postponed;
        if (go_on && batch->postponed)
            pool->postponed_item = batch->end;
        pool->next_to_flush++;
        os_wake_all(pool->monitor);
    }
}

/* This is each thread's loop. It holds the lock except while it fills or flushes a batch. */
static void serve(void *context) {
    Pool *pool = context;
    Worker worker = {.parallel = pool->parallel};
    os_lock(pool->monitor);
    while (!pool->stopped && pool->next_to_take < pool->batch_count) {
        if (pool->next_to_take == pool->next_to_flush + pool->window_size) {
            os_wait(pool->monitor);
            continue;
        }
        const size_t index = pool->next_to_take++;
        os_unlock(pool->monitor);
        fill_batch(pool, &worker, index);
        os_lock(pool->monitor);
        worker.batch->ready = true;
        flush_ready_batches(pool);
    }
    os_unlock(pool->monitor);
    arena_free(&worker.arena);
    matcher_free(&worker.matcher);
    os_reader_free(&worker.reader);
    buffer_free(&worker.ahead.bytes);
}

/* A few files are done sooner on the calling thread alone. */
static size_t thread_count(const Parallel *parallel) {
    const size_t useful = MIN((parallel->count - parallel->first) / ITEMS_A_THREAD, MOST_JOBS);
    if (useful < 2)
        return 1;
    const size_t wanted = parallel->jobs ? parallel->jobs : os_core_count();
    return MAX(1, MIN(wanted, useful));
}

size_t parallel_run(Arena *arena, const Parallel *parallel) {
    assert(parallel->first <= parallel->count && parallel->channels <= MOST_CHANNELS);
    const size_t jobs = thread_count(parallel);
    const size_t items = parallel->count - parallel->first;
    Pool pool = {.parallel = parallel,
                 .window_size = jobs * BATCHES_A_JOB,
                 .postponed_item = parallel->count,
                 .failure = arena_buffer(arena)};
    pool.batch_size = MIN(items / pool.window_size + 1, LARGEST_BATCH);
    pool.batch_count = (items + pool.batch_size - 1) / pool.batch_size;
    pool.window = NEW_ARRAY(arena, Batch, pool.window_size);
    pool.monitor = os_monitor_new();
    if (!pool.monitor)
        arena_out_of_memory(arena);
    os_run_threads(jobs, serve, &pool);
    os_monitor_free(pool.monitor);
    for (size_t i = 0; i < pool.window_size; i++) {
        arena_free(&pool.window[i].arena);
        buffer_free(&pool.window[i].failure);
        for (size_t c = 0; c < parallel->channels; c++)
            buffer_free(&pool.window[i].channels[c]);
    }
    if (pool.failed && pool.failure->size > 0)
        give_up(arena, "%.*s", (int)pool.failure->size, pool.failure->data);
    if (pool.failed)
        arena_out_of_memory(arena);
    return pool.postponed_item;
}
