/* snapshot.csv, which a later audit compares itself with, and changes.csv, which says how it
 * differs. */
#include "audit/audit.h"

#include "level/canon.h"
#include "reports/formats/csv.h"
#include "run/run.h"

static void begin_snapshot(Output *output, Buffer *out) {
    baseline_write_header(out, &((const Audit *)output->state)->snapshot);
}

static void write_snapshot(const Output *output, const Result *result, Buffer *out) {
    const Audit *audit = output->state;
    const Checked *checked = result->checked;
    if (checked->findings.count == 0)
        return;
    Arena *arena = checked->level.arena;
    const BaselineMatch file = {.baseline = &audit->snapshot,
                                .path =
                                    input_path_from(arena, result->input, audit->snapshot.folder),
                                .board = level_board_hash(&result->checked->level)};
    FOR_EACH (const Finding, finding, checked->findings)
        if (finding->severity >= checked->request.lowest)
            baseline_write_finding(out, arena, &file, finding, NULL);
}

const Recorder snapshot_recorder = {{.name = "snapshot", .begin = begin_snapshot}, write_snapshot};

static void put_change(Buffer *out, const char *change, const char *path, const char *rule,
                       const char *message) {
    const char *const fields[] = {change, path, rule, message};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        csv_text(out, fields[i]);
    csv_end_row(out);
}

static void write_new(const Output *output, const Result *result, Buffer *out) {
    Audit *audit = output->state;
    FOR_EACH (const Finding, finding, result->checked->findings) {
        if (!finding->is_new || finding->severity < result->checked->request.lowest)
            continue;
        put_change(out, "new", result->previous.path, finding->rule, finding->message);
        audit->new_count++;
    }
}

static void begin_changes(Output *output, Buffer *out) {
    csv_begin(output, out);
    buffer_text(out, "change,path,rule,message\n");
}

/* A finding that is no more was fixed if its level is still there, and otherwise went with it. */
static void end_changes(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    Audit *audit = output->state;
    count_stale_rows(audit->plan, audit->previous);
    FOR_EACH (const BaselineRow, row, audit->previous->rows) {
        if (!baseline_row_is_stale(row))
            continue;
        put_change(out, row->file_seen ? "fixed" : "gone", row->fields[COLUMN_PATH],
                   row->fields[COLUMN_RULE], row->fields[COLUMN_MESSAGE]);
        if (row->file_seen)
            audit->fixed_count++;
        else
            audit->gone_count++;
    }
}

const Recorder changes_recorder = {{.name = "changes", .begin = begin_changes, .end = end_changes},
                                   write_new};
