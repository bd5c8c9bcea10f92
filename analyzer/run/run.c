/* The work on one file, from reading it to rendering it in each report. Workers write only to their
 * batch. All that is shared changes in `flush`, which runs for one batch at a time. */
#include "run/run.h"

#include "base/path.h"
#include "level/encoding.h"
#include "plan/detection.h"
#include "plan/guard.h"
#include "run/moves.h"

/* The first channel goes to standard error, and each stream has one after it. */
enum { MESSAGE_CHANNEL, FIRST_STREAM_CHANNEL };

/* `sentence` has two %s, for the file and the reason. Nothing here needs the worker's arena, whose
 * running out may be the very problem. */
static void put_about_file(Worker *worker, const char *sentence, const char *reason) {
    const Run *run = worker->parallel->context;
    Buffer *out = &worker->batch->channels[MESSAGE_CHANNEL];
    const char *name = strstr(sentence, "%s");
    buffer_add(out, slice_between(sentence, name));
    buffer_visible(out, slice_of(run->plan->inputs.items[worker->item].path));
    buffer_format(out, name + strlen("%s"), reason);
    buffer_char(out, '\n');
}

static void note_problem(Worker *worker, const char *sentence, const char *reason) {
    buffer_text(&worker->batch->channels[MESSAGE_CHANNEL], "levellint: ");
    put_about_file(worker, sentence, reason);
    worker->batch->totals.problems++;
}

/* A runaway pattern would run away on the next file too, so it ends the run. */
static void recover(Worker *worker) {
    const Run *run = worker->parallel->context;
    const char *reason = worker->arena.failure;
    note_problem(worker, TR(run->lang, "cannot check %s: %s"),
                 reason ? reason : error_reason(run->lang, ENOMEM));
    worker->batch->stop = reason != NULL;
}

/* Returns true if the file now has exactly these bytes. */
static bool holds(Arena *arena, const char *path, Slice bytes) {
    Buffer *now = arena_buffer(arena);
    return os_read_file(path, OS_UNKNOWN, bytes.size + 1, now) == 0 &&
           slice_equal(buffer_slice(now), bytes);
}

/* The reports then show what is left after the fixes. A file that cannot be written keeps its
 * findings. */
static void apply_fixes(Worker *worker, Result *result) {
    const Run *run = worker->parallel->context;
    Checked *fixed = fix_level(result->checked, &result->repair);
    if (fixed == result->checked)
        return;
    const char *path = result->input->path;
    const char *objection = guard_objection(run->plan, &worker->arena, path, TARGET_FIXED_LEVEL);
    if (objection) {
        note_problem(worker, TR(run->lang, "cannot write %s: %s"), objection);
        return;
    }
    const OsExpected as_read = {true, result->checked->request.bytes};
    const OsError error = os_write_file(&worker->arena, path, DRAFT_UNLESS_HARD_LINKED, &as_read,
                                        result->repair.fixed_bytes);
    /* Another worker may just have fixed the same file by way of a link. */
    if (error &&
        !(error == OS_CHANGED && holds(&worker->arena, path, result->repair.fixed_bytes))) {
        note_problem(worker, TR(run->lang, "cannot write %s: %s"), error_reason(run->lang, error));
        return;
    }
    worker->batch->totals.fixed_files++;
    result->checked = fixed;
}

/* Git applies a patch byte by byte, so it must be in the level's own encoding. */
static void record_patch(const Output *output, const Result *result, Buffer *out) {
    Arena *arena = result->report.arena;
    Buffer *patch = arena_buffer(arena);
    write_patch(patch, arena, result->report.stable_path, &result->repair, output->to_terminal);
    Slice bytes = arena_buffer_bytes(arena, patch);
    if (!output->to_terminal)
        encode_level(arena, result->checked->level.dialect, bytes, &bytes);
    buffer_add(out, bytes);
}

const Recorder patch_recorder = {{.name = "patch"}, record_patch};

static void check_bytes(Worker *worker, const Input *input, Slice bytes) {
    const Run *run = worker->parallel->context;
    const Severity fail_on = run->fail_on ? run->fail_on : input->folder->settings->fail_on;
    /* Whatever can fail the run must be checked, even if --level hides it. */
    Request request = input_request(&worker->arena, input, bytes, MIN(run->level, fail_on));
    request.uncapped = run->uncapped;
    Result result = {.input = input,
                     .checked = check_level(&worker->arena, &worker->matcher, &request)};
    if (input_is_other_text(input, &result.checked->level, bytes)) {
        worker->batch->totals.skipped++;
        if (run->shows_skipped)
            put_about_file(worker, TR(run->lang, "skipped %s: %s"),
                           TR(run->lang, "it is not a level"));
        return;
    }

    if (run->fix_mode == APPLY_FIXES)
        apply_fixes(worker, &result);
    else if (run->fix_mode == PRINT_FIXES)
        fix_level(result.checked, &result.repair);
    if (!result_match(&result, run->previous)) {
        worker_postpone(worker);
        return;
    }
    result_prepare_report(&result, fail_on, run->lists_known);
    for (size_t i = 0; i < run->streams.count; i++)
        stream_render(run->streams.items[i], &result,
                      &worker->batch->channels[FIRST_STREAM_CHANNEL + i]);
    result_count(&result, &worker->batch->totals);
}

static void check_input(Worker *worker) {
    const Run *run = worker->parallel->context;
    const Input *input = &run->plan->inputs.items[worker->item];
    Slice bytes;
    const OsError error =
        read_ahead(&worker->ahead, input, run->plan->inputs.items + worker->batch->end,
                   &worker->arena, &worker->reader, &bytes);
    if (error)
        note_problem(worker, TR(run->lang, "cannot read %s: %s"), error_reason(run->lang, error));
    else
        check_bytes(worker, input, bytes);
}

/* Returns false if a report cannot be written, since checking on would be of no use. */
static bool flush(void *context, Batch *batch) {
    Run *run = context;
    bool good = true;
    for (size_t i = 0; i < run->streams.count; i++) {
        Stream *stream = run->streams.items[i];
        const Buffer *records = &batch->channels[FIRST_STREAM_CHANNEL + i];
        if (stream->output.to_terminal && records->size > 0)
            progress_clear(run->progress);
        stream_add(stream, records);
        good &= !stream->error;
    }
    const Buffer *messages = &batch->channels[MESSAGE_CHANNEL];
    if (messages->size > 0)
        progress_clear(run->progress);
    os_write(os_standard(OS_ERRORS), buffer_slice(messages));
    totals_add(&run->totals, &batch->totals);
    progress_show(run->progress, batch->end, run->plan->inputs.count);
    run->stopped = batch->stop;
    return good;
}

static void say(const Run *run, const char *before, const char *text) {
    os_write(os_standard(OS_ERRORS),
             slice_of(arena_format(run->plan->arena, "%s%s\n", before, text)));
}

static void tell_what_the_walk_met(Run *run) {
    const Plan *plan = run->plan;
    run->totals = (Totals){.problems = plan->problems.count};
    FOR_EACH (const char *const, problem, plan->problems)
        say(run, "levellint: ", *problem);
    FOR_EACH (const Skipped, skipped, plan->skipped) {
        run->totals.linked_folders += skipped->reason == SKIPPED_LINKED_FOLDER;
        if (run->shows_skipped)
            say(run, "", describe_skipped(plan, skipped));
    }
}

size_t count_stale_rows(const Plan *plan, const Baseline *baseline) {
    size_t stale = 0;
    FOR_EACH (BaselineRow, row, baseline->rows) {
        if (!row->matched && !row->file_seen && plan->walked.count > 0 &&
            plan_has_walked(plan,
                            path_absolute(plan->arena, baseline->folder, row->fields[COLUMN_PATH])))
            row->judged = row_file_is_gone(plan, baseline, row);
        stale += baseline_row_is_stale(row);
    }
    return stale;
}

void run_plan(Run *run) {
    Plan *plan = run->plan;
    tell_what_the_walk_met(run);
    /* A postponed file is checked twice, which must not happen to one that is being rewritten. */
    if (run->fix_mode == APPLY_FIXES)
        find_moves(plan, run->previous, run->jobs);
    Parallel parallel = {.count = plan->inputs.count,
                         .jobs = run->jobs,
                         .context = run,
                         .work = check_input,
                         .recover = recover,
                         .flush = flush,
                         .channels = FIRST_STREAM_CHANNEL + run->streams.count};
    parallel.first = parallel_run(plan->arena, &parallel);
    /* A worker met a finding that may have moved, and postponed the rest. */
    if (parallel.first < parallel.count) {
        find_moves(plan, run->previous, run->jobs);
        parallel_run(plan->arena, &parallel);
    }
    progress_clear(run->progress);

    FOR_EACH (Stream *const, stream, run->streams)
        stream_require_good(*stream);
    if (run->stopped)
        give_up(plan->arena, "%s",
                TR(run->lang, "the run was stopped, and its reports are incomplete"));
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        run->totals.stale += count_stale_rows(plan, *baseline);
}

void run_add_stream(Run *run, Stream *stream) {
    if (run->streams.count == MOST_REPORTS)
        give_up(run->plan->arena, TR(run->lang, "one run can write at most %d reports"),
                MOST_REPORTS);
    PUSH(run->plan->arena, run->streams, stream);
}

void run_close_streams(const Run *run) {
    FOR_EACH (Stream *const, stream, run->streams)
        stream_close(*stream, &run->totals);
}
