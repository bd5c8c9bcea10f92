/* Reads every level on several threads, but shows them to the learners one at a time and in order.
 * So learners need no locks, and learn the same with any number of threads. */
#include "learn/pass.h"

#include "run/parallel.h"

typedef struct {
    Study *study;
    void (*visit)(void *context, const ParsedFile *file);
    void *context;
    Batch *batch; /* This one is being visited. */
    bool failed;
} Pass;

/* The batch's one channel holds a pointer to each of its files. */
static void parse_into_batch(void *context) {
    Worker *worker = context;
    const Pass *pass = worker->parallel->context;
    Arena *arena = &worker->batch->arena;
    ParsedFile *file = NEW(arena, ParsedFile);
    file->input = &pass->study->plan->inputs.items[worker->item];
    file->error = input_read(file->input, arena, &worker->reader, &file->bytes);
    if (file->error)
        file->bytes = NO_TEXT;
    else if (!file->input->content)
        file->bytes = arena_copy(arena, file->bytes);
    matcher_restart(&worker->matcher);
    level_read(&file->level, arena, pass->study->dialect, &worker->matcher, file->bytes);
    require_patterns_finished(&worker->matcher, arena, pass->study->lang);
    buffer_add(&worker->batch->channels[0], (Slice){(const char *)&file, sizeof file});
}

/* A level must last until it has been visited, so it is parsed in the batch's arena. */
static void parse(Worker *worker) {
    if (arena_try(&worker->batch->arena, parse_into_batch, worker))
        return;
    worker->arena.failure = worker->batch->arena.failure;
    arena_fail_again(&worker->arena);
}

static void visit_files(void *context) {
    const Pass *pass = context;
    Slice pointers = arena_buffer_bytes(&pass->batch->arena, &pass->batch->channels[0]);
    for (const ParsedFile *file = NULL; pointers.size > 0;
         pointers = slice_after(pointers, sizeof file)) {
        memcpy(&file, pointers.data, sizeof file);
        pass->study->file++;
        pass->visit(pass->context, file);
    }
}

/* A visit may allocate from the study's arena and from its file's, so both must be able to fail.
 * Every failure ends up as the study's, since the batch's arena does not outlast the pass. */
static void visit_batch(void *context) {
    Pass *pass = context;
    Arena *arena = &pass->batch->arena;
    if (arena_try(arena, visit_files, pass))
        return;
    if (arena->failure)
        give_up(pass->study->arena, "%s", arena->failure);
    arena_out_of_memory(pass->study->arena);
}

static bool flush(void *context, Batch *batch) {
    Pass *pass = context;
    Study *study = pass->study;
    pass->batch = batch;
    pass->failed = !arena_try(study->arena, visit_batch, pass);
    progress_show(study->progress, batch->end, study->plan->inputs.count);
    return !pass->failed;
}

void pass_over_files(Study *study, void (*visit)(void *context, const ParsedFile *file),
                     void *context) {
    Pass pass = {.study = study, .visit = visit, .context = context};
    parallel_run(study->arena, &(Parallel){.count = study->plan->inputs.count,
                                           .jobs = study->jobs,
                                           .context = &pass,
                                           .work = parse,
                                           .flush = flush,
                                           .channels = 1});
    if (pass.failed)
        arena_fail_again(study->arena);
}
