/* Writing a baseline is a report like any other, with one stream for each baseline of the plan. */
#include "run/baseline_update.h"

#include "run/moves.h"

typedef struct {
    const Baseline *baseline;
    const Admission *admission;
    OsExpected as_read;
    size_t rows_written;
} Update;

static void hold_rows(const Output *output, const Result *result, Buffer *out) {
    const Update *update = output->state;
    if (result->known.baseline == update->baseline)
        baseline_hold_rows(out, &result->known, result->checked, update->admission);
}

static void write_rows(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    Update *update = output->state;
    update->rows_written = baseline_write(out, output->arena, update->baseline, output->held);
}

static const Recorder recorder = {{.name = "baseline", .end = write_rows, .holds = true},
                                  hold_rows};

Stream *open_baseline_update(Run *run, const Baseline *baseline, const Admission *admission) {
    const Plan *plan = run->plan;
    run->uncapped = true;
    Update *update = NEW(plan->arena, Update);
    *update = (Update){baseline, admission, {baseline->exists, baseline->bytes}, 0};
    make_folders(plan->arena, run->lang, baseline->folder);
    const Output output = {.path = plan_path_to(plan, baseline->path),
                           .arena = plan->arena,
                           .lang = run->lang,
                           .state = update};
    Stream *stream = stream_open_recorder(output, &recorder);
    /* If somebody saves the baseline during the run, their version is kept. */
    stream->draft.expected = &update->as_read;
    return stream;
}

/* A dropped row's reason is printed, so that what somebody wrote does not vanish unseen. */
static void name_dropped_rows(const Run *run, const Baseline *baseline, Buffer *messages) {
    Arena *arena = run->plan->arena;
    size_t stale = 0;
    FOR_EACH (const BaselineRow, row, baseline->rows) {
        if (!baseline_row_is_stale(row))
            continue;
        stale++;
        const char *notes = baseline_row_notes(arena, baseline, row);
        if (*notes)
            buffer_format(
                messages, TR(run->lang, "Removed the row for %s in %s, whose reason was: %s\n"),
                text_visible(arena, row->fields[COLUMN_RULE]),
                text_visible(arena, row->fields[COLUMN_PATH]), text_visible(arena, notes));
    }
    if (stale > 0)
        buffer_format(messages, TR(run->lang, "Stale rows removed: %zu.\n"), stale);
}

void close_baseline_updates(Run *run, Buffer *messages) {
    /* A row is not stale if its level has only moved to a file outside this run. */
    if (run->totals.stale > 0)
        find_moves(run->plan, NULL, run->jobs);
    FOR_EACH (Stream *const, stream, run->streams) {
        const Update *update = (*stream)->output.state;
        stream_close(*stream, &run->totals);
        buffer_format(messages, TR(run->lang, "Wrote %s. Rows: %zu.\n"),
                      text_visible(run->plan->arena, (*stream)->output.path), update->rows_written);
        name_dropped_rows(run, update->baseline, messages);
    }
}
