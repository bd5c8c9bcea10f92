/* snapshot.csv, which a later audit compares itself with, and changes.csv, which says how it
 * differs. */
#include "audit/audit.h"

#include "reports/formats/csv.h"

static BaselineQuery query_of(const Audit *audit, const Baseline *baseline,
                              const FileReport *file) {
    BaselineQuery query = baseline_query_of_input(baseline, file->arena, file->input);
    baseline_query_begin(&query, file->level);
    query.board = audit->profiles[file->input - audit->plan->inputs.items].board;
    query.has_board = true;
    return query;
}

static void begin_snapshot(Output *output, Buffer *out) {
    csv_begin(output, out);
    baseline_write_header(out, &((const Audit *)output->state)->snapshot);
}

static void write_snapshot(const Output *output, const FileReport *file, Buffer *out) {
    const Audit *audit = output->state;
    if (file->findings.count == 0)
        return;
    BaselineQuery query = query_of(audit, &audit->snapshot, file);
    FOR_EACH (const Finding, finding, file->findings)
        baseline_write_finding(out, &query, finding, NULL);
}

const Writer snapshot_writer = {
    .name = "snapshot", .begin = begin_snapshot, .file = write_snapshot};

bool audit_is_new(const Audit *audit, const FileReport *file, const Finding *finding) {
    if (!audit->previous)
        return false;
    BaselineQuery query = query_of(audit, audit->previous, file);
    return !baseline_find(&query, finding->identity);
}

static void put_change(Buffer *out, const char *change, const char *path, const char *rule,
                       const char *message) {
    const char *const fields[] = {change, path, rule, message};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        csv_text(out, fields[i]);
    csv_end_row(out);
}

static void write_new(const Output *output, const FileReport *file, Buffer *out) {
    Audit *audit = output->state;
    const BaselineQuery query = query_of(audit, audit->previous, file);
    FOR_EACH (const Finding, finding, file->findings) {
        if (!audit_is_new(audit, file, finding))
            continue;
        put_change(out, "new", query.path, finding->rule, finding->message);
        audit->new_count++;
    }
    baseline_judge(&query, file->checked);
}

static void begin_changes(Output *output, Buffer *out) {
    csv_begin(output, out);
    buffer_text(out, "change,path,rule,message\n");
}

static void end_changes(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    Audit *audit = output->state;
    baseline_count_stale(audit->previous, output->arena, &audit->plan->walked);
    for (size_t i = 0; i < audit->previous->count; i++) {
        const BaselineRow *row = &audit->previous->rows[i];
        if (!baseline_row_is_stale(row))
            continue;
        put_change(out, row->file_seen ? "fixed" : "gone", row->fields[COLUMN_PATH],
                   row->fields[COLUMN_RULE], row->fields[COLUMN_MESSAGE]);
        ++*(row->file_seen ? &audit->fixed_count : &audit->gone_count);
    }
}

const Writer changes_writer = {
    .name = "changes", .begin = begin_changes, .file = write_new, .end = end_changes};
