/* Matches findings to a baseline's rows. */
#include "engine/baseline.h"

#include "base/path.h"
#include "engine/check.h"
#include "level/canon.h"

enum { MOVE_UNKNOWN, MOVE_NONE, MOVE_FIRST_ROW };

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

BaselineQuery baseline_query(const Baseline *baseline, Arena *arena, const char *path) {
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

static BaselineRow *row_at(const Baseline *baseline, size_t index_plus_one) {
    return index_plus_one ? &baseline->rows[index_plus_one - 1] : NULL;
}

typedef struct {
    const BaselineQuery *query;
    const BaselineRow *row;
    Arena arena;
    bool has_left;
} Visit;

static void visit_old_path(void *context) {
    Visit *visit = context;
    const Baseline *baseline = visit->query->baseline;
    const Level *asking = visit->query->level;
    Buffer *bytes = arena_buffer(&visit->arena);
    const OsError error =
        store_read(baseline->store,
                   path_absolute(&visit->arena, baseline->folder, visit->row->fields[COLUMN_PATH]),
                   MAX_FILE_SIZE + 1, bytes);
    /* A name that is no UTF-8 cannot be looked up from its row, and must not pass for gone. */
    visit->has_left = error == ENOENT && !strstr(visit->row->fields[COLUMN_PATH], "\xEF\xBF\xBD");
    if (error)
        return;
    Level level;
    level_read(&level, &visit->arena, asking->dialect, asking->matcher, buffer_slice(bytes));
    visit->has_left = level_board_hash(&level) != visit->row->board;
}

static bool level_has_left(const BaselineQuery *query, const BaselineRow *row) {
    Visit visit = {.query = query, .row = row};
    const bool done = arena_try(&visit.arena, visit_old_path, &visit);
    arena_free(&visit.arena);
    if (!done)
        arena_out_of_memory(query->level->arena);
    return visit.has_left;
}

/* Equal boards cannot be told apart, so all the rows that one of them has left count as matched. */
static BaselineRow *find_moved(BaselineQuery *query, uint64_t identity) {
    const Baseline *baseline = query->baseline;
    BaselineRow *first = row_at(
        baseline, table_get(&baseline->by_board, hash_mix(baseline_query_board(query), identity)));
    if (!first)
        return NULL;
    uint32_t moved = first->moved;
    if (moved == MOVE_UNKNOWN) {
        moved = MOVE_NONE;
        for (BaselineRow *row = first; row; row = row_at(baseline, row->next_of_board)) {
            if (!level_has_left(query, row))
                continue;
            row->matched = true;
            moved = moved == MOVE_NONE ? (uint32_t)(row - baseline->rows) + MOVE_FIRST_ROW : moved;
        }
        first->moved = moved;
    }
    return moved == MOVE_NONE ? NULL : &baseline->rows[moved - MOVE_FIRST_ROW];
}

const BaselineRow *baseline_find(void *context, uint64_t identity) {
    BaselineQuery *query = context;
    BaselineRow *row = row_at(query->baseline, table_get(&query->baseline->by_finding,
                                                         hash_mix(query->path_hash, identity)));
    /* If two levels with the same fault swap names, each takes its own reason along. */
    BaselineRow *moved =
        row && (!query->follows_reasons || row->board == baseline_query_board(query))
            ? NULL
            : find_moved(query, identity);
    row = moved ? moved : row;
    if (row)
        row->matched = true;
    return row;
}

void baseline_judge(const BaselineQuery *query, const Checked *checked) {
    const Baseline *baseline = query->baseline;
    for (BaselineRow *row = row_at(baseline, table_get(&baseline->by_path, query->path_hash)); row;
         row = row_at(baseline, row->next_of_path)) {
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
