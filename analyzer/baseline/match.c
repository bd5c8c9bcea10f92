/* Matches findings to a baseline's rows. */
#include "baseline/baseline.h"

#include "base/path.h"
#include "level/canon.h"
#include "plan/plan.h"

/* Of a path as the CSV spells it. Quotes at its start do not count, since one may be the guard
 * against formulas. */
static uint64_t hash_path(Slice path) {
    while (slice_starts(path, "'"))
        path = slice_after(path, 1);
    return hash_bytes(path);
}

static uint32_t push_front(Arena *arena, HashTable *table, uint64_t key, size_t index) {
    size_t *first = table_slot(arena, table, key);
    const uint32_t next = (uint32_t)*first;
    *first = index + 1;
    return next;
}

void baseline_index(Baseline *baseline, Arena *arena) {
    baseline->moves = moves_new(arena);
    table_reserve(arena, &baseline->by_path, baseline->count);
    table_reserve(arena, &baseline->by_finding, baseline->count);
    table_reserve(arena, &baseline->by_board, baseline->count);
    for (size_t i = baseline->count; i-- > 0;) {
        BaselineRow *row = &baseline->rows[i];
        const uint64_t path = hash_path(slice_of(row->fields[COLUMN_PATH]));
        row->next_of_path = push_front(arena, &baseline->by_path, path, i);
        row->next_of_board =
            push_front(arena, &baseline->by_board, hash_mix(row->board, row->identity), i);
        push_front(arena, &baseline->by_finding, hash_mix(path, row->identity), i);
    }
}

BaselineQuery baseline_query_of_input(const Baseline *baseline, Arena *arena, const Input *input) {
    const char *path =
        path_join(arena, path_relative(arena, baseline->folder, input->folder->absolute),
                  path_name(input->path));
    Slice spelt = slice_of(path);
    if (!text_is_printable_ascii(spelt)) {
        Buffer *buffer = arena_buffer(arena);
        buffer_visible_except(buffer, spelt, "\t\n");
        spelt = arena_buffer_bytes(arena, buffer);
    }
    return (BaselineQuery){.baseline = baseline, .path = path, .path_hash = hash_path(spelt)};
}

void baseline_query_begin(BaselineQuery *query, const Level *level) {
    query->level = level;
    query->has_board = false;
}

uint64_t baseline_query_board(BaselineQuery *query) {
    if (!query->has_board)
        query->board = level_board_hash(query->level);
    query->has_board = true;
    return query->board;
}

const BaselineRow *baseline_find(void *context, uint64_t identity) {
    BaselineQuery *query = context;
    BaselineRow *row =
        baseline_row_at(query->baseline, table_get(&query->baseline->by_finding,
                                                   hash_mix(query->path_hash, identity)));
    if (query->baseline->count > 0 && (!row || row->board != baseline_query_board(query)))
        row = moves_find(query, identity, row);
    if (row)
        row->matched = true;
    return row;
}

void baseline_judge(const BaselineQuery *query, const Checked *checked) {
    const Baseline *baseline = query->baseline;
    for (BaselineRow *row =
             baseline_row_at(baseline, table_get(&baseline->by_path, query->path_hash));
         row; row = baseline_row_at(baseline, row->next_of_path)) {
        row->file_seen = true;
        row->judged = row->matched || checked_rule_ran(checked, row->fields[COLUMN_RULE]);
    }
}

static bool is_gone(const Baseline *baseline, Arena *arena, const BaselineRow *row,
                    const Strings *walked) {
    const char *path =
        walked->count > 0 ? path_absolute(arena, baseline->folder, row->fields[COLUMN_PATH]) : "";
    OsKind kind = OS_UNKNOWN;
    FOR_EACH (const char *const, folder, *walked)
        if (path_is_within(*folder, path))
            return os_kind(path, &kind) == ENOENT;
    return false;
}

size_t baseline_count_stale(const Baseline *baseline, Arena *arena, const Strings *walked) {
    size_t stale = 0;
    for (size_t i = 0; i < baseline->count; i++) {
        BaselineRow *row = &baseline->rows[i];
        if (!row->matched && !row->file_seen && is_gone(baseline, arena, row, walked))
            row->judged = true;
        stale += baseline_row_is_stale(row);
    }
    return stale;
}
