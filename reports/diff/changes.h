/* What changed in a level, in the designers' terms. Spelling is no change. */
#ifndef REPORTS_DIFF_CHANGES_H
#define REPORTS_DIFF_CHANGES_H

#include "reports/report.h"

typedef struct {
    Strings sentences;
    CellSet marked[MAX_SCREENS]; /* There is one for each screen that both levels have. */
} LevelChanges;

/* Both levels were read in one dialect. Users' own words stand between backticks, and have none. */
__attribute__((returns_nonnull)) LevelChanges *
describe_changes(Arena *arena, Lang lang, const Level *before, const Level *after);
/* "ice 6, collectible X 1"; with LANG_UNSET, "jelly=6 X=1". */
const char *goals_in_words(Arena *arena, const Level *level, Lang lang);
/* Visible, and safe between backticks in Markdown. */
const char *code_text(Arena *arena, const char *visible);

typedef struct {
    const FileReport *before, *after; /* One is NULL for a level that was added or removed. */
    bool renamed, markdown, color;
    bool renumbered; /* Its move is told elsewhere, so it is written only if its findings differ. */
} ChangeReport;

/* False, with nothing written, if nothing changed. */
bool write_change_report(Buffer *out, const ChangeReport *report);

/* For board_changes.c. */
typedef struct {
    Arena *arena;
    Lang lang;
    LevelChanges *changes;
    const char *prefix; /* It names the screen, if there are several. */
} ChangeWriter;

void add_change(const ChangeWriter *writer, const char *format, ...) PRINTF_LIKE(2, 3);
CellSet describe_board_changes(const ChangeWriter *writer, const Dialect *dialect,
                               const Screen *before, const Screen *after);

#endif
