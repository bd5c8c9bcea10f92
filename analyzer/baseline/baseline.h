/* Known findings. A row matches by path and by what the finding is about, or, once its level has
 * left that path, by the level's board. So lines may move and levels may be renumbered, but a copy
 * of a faulty level is new. An audit's snapshot has the same form. */
#ifndef BASELINE_BASELINE_H
#define BASELINE_BASELINE_H

#include "baseline/acceptance.h"
#include "check/check.h"

#include <stdatomic.h>

enum { MAX_BASELINE_SIZE = 256 * 1024 * 1024, KEY_DIGITS = 16 };

typedef enum {
    COLUMN_PATH,
    COLUMN_RULE,
    COLUMN_MESSAGE,
    COLUMN_REASON,
    COLUMN_FINDING,
    COLUMN_BOARD,
    COLUMN_ACCEPTED,
    BASELINE_COLUMNS
} BaselineColumn;

extern const char *const baseline_columns[BASELINE_COLUMNS];

typedef struct BaselineRow {
    const char **fields; /* They are in the order of BaselineColumn, and then the user's own. */
    uint64_t path_hash, identity, board;
    Acceptance accepted;
    /* These chain the rows that share a key of the baseline's tables. */
    struct BaselineRow *next_of_path, *next_of_finding, *next_of_board;

    /* This is what the run has found out. Each is only ever set, so threads cannot disagree. */
    atomic_bool matched;   /* Its fault is still there, even if it has grown worse. */
    atomic_bool file_seen; /* The run has checked the file at its path. */
    atomic_bool judged;    /* Its rule really ran on that file, or the file is gone. */
    bool moved;            /* Its level now lies at another path. */
} BaselineRow;

typedef struct {
    const char *path;   /* It is absolute, or NULL for an audit's snapshot. */
    const char *folder; /* The rows' paths are from here. */
    Slice bytes;        /* This is the file as it was read. */
    bool exists;

    Strings titles; /* These lines stand above the header. */
    Strings own_columns;
    VECTOR(BaselineRow) rows;
    /* Each gives the index of a chain's first row, plus one. */
    HashTable by_path, by_finding, by_board;

    bool moves_known;
    HashTable moves; /* This leads from a level's new path and a finding to the row that follows. */
} Baseline;

/* ---- Reading ---- */

/* Gives up on the arena if the bytes are no baseline. No bytes at all are an empty one. */
void baseline_parse(Baseline *baseline, Arena *arena, Lang lang, const char *name, Slice bytes);
/* Builds the tables, and merges equal rows as a Git merge leaves them. */
void baseline_index(Baseline *baseline, Arena *arena);
/* The hash of a path from the baseline's folder. */
uint64_t baseline_path_hash(Arena *arena, const char *path);

/* These give the first row of a chain, or NULL. */
BaselineRow *baseline_rows_of_path(const Baseline *baseline, uint64_t path_hash);
BaselineRow *baseline_rows_of_finding(const Baseline *baseline, uint64_t path_hash,
                                      uint64_t identity);
BaselineRow *baseline_rows_of_board(const Baseline *baseline, uint64_t board, uint64_t identity);

/* ---- Matching ---- */

/* One checked file against one baseline. */
typedef struct {
    const Baseline *baseline; /* It is NULL if the file has none. */
    const char *path;         /* The path is from the baseline's folder. */
    uint64_t board;           /* It is set only if the file has findings. */
    const BaselineRow **rows; /* Each finding has its row here, or NULL. */
} BaselineMatch;

/* Finds each finding's row, and notes on the file's rows what this check has shown. Returns false
 * if the answer depends on where levels have moved, and that is not known yet. */
bool baseline_match(BaselineMatch *match, const Baseline *baseline, const char *path,
                    const Checked *checked);

/* Returns true if the finding at this index has a row, and is no worse than what was accepted. */
bool baseline_hides(const BaselineMatch *match, const Checked *checked, size_t index);

/* Matches as baseline_match does, and then sets each finding's `known` and `reason`. */
bool baseline_mark_known(BaselineMatch *match, const Baseline *baseline, const char *path,
                         Checked *checked);

static inline bool baseline_row_is_stale(const BaselineRow *row) {
    return row->judged && !row->matched && !row->moved;
}

/* ---- Following levels that were renumbered ---- */

/* A finding that a file has, on a board for which the baseline knows it under another path. */
typedef struct {
    uint64_t path_hash, board, identity;
} Claim;

/* Adds the file's claims to a buffer. */
void baseline_add_claims(Buffer *claims, const Baseline *baseline, const char *path,
                         const Checked *checked);
/* The claims are in the order of their paths. `has_left` says whether a row's level is no longer
 * at the row's path. Each such row goes to one claim, so a rename never excuses a copy as well. */
void baseline_follow_moves(Baseline *baseline, Arena *arena, Slice claims,
                           bool (*has_left)(void *context, const BaselineRow *row), void *context);

/* ---- Writing ---- */

void baseline_write_header(Buffer *out, const Baseline *baseline);
/* `old` is the finding's row, whose reason and own columns are kept, or NULL. */
void baseline_write_finding(Buffer *out, Arena *arena, const BaselineMatch *match,
                            const Finding *finding, const BaselineRow *old);

/* What a write may add to a baseline. */
typedef struct {
    Severity lowest; /* SEVERITY_NEVER admits nothing, and so only prunes. */
    /* If this is set, each finding that is admitted gets the reason, and is counted. */
    const char *reason;
    atomic_size_t *count;
    const char *only_path; /* If it is set, no other file's findings are admitted. */
} Admission;

/* Adds the rows for one file to `held`. */
void baseline_hold_rows(Buffer *held, const BaselineMatch *match, const Checked *checked,
                        const Admission *admission);
/* Writes the whole file: the held rows, and those that the run says nothing about. Returns their
 * number. */
size_t baseline_write(Buffer *out, Arena *arena, const Baseline *baseline, Buffer *held);
/* The row's reason and what its own columns hold, or "" if nobody wrote anything. */
const char *baseline_row_notes(Arena *arena, const Baseline *baseline, const BaselineRow *row);

#endif
