/* Known findings. A row matches by path and by what the finding is about, or, once its level has
 * left that path, by the level's board. So lines may move and levels may be renumbered, but a copy
 * of a faulty level is new. */
#ifndef BASELINE_BASELINE_H
#define BASELINE_BASELINE_H

#include "reports/report.h"

#include <stdatomic.h>

enum { MAX_BASELINE_SIZE = 256 * 1024 * 1024 };

typedef struct BaselineRow {
    const char *const *fields; /* in the order of BaselineColumn, and then the user's own */
    uint64_t identity, board;
    uint32_t next_of_path, next_of_board; /* a row's index plus one */

    /* What the run has found out. Each is only ever set to one value, so threads cannot disagree.
     */
    atomic_bool matched, file_seen;
    atomic_bool judged;      /* its rule ran on its file */
    bool settled, inherited; /* baseline_moves.c keeps these, under its lock */
} BaselineRow;

typedef enum {
    COLUMN_PATH,
    COLUMN_RULE,
    COLUMN_MESSAGE,
    COLUMN_REASON,
    COLUMN_FINDING,
    COLUMN_BOARD,
    BASELINE_COLUMNS
} BaselineColumn;
extern const char *const baseline_columns[BASELINE_COLUMNS];

typedef struct {
    const char *path;   /* absolute; NULL for an audit's snapshot */
    const char *folder; /* the rows' paths are from here */
    const struct Plan *plan;
    struct Moves *moves;
    Strings own_columns;
    BaselineRow *rows;
    size_t count;
    HashTable by_path, by_finding, by_board;
} Baseline;

/* Gives up on the arena if the bytes are no baseline. No bytes at all are an empty one. */
void baseline_parse(Baseline *baseline, Arena *arena, Lang lang, const char *name, Slice bytes);
void baseline_index(Baseline *baseline, Arena *arena);

/* One file's questions to a baseline. */
typedef struct BaselineQuery {
    const Baseline *baseline;
    const char *path; /* from the baseline's folder */
    uint64_t path_hash;
    const Level *level;
    uint64_t board;
    bool has_board;
} BaselineQuery;

BaselineQuery baseline_query_of_input(const Baseline *baseline, Arena *arena,
                                      const struct Input *input);
void baseline_query_begin(BaselineQuery *query, const Level *level);
uint64_t baseline_query_board(BaselineQuery *query);
const BaselineRow *baseline_find(void *context, uint64_t identity);
/* Marks the file's rows as judged, if their rule ran. */
void baseline_judge(const BaselineQuery *query, const struct Checked *checked);
/* Also judges the rows of files that are gone from the `walked` folders. Returns the stale rows. */
size_t baseline_count_stale(const Baseline *baseline, Arena *arena, const Strings *walked);

struct Moves *moves_new(Arena *arena);
/* The row for a finding that has none of its own path and board. `own` is that of its path, or
 * NULL. */
BaselineRow *moves_find(BaselineQuery *query, uint64_t identity, BaselineRow *own);

static inline BaselineRow *baseline_row_at(const Baseline *baseline, size_t index_plus_one) {
    return index_plus_one ? &baseline->rows[index_plus_one - 1] : NULL;
}

static inline bool baseline_row_is_stale(const BaselineRow *row) {
    return row->judged && !row->matched;
}

void baseline_write_header(Buffer *out, const Baseline *baseline);
void baseline_write_finding(Buffer *out, BaselineQuery *query, const Finding *finding,
                            const BaselineRow *old);

/* The state of baseline_writer. */
typedef struct {
    const Baseline *baseline;
    Severity lowest_admitted; /* SEVERITY_NEVER prunes, and admits nothing */
    size_t rows_written;
} BaselineUpdate;

extern const Writer baseline_writer;

#endif
