/* Follows levels that were renumbered. Each row whose level has left its path is given to one file
 * of the run that now has that board and that finding, in the order of their paths. So a rename
 * excuses one file, and never a copy as well.
 *
 * This reads files again, so it is done only when a finding has no row of its own path and board,
 * and then once for each board. */
#include "plan/plan.h"

#include "base/path.h"
#include "level/canon.h"

typedef struct {
    uint64_t path_hash;
    size_t next; /* the next holder of the same board and finding, plus one */
} Holder;

struct Moves {
    OsMonitor *lock;
    Arena arena, scratch;
    Matcher matcher;
    OsReader reader;
    bool counted, broken;
    VECTOR(Holder) holders;
    HashTable first_holder; /* by board and finding */
    HashTable heirs;        /* from a path and a finding to a row, plus one */
};

static void release(void *resource) {
    struct Moves *moves = resource;
    arena_free(&moves->arena);
    arena_free(&moves->scratch);
    matcher_free(&moves->matcher);
    os_reader_free(&moves->reader);
    if (moves->lock)
        os_monitor_free(moves->lock);
}

struct Moves *moves_new(Arena *arena) {
    struct Moves *moves = NEW(arena, struct Moves);
    arena_defer(arena, release, moves);
    moves->lock = os_monitor_new();
    if (!moves->lock)
        arena_out_of_memory(arena);
    return moves;
}

static void note_holder(const Baseline *baseline, const Input *input, Slice bytes) {
    struct Moves *moves = baseline->moves;
    Request request = input_request(&moves->scratch, input, bytes, SEVERITY_NOTE);
    request.uncapped = true;
    const Checked *checked = check_level(&moves->scratch, &moves->matcher, &request);
    if (checked->sink.findings.count == 0)
        return;
    const uint64_t board = level_board_hash(&checked->level);
    const uint64_t path_hash = baseline_query_of_input(baseline, &moves->scratch, input).path_hash;
    FOR_EACH (const Finding, finding, checked->sink.findings) {
        size_t *first =
            table_slot(&moves->arena, &moves->first_holder, hash_mix(board, finding->identity));
        PUSH(&moves->arena, moves->holders, (Holder){path_hash, *first});
        *first = moves->holders.count;
    }
}

static void count_holders(const Baseline *baseline) {
    struct Moves *moves = baseline->moves;
    for (size_t i = baseline->plan->inputs.count; i-- > 0; arena_reset(&moves->scratch)) {
        const Input *input = &baseline->plan->inputs.items[i];
        Slice bytes;
        if ((!baseline->path || input->folder->baseline == baseline) &&
            input_read(input, &moves->reader, &bytes) == 0)
            note_holder(baseline, input, bytes);
    }
    moves->counted = true;
}

static bool level_has_left(const BaselineQuery *query, const BaselineRow *row) {
    const Baseline *baseline = query->baseline;
    struct Moves *moves = baseline->moves;
    arena_reset(&moves->scratch);
    const char *path = row->fields[COLUMN_PATH];
    const OsError error =
        store_read(&baseline->plan->store, path_absolute(&moves->scratch, baseline->folder, path),
                   MAX_FILE_SIZE + 1, &moves->reader.bytes);
    if (error == ENOMEM)
        arena_out_of_memory(&moves->scratch);
    /* A name that is no UTF-8 cannot be looked up from its row, and must not pass for gone. */
    if (error)
        return error == ENOENT && !strstr(path, "\xEF\xBF\xBD");
    Level level;
    matcher_restart(&moves->matcher);
    level_read(&level, &moves->scratch, query->level->dialect, &moves->matcher,
               buffer_slice(&moves->reader.bytes));
    return level_board_hash(&level) != row->board;
}

typedef struct {
    const BaselineQuery *query;
    BaselineRow *first;
} Settling;

static bool has_own_row(const Baseline *baseline, const Holder *holder, const BaselineRow *like) {
    const BaselineRow *own = baseline_row_at(
        baseline, table_get(&baseline->by_finding, hash_mix(holder->path_hash, like->identity)));
    return own && own->board == like->board;
}

static void find_heirs(void *context) {
    const Settling *settling = context;
    const Baseline *baseline = settling->query->baseline;
    struct Moves *moves = baseline->moves;
    size_t holder = SIZE_MAX;
    for (BaselineRow *row = settling->first; row;
         row = baseline_row_at(baseline, row->next_of_board)) {
        if (!level_has_left(settling->query, row))
            continue;
        if (!moves->counted)
            count_holders(baseline);
        holder = holder == SIZE_MAX
                     ? table_get(&moves->first_holder, hash_mix(row->board, row->identity))
                     : holder;
        while (holder && has_own_row(baseline, &moves->holders.items[holder - 1], row))
            holder = moves->holders.items[holder - 1].next;
        if (!holder)
            return;
        *table_slot(&moves->arena, &moves->heirs,
                    hash_mix(moves->holders.items[holder - 1].path_hash, row->identity)) =
            (size_t)(row - baseline->rows) + 1;
        row->inherited = true;
        holder = moves->holders.items[holder - 1].next;
    }
}

static void find_heirs_in_both_arenas(void *context) {
    struct Moves *moves = ((const Settling *)context)->query->baseline->moves;
    moves->scratch.on_failure = moves->arena.on_failure;
    find_heirs(context);
}

static void settle(const BaselineQuery *query, uint64_t board, uint64_t identity) {
    const Baseline *baseline = query->baseline;
    Settling settling = {query, baseline_row_at(baseline, table_get(&baseline->by_board,
                                                                    hash_mix(board, identity)))};
    if (!settling.first || settling.first->settled || baseline->moves->broken)
        return;
    settling.first->settled = true;
    baseline->moves->broken =
        !arena_try(&baseline->moves->arena, find_heirs_in_both_arenas, &settling);
}

BaselineRow *moves_find(BaselineQuery *query, uint64_t identity, BaselineRow *own) {
    const Baseline *baseline = query->baseline;
    const uint64_t board = baseline_query_board(query);
    if (!own && !table_get(&baseline->by_board, hash_mix(board, identity)))
        return NULL;
    os_lock(baseline->moves->lock);
    settle(query, board, identity);
    BaselineRow *row = baseline_row_at(
        baseline, table_get(&baseline->moves->heirs, hash_mix(query->path_hash, identity)));
    if (!row && own)
        settle(query, own->board, identity);
    /* With no heir elsewhere, the level was only edited. */
    row = row ? row : own && !own->inherited ? own : NULL;
    const bool broken = baseline->moves->broken;
    os_unlock(baseline->moves->lock);
    if (broken && baseline->moves->scratch.failure)
        give_up(query->level->arena, "%s", baseline->moves->scratch.failure);
    if (broken)
        arena_out_of_memory(query->level->arena);
    return row;
}
