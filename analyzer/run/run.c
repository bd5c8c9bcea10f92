#include "run/run.h"

#include "base/path.h"
#include "check/fix.h"

enum { PROBLEM_CHANNEL };

/* `sentence` has two %s: the file and the reason. */
static void note_problem(Worker *worker, const char *sentence, const char *reason) {
    const Run *run = worker->parallel->context;
    Buffer *out = &worker->batch->channels[PROBLEM_CHANNEL];
    const char *name = strstr(sentence, "%s");
    buffer_text(out, "levellint: ");
    buffer_add(out, slice_between(sentence, name));
    buffer_visible(out, slice_of(run->plan->inputs.items[worker->item].path));
    buffer_format(out, name + 2, reason);
    buffer_char(out, '\n');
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

static FileReport report_of(const Input *input, Checked *checked, Severity fail_on) {
    Arena *arena = checked->level.arena;
    const char *name = path_name(input->path);
    const uint64_t path_hash =
        checked->sink.findings.count > 0
            ? hash_bytes(slice_of(path_join(arena, input->folder->from_anchor, name)))
            : 0;
    return (FileReport){.arena = arena,
                        .lang = checked->sink.lang,
                        .path = input->path,
                        .stable_path = path_join(arena, input->folder->from_root, name),
                        .path_hash = path_hash,
                        .level = &checked->level,
                        .findings = checked->sink.findings,
                        .source = &checked->source,
                        .fail_on = fail_on,
                        .input = input,
                        .checked = checked};
}

FileReport check_input_alone(Arena *arena, Matcher *matcher, const Input *input,
                             Severity lowest_shown) {
    const Settings *settings = input->folder->settings;
    Slice bytes;
    const OsError error = input_read(input, arena_reader(arena), &bytes);
    if (error)
        give_up(arena, TR(settings->lang, "cannot read %s: %s"), text_visible(arena, input->path),
                error_reason(settings->lang, error));
    const Request request = input_request(arena, input, bytes, lowest_shown);
    return report_of(input, check_level(arena, matcher, &request), settings->fail_on);
}

static void count(Totals *totals, const FileReport *file) {
    totals->files++;
    totals->failed_files += file->checked->sink.gravest_new >= file->fail_on;
    totals->known += file->checked->sink.known_count;
    totals->unchecked_goals += level_unchecked_goals(file->level);
    FOR_EACH (const Goal, goal, file->level->goals)
        totals->foreign_goals +=
            goal->verdict == GOAL_NOT_UNDERSTOOD && !is_pinned(file->level->dialect, SETTING_GOALS);
    FOR_EACH (const Finding, finding, file->findings) {
        totals->by_severity[finding->severity]++;
        totals->by_setting[finding->rests_on] +=
            !is_pinned(file->level->dialect, finding->rests_on);
        totals->fixable += finding->fixable;
    }
}

static Checked *apply_fixes(Worker *worker, const Request *request, Checked *checked) {
    const Run *run = worker->parallel->context;
    Repair repair;
    Checked *fixed = fix_level(&worker->arena, &worker->matcher, *request, checked, &repair);
    if (fixed == checked)
        return checked;
    const OsError error = os_write_file(&worker->arena, run->plan->inputs.items[worker->item].path,
                                        DRAFT_UNLESS_HARD_LINKED, repair.after);
    if (error)
        note_problem(worker, TR(run->lang, "cannot write %s: %s"), error_reason(run->lang, error));
    worker->batch->totals.fixed_files += !error;
    return error ? checked : fixed;
}

static void write_patch_of(const Output *output, const FileReport *file, Buffer *out) {
    write_patch(out, file->arena, file->stable_path, file->repair, output->to_terminal);
}

const Writer patch_writer = {.name = "patch", .file = write_patch_of};

static void hand_to_writers(Worker *worker, const FileReport *file) {
    const Run *run = worker->parallel->context;
    for (size_t i = 0; i < run->streams.count; i++) {
        const Output *output = &run->streams.items[i]->output;
        output->writer->file(output, file, &worker->batch->channels[PROBLEM_CHANNEL + 1 + i]);
    }
    count(&worker->batch->totals, file);
}

static void check_bytes(Worker *worker, const Input *input, Slice bytes) {
    const Run *run = worker->parallel->context;
    Arena *arena = &worker->arena;
    const Folder *folder = input->folder;
    const Severity fail_on = run->fail_on ? run->fail_on : folder->settings->fail_on;
    Request request = input_request(arena, input, bytes, MIN(run->level, fail_on));
    request.uncapped = run->uncapped;
    request.lists_known = run->lists_known;

    BaselineQuery query;
    if (folder->baseline) {
        query = baseline_query_of_input(folder->baseline, arena, input);

        request.baseline = &query;
    }
    Checked *checked = check_level(arena, &worker->matcher, &request);
    if (input_is_other_text(input, &checked->level)) {
        worker->batch->totals.skipped++;
        return;
    }
    Repair repair = {0};
    if (run->fix_mode == APPLY_FIXES)
        checked = apply_fixes(worker, &request, checked);
    if (run->fix_mode == PRINT_FIXES)
        fix_level(arena, &worker->matcher, request, checked, &repair);
    if (request.baseline)
        baseline_judge(request.baseline, checked);
    FileReport file = report_of(input, checked, fail_on);
    file.baseline = request.baseline;
    file.repair = &repair;
    hand_to_writers(worker, &file);
}

static void check_input(Worker *worker) {
    const Run *run = worker->parallel->context;
    const Input *input = &run->plan->inputs.items[worker->item];
    /* Sorting has scattered the paths over memory, so the next one is fetched ahead. */
    if (worker->item + 1 < run->plan->inputs.count)
        __builtin_prefetch(input[1].path);
    Slice bytes;
    const OsError error = input_read(input, &worker->reader, &bytes);
    if (error)
        note_problem(worker, TR(run->lang, "cannot read %s: %s"), error_reason(run->lang, error));
    else
        check_bytes(worker, input, bytes);
}

static void add_totals(Totals *sum, const Totals *part) {
    size_t sums[sizeof *sum / sizeof(size_t)];
    size_t parts[COUNT_OF(sums)];
    memcpy(sums, sum, sizeof sums);
    memcpy(parts, part, sizeof parts);
    for (size_t i = 0; i < COUNT_OF(sums); i++)
        sums[i] += parts[i];
    memcpy(sum, sums, sizeof sums);
}

static bool flush(void *context, const Batch *batch) {
    Run *run = context;
    const Buffer *problems = &batch->channels[PROBLEM_CHANNEL];
    bool good = true;
    for (size_t i = 0; i < run->streams.count; i++) {
        if (run->streams.items[i]->output.to_terminal && batch->channels[i + 1].size > 0)
            progress_clear(run->progress);
        stream_add(run->streams.items[i], &batch->channels[i + 1]);
        good &= !run->streams.items[i]->error;
    }
    if (problems->size > 0)
        progress_clear(run->progress);
    os_write(os_standard(OS_ERRORS), buffer_slice(problems));
    add_totals(&run->totals, &batch->totals);
    progress_show(run->progress, batch->end, run->plan->inputs.count);
    run->stopped = batch->stop;
    return good;
}

void run_plan(Run *run) {
    const Plan *plan = run->plan;
    run->totals = (Totals){.problems = plan->problems.count};
    FOR_EACH (const char *const, problem, plan->problems)
        os_write(os_standard(OS_ERRORS),
                 slice_of(arena_format(plan->arena, "levellint: %s\n", *problem)));
    const Parallel parallel = {plan->inputs.count,    run->jobs, run, check_input, recover, flush,
                               run->streams.count + 1};
    parallel_run(plan->arena, &parallel);
    progress_clear(run->progress);
    FOR_EACH (Stream *const, stream, run->streams)
        stream_require_good(*stream);
    if (run->stopped)
        give_up(plan->arena, "%s",
                TR(run->lang, "the run was stopped, and its reports are incomplete"));
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        run->totals.stale += baseline_count_stale(*baseline, plan->arena, &plan->walked);
}

void run_close_streams(const Run *run) {
    FOR_EACH (Stream *const, stream, run->streams)
        stream_close(*stream, &run->totals);
}
