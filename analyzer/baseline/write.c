/* Writes a baseline again: this run's findings, and the rows that this run says nothing about. */
#include "baseline/baseline.h"

#include "base/csv_fields.h"
#include "base/path.h"
#include "base/records.h"

#include <stdlib.h>

void baseline_write_header(Buffer *out, const Baseline *baseline) {
    buffer_text(out, BYTE_ORDER_MARK);
    FOR_EACH (const char *const, title, baseline->titles)
        buffer_format(out, "%s\n", *title);
    for (size_t i = 0; i < BASELINE_COLUMNS; i++)
        buffer_format(out, "%s,", baseline_columns[i]);
    FOR_EACH (const char *const, column, baseline->own_columns)
        csv_text(out, *column);
    csv_end_row(out);
}

/* A letter comes first, or Excel would take 12e345 for a number. */
static void put_key(Buffer *out, char prefix, uint64_t key) {
    buffer_char(out, prefix);
    buffer_hex(out, key, KEY_DIGITS);
    csv_blank(out);
}

static void put_row(Buffer *out, const Baseline *baseline, const BaselineRow *row) {
    for (size_t i = COLUMN_PATH; i <= COLUMN_REASON; i++)
        csv_text(out, row->fields[i]);
    put_key(out, 'f', row->identity);
    put_key(out, 'b', row->board);
    acceptance_write(out, &row->accepted);
    csv_blank(out);
    for (size_t i = 0; i < baseline->own_columns.count; i++)
        csv_text(out, row->fields[BASELINE_COLUMNS + i]);
    csv_end_row(out);
}

/* The reason and the users' own columns come from the old row, if there is one. */
static BaselineRow row_of_finding(Arena *arena, const BaselineMatch *match, const Finding *finding,
                                  const BaselineRow *old) {
    const size_t width = BASELINE_COLUMNS + match->baseline->own_columns.count;
    const char **fields = NEW_ARRAY(arena, const char *, width);
    for (size_t i = 0; i < width; i++)
        fields[i] = old ? old->fields[i] : "";
    fields[COLUMN_PATH] = match->path;
    fields[COLUMN_RULE] = finding->rule;
    /* A known finding keeps its words, so that writing in another language changes no row. */
    if (!finding->known || *fields[COLUMN_MESSAGE] == '\0')
        fields[COLUMN_MESSAGE] = finding->message;
    return (BaselineRow){.fields = fields,
                         .identity = finding->identity,
                         .board = match->board,
                         .accepted = acceptance_of(arena, finding)};
}

void baseline_write_finding(Buffer *out, Arena *arena, const BaselineMatch *match,
                            const Finding *finding, const BaselineRow *old) {
    const BaselineRow row = row_of_finding(arena, match, finding, old);
    put_row(out, match->baseline, &row);
}

/* A row is held as two records: its path to sort by, and its text. */
static void hold_row(Buffer *held, const Baseline *baseline, const BaselineRow *row) {
    const char *path = row->fields[COLUMN_PATH];
    record_add(held, 0, (Slice){path, strlen(path) + 1});
    const size_t start = record_begin(held, 0);
    put_row(held, baseline, row);
    record_end(held, start);
}

/* A file that cannot be read is reported under any --select, but that accepts nothing. */
static bool is_selected(const Settings *settings, const Finding *finding) {
    return settings->selections[finding->rule_index] != LEFT_OUT;
}

/* What somebody wrote earlier is never lost. */
static const char *add_reason(Arena *arena, const char *earlier, const char *reason) {
    if (strstr(earlier, reason))
        return earlier;
    return *earlier ? arena_format(arena, "%s; %s", earlier, reason) : reason;
}

/* Rows are held back until all files are done, since they must be sorted together with the old
 * ones. */
void baseline_hold_rows(Buffer *held, const BaselineMatch *match, const Checked *checked,
                        const Admission *admission) {
    for (size_t i = 0; i < checked->findings.count; i++) {
        const Finding *finding = &checked->findings.items[i];
        const BaselineRow *old = match->rows[i];
        const bool admitted =
            finding->severity >= admission->lowest &&
            is_selected(checked->request.settings, finding) &&
            (!admission->only_path || strcmp(admission->only_path, match->path) == 0);
        if (!old && !admitted)
            continue;
        BaselineRow row = row_of_finding(checked->level.arena, match, finding, old);
        /* A fault that has grown keeps its row and its reason, but is not accepted in passing. */
        if (!finding->known && !admitted) {
            row.fields[COLUMN_MESSAGE] = old->fields[COLUMN_MESSAGE];
            row.accepted = old->accepted;
        }
        if (admitted && admission->reason) {
            row.fields[COLUMN_REASON] =
                add_reason(checked->level.arena, row.fields[COLUMN_REASON], admission->reason);
            ++*admission->count;
        }
        hold_row(held, match->baseline, &row);
    }
}

typedef struct {
    const char *path;
    Slice text;
} HeldRow;

/* Rows are written in a fixed order, so that the file's history shows only real changes. */
static int by_path(const void *left, const void *right) {
    const HeldRow *a = left;
    const HeldRow *b = right;
    const int order = path_compare(a->path, b->path);
    return order != 0 ? order : memcmp(a->text.data, b->text.data, MIN(a->text.size, b->text.size));
}

size_t baseline_write(Buffer *out, Arena *arena, const Baseline *baseline, Buffer *held) {
    FOR_EACH (const BaselineRow, row, baseline->rows)
        if (!row->matched && !baseline_row_is_stale(row))
            hold_row(held, baseline, row);
    VECTOR(HeldRow) rows = {0};
    Slice rest = arena_buffer_bytes(arena, held);
    for (Record path, text; record_next(&rest, &path) && record_next(&rest, &text);)
        PUSH(arena, rows, (HeldRow){path.text.data, text.text});
    if (rows.count > 0)
        qsort(rows.items, rows.count, sizeof(HeldRow), by_path);
    baseline_write_header(out, baseline);
    FOR_EACH (const HeldRow, row, rows)
        buffer_add(out, row->text);
    return rows.count;
}

/* Returns all that people have written on the row, in one text. */
const char *baseline_row_notes(Arena *arena, const Baseline *baseline, const BaselineRow *row) {
    const char *notes = row->fields[COLUMN_REASON];
    for (size_t i = 0; i < baseline->own_columns.count; i++) {
        const char *note = row->fields[BASELINE_COLUMNS + i];
        if (*note)
            notes = *notes ? arena_format(arena, "%s; %s", notes, note) : note;
    }
    return notes;
}
