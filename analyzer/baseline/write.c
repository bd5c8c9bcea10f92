/* Writes a baseline again: this run's findings, and the rows that this run says nothing about. */
#include "baseline/baseline.h"

#include "base/path.h"
#include "reports/formats/csv.h"

#include <stdlib.h>

void baseline_write_header(Buffer *out, const Baseline *baseline) {
    for (size_t i = 0; i < BASELINE_COLUMNS; i++)
        buffer_format(out, "%s,", baseline_columns[i]);
    FOR_EACH (const char *const, column, baseline->own_columns)
        csv_text(out, *column);
    csv_end_row(out);
}

static void put_key(Buffer *out, char prefix, uint64_t key) {
    buffer_char(out, prefix);
    buffer_hex(out, key, FINGERPRINT_DIGITS);
    csv_blank(out);
}

static void put_row(Buffer *out, const Baseline *baseline, const char *const *texts,
                    const BaselineRow *keys, const BaselineRow *old) {
    for (size_t i = COLUMN_PATH; i < COLUMN_REASON; i++)
        csv_text(out, texts[i]);
    csv_text(out, old ? old->fields[COLUMN_REASON] : "");
    put_key(out, 'f', keys->identity);
    put_key(out, 'b', keys->board);
    for (size_t i = 0; i < baseline->own_columns.count; i++)
        csv_text(out, old ? old->fields[BASELINE_COLUMNS + i] : "");
    csv_end_row(out);
}

/* A known finding keeps its words, so that writing in another language changes no row. */
void baseline_write_finding(Buffer *out, BaselineQuery *query, const Finding *finding,
                            const BaselineRow *old) {
    const char *const texts[] = {query->path, finding->rule,
                                 old && *old->fields[COLUMN_MESSAGE] ? old->fields[COLUMN_MESSAGE]
                                                                     : finding->message};
    const BaselineRow keys = {.identity = finding->identity, .board = baseline_query_board(query)};
    put_row(out, query->baseline, texts, &keys, old);
}

/* Each held record is the path to sort by and the CSV row, each ended by a NUL. */
static void put_sort_key(Buffer *out, const char *path) {
    buffer_add(out, (Slice){path, strlen(path) + 1});
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    const BaselineUpdate *update = output->state;
    if (!file->baseline || file->baseline->baseline != update->baseline)
        return;
    FOR_EACH (const Finding, finding, file->findings) {
        if (!finding->known && finding->severity < update->lowest_admitted)
            continue;
        put_sort_key(out, file->baseline->path);
        baseline_write_finding(out, file->baseline, finding, finding->known);
        buffer_char(out, '\0');
    }
}

static const char *row_of(const char *record) {
    return record + strlen(record) + 1;
}

static int by_path(const void *left, const void *right) {
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    const int order = path_compare(a, b);
    return order != 0 ? order : strcmp(row_of(a), row_of(b));
}

static void write_end(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    BaselineUpdate *update = output->state;
    const Baseline *baseline = update->baseline;
    for (const BaselineRow *row = baseline->rows; row && row < baseline->rows + baseline->count;
         row++) {
        if (row->matched || row->judged)
            continue;
        put_sort_key(output->held, row->fields[COLUMN_PATH]);
        put_row(output->held, baseline, row->fields, row, row);
        buffer_char(output->held, '\0');
    }
    const Slice held = arena_buffer_bytes(output->arena, output->held);
    Strings records = {0};
    for (const char *at = held.data; at < slice_end(held); at = row_of(row_of(at)))
        PUSH(output->arena, records, at);
    if (records.count > 0)
        qsort(records.items, records.count, sizeof *records.items, by_path);
    csv_begin(output, out);
    baseline_write_header(out, baseline);
    FOR_EACH (const char *const, record, records)
        buffer_text(out, row_of(*record));
    update->rows_written = records.count;
}

const Writer baseline_writer = {
    .name = "baseline", .file = write_file, .end = write_end, .holds = true};
