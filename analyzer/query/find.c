/* The levels for which a condition holds, as paths, a table or CSV. */
#include "query/query.h"

#include "base/path.h"
#include "base/records.h"
#include "reports/formats/csv.h"

/* A match is held as its path, and then one record for each column. */
enum { MATCHING_PATH, COLUMN_VALUE, UNJUDGED_PATH };

static void hold(Buffer *out, uint32_t tag, const char *text) {
    record_add(out, tag, (Slice){text, strlen(text) + 1});
}

/* Matches are held until the run ends, since a table's columns are as wide as their widest cell. A
 * level that cannot be judged is held too, so that it is not left out in silence. */
static void hold_match(const Output *output, const Result *result, Buffer *out) {
    const FileReport *file = &result->report;
    const Question *question = query_question(output->state, file->level);
    const LuaCall call = {file->arena,
                          file->level->matcher,
                          output->lang,
                          {question->view, file->level, path_name(file->path)}};
    Outcome outcome;
    chunk_run(&call, question->condition, &outcome);
    if (outcome.judged && !outcome.holds)
        return;
    hold(out, outcome.judged ? MATCHING_PATH : UNJUDGED_PATH,
         text_visible(file->arena, file->path));
    if (!outcome.judged)
        return;
    FOR_EACH (const Chunk *const, column, question->columns) {
        chunk_run(&call, *column, &outcome);
        const bool is_none = outcome.value_count == 1 && outcome.values[0].value == VIEW_NONE;
        hold(out, COLUMN_VALUE, outcome.judged && !is_none ? outcome.text : "");
    }
}

/* A negative figure is written as a number, which the guard against formulas would make text. */
static void write_csv(Buffer *out, const Strings *cells, size_t columns) {
    for (size_t i = 0; i < cells->count; i++) {
        int32_t number = 0;
        if (i % columns > 0 && slice_to_number(slice_of(cells->items[i]), &number) && number < 0)
            csv_number(out, number);
        else
            csv_text(out, cells->items[i]);
        if (i % columns == columns - 1)
            csv_end_row(out);
    }
}

/* Paths stand on the left of their column, and figures on the right. */
static void write_table(Buffer *out, Arena *arena, const Strings *cells, size_t columns) {
    enum { GAP = 2 };
    size_t *widths = NEW_ARRAY(arena, size_t, columns);
    for (size_t i = 0; i < cells->count; i++)
        widths[i % columns] = MAX(widths[i % columns], text_width(slice_of(cells->items[i])));
    for (size_t i = 0; i < cells->count; i++) {
        const size_t spare = widths[i % columns] - text_width(slice_of(cells->items[i]));
        const bool is_path = i % columns == 0;
        buffer_repeat(out, ' ', is_path ? 0 : GAP + spare);
        buffer_text(out, cells->items[i]);
        buffer_repeat(out, ' ', is_path ? spare : 0);
        if (i % columns == columns - 1)
            buffer_end_line(out);
    }
}

static void write_matches(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    Query *query = output->state;
    Strings cells = {0};
    if (query->as_csv || query->columns.count > 0)
        PUSH(output->arena, cells, "path");
    FOR_EACH (const char *const, column, query->columns)
        PUSH(output->arena, cells, text_visible(output->arena, *column));
    Slice rest = buffer_slice(output->held);
    for (Record record; record_next(&rest, &record);) {
        query->matches += record.tag == MATCHING_PATH;
        if (record.tag != UNJUDGED_PATH)
            PUSH(output->arena, cells, record.text.data);
        else
            buffer_format(
                query->messages,
                TR(output->lang,
                   "levellint: %s was not judged, since a figure of it could not be read\n"),
                record.text.data);
    }
    if (query->as_csv)
        write_csv(out, &cells, 1 + query->columns.count);
    else
        write_table(out, output->arena, &cells, 1 + query->columns.count);
}

const Recorder find_recorder = {{.name = "find", .end = write_matches, .holds = true}, hold_match};
