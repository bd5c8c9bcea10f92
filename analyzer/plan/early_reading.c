#include "plan/early_reading.h"

#include "base/path.h"
#include "plan/content_cache.h"

#include <stdatomic.h>

enum {
    ENTRIES_A_THREAD = 1024, /* Fewer are walked in about the time that a thread takes to start. */
    ENTRIES_A_BATCH = 64,
    MOST_THREADS = 16,
    MOST_BYTES = 16 * 1024 * 1024
};

static_assert(ENTRIES_A_THREAD % ENTRIES_A_BATCH == 0, "Only a listing's last batch may be short.");

typedef struct {
    OsEntry entry; /* It is a copy, since a listing moves as it grows. */
    Slice content; /* Its data is NULL until the file is read. */
} EarlyFile;

typedef struct EarlyBatch {
    const Folder *folder;
    const char *path;
    struct EarlyBatch *next;
    size_t count;
    EarlyFile files[];
} EarlyBatch;

typedef struct EarlyReading {
    size_t jobs, entries_offered;
    OsThread *threads[MOST_THREADS];
    size_t thread_count;
    ContentCache *cache;
    OsMonitor *lock; /* It guards the queue, and the threads wait on it. */
    EarlyBatch *first, *last;
    atomic_bool stopped;
} EarlyReading;

/* ---- The reading threads ---- */

typedef struct {
    EarlyReading *early;
    Arena arena;
    Matcher matcher;
    OsReader reader;
} Reader;

static void read_file(Reader *reader, const EarlyBatch *batch, EarlyFile *file) {
    const OsEntry *entry = &file->entry;
    SkipReason reason = SKIPPED_NAME;
    if (entry->kind != OS_FILE ||
        !folder_takes_file(batch->folder, &reader->arena, &reader->matcher, entry->name, &reason))
        return;
    const Input input = {.path = path_join(&reader->arena, batch->path, entry->name),
                         .folder = batch->folder,
                         .listed = OS_FILE};
    Slice bytes;
    if (input_read(&input, &reader->arena, &reader->reader, &bytes) == 0 &&
        !content_cache_add(reader->early->cache, bytes, &file->content))
        reader->early->stopped = true;
}

/* Waits for a batch to read. Returns NULL once the reading has stopped. */
static EarlyBatch *take_batch(EarlyReading *early) {
    os_lock(early->lock);
    while (!early->first && !early->stopped)
        os_wait(early->lock);
    EarlyBatch *batch = early->stopped ? NULL : early->first;
    if (batch)
        early->first = batch->next;
    os_unlock(early->lock);
    return batch;
}

static void read_until_stopped(void *context) {
    Reader *reader = context;
    for (EarlyBatch *batch; (batch = take_batch(reader->early));)
        for (size_t i = 0; i < batch->count && !reader->early->stopped; i++)
            read_file(reader, batch, &batch->files[i]);
}

/* A thread that fails just ends. If a pattern was the cause, the walk meets it too and reports it.
 */
static void run_reader(void *context) {
    Reader reader = {.early = context};
    arena_try(&reader.arena, read_until_stopped, &reader);
    os_reader_free(&reader.reader);
    matcher_free(&reader.matcher);
    arena_free(&reader.arena);
}

/* ---- The walking thread ---- */

static void start_threads(EarlyReading *early) {
    const size_t useful = MIN(early->entries_offered / ENTRIES_A_THREAD, MOST_THREADS);
    if (useful == 0)
        return;
    if (early->jobs == 0)
        early->jobs = os_core_count();
    while (early->thread_count < MIN(useful, early->jobs - 1)) {
        OsThread *thread = os_thread_start(run_reader, early);
        if (!thread)
            return;
        early->threads[early->thread_count++] = thread;
    }
}

static void enqueue(EarlyReading *early, EarlyBatch *batch) {
    os_lock(early->lock);
    if (early->first)
        early->last->next = batch;
    else
        early->first = batch;
    early->last = batch;
    os_wake_all(early->lock);
    os_unlock(early->lock);
    early->entries_offered += batch->count;
}

void listing_offer(Listing *listing, Plan *plan, const Folder *folder) {
    EarlyReading *early = plan->early_reading;
    if (!early || early->stopped)
        return;
    const OsEntries *entries = &listing->entries;
    for (size_t start = listing->batches.count * ENTRIES_A_BATCH; start < entries->count;
         start += ENTRIES_A_BATCH) {
        const size_t count = MIN(entries->count - start, ENTRIES_A_BATCH);
        EarlyBatch *batch = arena_alloc(plan->arena, sizeof *batch + count * sizeof(EarlyFile));
        *batch = (EarlyBatch){.folder = folder, .path = listing->path, .count = count};
        for (size_t i = 0; i < count; i++)
            batch->files[i] = (EarlyFile){.entry = entries->items[start + i]};
        PUSH(plan->arena, listing->batches, batch);
        enqueue(early, batch);
    }
    start_threads(early);
}

OsError listing_read(Listing *listing, Plan *plan) {
    if (!plan->early_reading)
        return store_list_folder(plan->store, plan->arena,
                                 plan->store ? listing->absolute : listing->path,
                                 &listing->entries);
    OsListing *source = NULL;
    OsError error = os_listing_open(plan->arena, listing->path, &source);
    while (!error) {
        const size_t before = listing->entries.count;
        error = os_listing_read(source, plan->arena, ENTRIES_A_THREAD, &listing->entries);
        if (error || listing->entries.count - before < ENTRIES_A_THREAD)
            break;
        /* Its settings file may be listed last, so plan_folder has to look for it by name. */
        listing_offer(listing, plan, plan_folder(plan, listing->absolute));
    }
    return error;
}

const Slice *listing_content(const Listing *listing, size_t index) {
    if (index / ENTRIES_A_BATCH >= listing->batches.count)
        return NULL;
    return &listing->batches.items[index / ENTRIES_A_BATCH]->files[index % ENTRIES_A_BATCH].content;
}

static void stop_threads(EarlyReading *early) {
    os_lock(early->lock);
    early->stopped = true;
    os_wake_all(early->lock);
    os_unlock(early->lock);
    for (size_t i = 0; i < early->thread_count; i++)
        os_thread_join(early->threads[i]);
}

void plan_while_reading(Plan *plan, size_t jobs, void (*add_paths)(void *context), void *context) {
    assert(!plan->store && !plan->early_reading);
    if (jobs == 1) {
        add_paths(context);
        return;
    }
    EarlyReading early = {.jobs = jobs, .cache = content_cache_new(plan->arena, MOST_BYTES)};
    early.lock = os_monitor_new();
    if (!early.lock)
        arena_out_of_memory(plan->arena);

    /* The threads use the plan's memory, so they must end before a failure is passed on. */
    plan->early_reading = &early;
    const bool finished = arena_try(plan->arena, add_paths, context);
    plan->early_reading = NULL;
    stop_threads(&early);
    os_monitor_free(early.lock);
    if (!finished)
        arena_fail_again(plan->arena);

    FOR_EACH (Input, input, plan->inputs)
        if (input->content && !input->content->data)
            input->content = NULL;
}
