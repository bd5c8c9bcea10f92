/* The tables by which a baseline's rows are found. */
#include "baseline/baseline.h"

/* Quotes at the start do not count, since one of them may be the guard against formulas. */
static uint64_t hash_spelt_path(Slice path) {
    while (slice_starts(path, "'"))
        path = slice_after(path, 1);
    return hash_bytes(path);
}

/* The path is hashed as the file spells it, with hidden characters written out. */
uint64_t baseline_path_hash(Arena *arena, const char *path) {
    if (text_is_printable_ascii(slice_of(path)))
        return hash_spelt_path(slice_of(path));
    Buffer *spelt = arena_buffer(arena);
    buffer_visible_except(spelt, slice_of(path), "\t\n");
    return hash_spelt_path(arena_buffer_bytes(arena, spelt));
}

static BaselineRow *row_at(const Baseline *baseline, size_t index_plus_one) {
    return index_plus_one ? &baseline->rows.items[index_plus_one - 1] : NULL;
}

BaselineRow *baseline_rows_of_path(const Baseline *baseline, uint64_t path_hash) {
    return row_at(baseline, table_get(&baseline->by_path, path_hash));
}

BaselineRow *baseline_rows_of_finding(const Baseline *baseline, uint64_t path_hash,
                                      uint64_t identity) {
    return row_at(baseline, table_get(&baseline->by_finding, hash_mix(path_hash, identity)));
}

BaselineRow *baseline_rows_of_board(const Baseline *baseline, uint64_t board, uint64_t identity) {
    return row_at(baseline, table_get(&baseline->by_board, hash_mix(board, identity)));
}

/* Makes the row the first of a chain, and returns the one that was first before. */
static BaselineRow *push_front(Baseline *baseline, Arena *arena, HashTable *table, uint64_t key,
                               size_t index) {
    size_t *first = table_slot(arena, table, key);
    BaselineRow *next = row_at(baseline, *first);
    *first = index + 1;
    return next;
}

static const char *join_notes(Arena *arena, const char *first, const char *second) {
    if (*first == '\0')
        return second;
    if (*second == '\0' || strcmp(first, second) == 0)
        return first;
    return arena_format(arena, "%s; %s", first, second);
}

/* Nobody's notes are lost, and the wider of two acceptances is kept. */
static void merge_row(const Baseline *baseline, Arena *arena, BaselineRow *kept,
                      const BaselineRow *equal) {
    for (size_t i = 0; i < BASELINE_COLUMNS + baseline->own_columns.count; i++)
        if (i == COLUMN_REASON || i >= BASELINE_COLUMNS)
            kept->fields[i] = join_notes(arena, kept->fields[i], equal->fields[i]);
    if (acceptance_covers(&equal->accepted, &kept->accepted) &&
        equal->accepted.severity != SEVERITY_OFF)
        kept->accepted = equal->accepted;
}

/* Two branches may each have added the same row, and a merge then keeps both. */
static void merge_equal_rows(Baseline *baseline, Arena *arena) {
    HashTable seen = {0};
    table_reserve(arena, &seen, baseline->rows.count);
    size_t kept = 0;
    FOR_EACH (BaselineRow, row, baseline->rows) {
        row->path_hash = hash_spelt_path(slice_of(row->fields[COLUMN_PATH]));
        const uint64_t key = hash_mix(hash_mix(row->path_hash, row->identity), row->board);
        size_t *first = table_slot(arena, &seen, key);
        if (*first) {
            merge_row(baseline, arena, row_at(baseline, *first), row);
            continue;
        }
        baseline->rows.items[kept++] = *row;
        *first = kept;
    }
    baseline->rows.count = kept;
}

void baseline_index(Baseline *baseline, Arena *arena) {
    merge_equal_rows(baseline, arena);
    table_reserve(arena, &baseline->by_path, baseline->rows.count);
    table_reserve(arena, &baseline->by_finding, baseline->rows.count);
    table_reserve(arena, &baseline->by_board, baseline->rows.count);
    /* Going backwards leaves each chain in the order of the file. */
    for (size_t i = baseline->rows.count; i-- > 0;) {
        BaselineRow *row = &baseline->rows.items[i];
        row->next_of_path = push_front(baseline, arena, &baseline->by_path, row->path_hash, i);
        row->next_of_finding = push_front(baseline, arena, &baseline->by_finding,
                                          hash_mix(row->path_hash, row->identity), i);
        row->next_of_board = push_front(baseline, arena, &baseline->by_board,
                                        hash_mix(row->board, row->identity), i);
    }
}
