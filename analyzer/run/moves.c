/* The extra pass that finds where renumbered levels have gone. baseline/moves.c decides; this file
 * reads the levels for it. */
#include "run/moves.h"

#include "base/path.h"
#include "level/canon.h"
#include "run/parallel.h"

typedef struct {
    Plan *plan;
    Baseline *baseline;
    Inputs inputs;
    Buffer *claims;
    /* For each row, whether the level at its path has another board, once a worker has seen it. */
    uint8_t *whereabouts;
} Search;

enum { UNSEEN, STILL_THERE, REPLACED };

static void note_rows_of_path(const Search *search, const char *path, const Level *level) {
    const Baseline *baseline = search->baseline;
    const BaselineRow *row =
        baseline_rows_of_path(baseline, baseline_path_hash(level->arena, path));
    const uint64_t board = row ? level_board_hash(level) : 0;
    for (; row; row = row->next_of_path)
        search->whereabouts[row - baseline->rows.items] =
            row->board == board ? STILL_THERE : REPLACED;
}

/* An audit's snapshot has no path, and covers every input. */
static void look_at_input(Worker *worker) {
    const Search *search = worker->parallel->context;
    const Input *input = &search->inputs.items[worker->item];
    const Baseline *baseline = search->baseline;
    Slice bytes;
    if (baseline->path && input->folder->baseline != baseline)
        return;
    if (input_read(input, &worker->arena, &worker->reader, &bytes) != 0)
        return; /* The run itself reports this. */
    Request request = input_request(&worker->arena, input, bytes, SEVERITY_NOTE);
    request.uncapped = true;
    const Checked *checked = check_level(&worker->arena, &worker->matcher, &request);
    const char *path = input_path_from(&worker->arena, input, baseline->folder);
    note_rows_of_path(search, path, &checked->level);
    baseline_add_claims(&worker->batch->channels[0], baseline, path, checked);
}

static bool gather(void *context, Batch *batch) {
    const Search *search = context;
    const Buffer *part = &batch->channels[0];
    buffer_add(search->claims, buffer_slice(part));
    search->claims->failed |= part->failed;
    return true;
}

bool row_file_is_gone(const Plan *plan, const Baseline *baseline, const BaselineRow *row) {
    /* A name that is no UTF-8 cannot be looked up from its row, and must not pass for gone. */
    if (strstr(row->fields[COLUMN_PATH], "\xEF\xBF\xBD"))
        return false;
    const char *path = path_absolute(plan->arena, baseline->folder, row->fields[COLUMN_PATH]);
    OsKind kind = OS_UNKNOWN;
    const OsError error = store_kind(plan->store, plan->arena, path, &kind);
    return (error == ENOENT || error == ENOTDIR) &&
           !history_is_left_out(plan->history, plan->arena, path);
}

/* Returns true if the row's level is no longer at the row's path. */
static bool has_left(void *context, const BaselineRow *row) {
    const Search *search = context;
    const uint8_t whereabouts = search->whereabouts[row - search->baseline->rows.items];
    if (whereabouts != UNSEEN)
        return whereabouts == REPLACED;
    if (row_file_is_gone(search->plan, search->baseline, row))
        return true;
    /* The file lies outside the run, so it has not been read yet. */
    Arena *arena = search->plan->arena;
    const char *path = path_absolute(arena, search->baseline->folder, row->fields[COLUMN_PATH]);
    const Input input = {.path = path, .folder = plan_folder_of(search->plan, path)};
    Slice bytes;
    if (input_read(&input, arena, arena_reader(arena), &bytes) != 0)
        return false;
    Level level;
    matcher_restart(search->plan->matcher);
    level_read(&level, arena, &input.folder->settings->dialect, search->plan->matcher, bytes);
    return level_board_hash(&level) != row->board;
}

static void follow(Plan *plan, Baseline *baseline, Inputs inputs, size_t jobs) {
    if (baseline->moves_known || baseline->rows.count == 0)
        return;
    Search search = {.plan = plan,
                     .baseline = baseline,
                     .inputs = inputs,
                     .claims = arena_buffer(plan->arena),
                     .whereabouts = NEW_ARRAY(plan->arena, uint8_t, baseline->rows.count)};
    parallel_run(plan->arena, &(Parallel){.count = inputs.count,
                                          .jobs = jobs,
                                          .context = &search,
                                          .work = look_at_input,
                                          .flush = gather,
                                          .channels = 1});
    const Slice claims = arena_buffer_bytes(plan->arena, search.claims);
    baseline_follow_moves(baseline, plan->arena, claims, has_left, &search);
}

void find_moves(Plan *plan, Baseline *previous, size_t jobs) {
    const size_t count = plan->baselines.count;
    const Inputs inputs = plan_inputs_under_baselines(plan);
    for (size_t i = 0; i < count; i++)
        follow(plan, plan->baselines.items[i], inputs, jobs);
    if (previous)
        follow(plan, previous, plan->inputs, jobs);
}
