#include "cli/cli.h"

#include "base/path.h"
#include "git/compare.h"
#include "plan/company.h"
#include "reports/diff/changes.h"

typedef struct {
    const Cli *cli;
    Comparisons comparisons;
    Severity level;
    bool markdown, color;
    Progress *progress;
    size_t changed;
    size_t problems;
    OsError error;
} Review;

static bool exists(const char *path, OsKind *kind) {
    return os_kind(path, kind) == 0;
}

static Input *copy_of(Arena *arena, const Input *input) {
    return memcpy(arena_alloc(arena, sizeof *input), input, sizeof *input);
}

static const char *below(const char *folder, const Input *input) {
    return strcmp(folder, ".") == 0
               ? input->path
               : input->path + strlen(folder) + (input->path[strlen(folder)] == '/');
}

/* Pairs the levels of two folders by their paths within them. */
static Comparisons compare_folders(Cli *cli, Plan *plan, const char *old_folder,
                                   const char *new_folder) {
    Plan *old_plan = cli_plan(cli);
    plan_add_path(old_plan, old_folder, false);
    plan_add_path(plan, new_folder, false);
    plan_finish(old_plan, false);
    plan_finish(plan, false);
    FOR_EACH (const char *const, problem, old_plan->problems)
        PUSH(cli->arena, plan->problems, *problem);
    Comparisons pairs = {0};
    for (size_t a = 0, b = 0; a < old_plan->inputs.count || b < plan->inputs.count;) {
        int order = a < old_plan->inputs.count ? -1 : 1;
        if (a < old_plan->inputs.count && b < plan->inputs.count)
            order = path_compare(below(old_folder, &old_plan->inputs.items[a]),
                                 below(new_folder, &plan->inputs.items[b]));
        PUSH(cli->arena, pairs,
             (Comparison){order <= 0 ? &old_plan->inputs.items[a] : NULL,
                          order >= 0 ? &plan->inputs.items[b] : NULL, false});
        a += order <= 0;
        b += order >= 0;
    }
    return pairs;
}

static Comparisons find_comparisons(Cli *cli, Plan *plan) {
    const char *first = path_tidy(cli->arena, cli->operands.items[0]);
    const char *second = path_tidy(cli->arena, cli->operands.items[cli->operands.count - 1]);
    OsKind old_kind = OS_UNKNOWN;
    OsKind new_kind = OS_UNKNOWN;
    if (cli->operands.count != 2 || !exists(first, &old_kind) ||
        (exists(second, &new_kind) && (old_kind == OS_FOLDER) != (new_kind == OS_FOLDER)))
        return compare_with_revision(
            plan, cli->repositories, cli->operands.items[0],
            &(Strings){cli->operands.items + 1, cli->operands.count - 1, 0});
    if (old_kind == OS_FOLDER)
        return compare_folders(cli, plan, first, second);
    Comparisons pair = {0};
    const Input *before = copy_of(cli->arena, cli_named_input(cli, plan, first));
    PUSH(cli->arena, pair, (Comparison){before, cli_named_input(cli, plan, second), false});
    return pair;
}

/* NULL if the side is absent, or is some other text file. */
static const FileReport *check_side(Worker *worker, const Input *input, const Input *settings_from,
                                    FileReport *report) {
    const Review *review = worker->parallel->context;
    if (!input)
        return NULL;
    Input side = *input;
    side.folder = settings_from->folder; /* Both sides are read in one dialect. */
    const Result result = check_input_alone(&worker->arena, &worker->matcher, &side, review->level);
    *report = result.report;
    return input_is_other_text(input, report->level, result.checked->request.bytes) ? NULL : report;
}

static void review_one(Worker *worker) {
    const Review *review = worker->parallel->context;
    const Comparison *pair = &review->comparisons.items[worker->item];
    const Input *newest = pair->after ? pair->after : pair->before;
    FileReport reports[2];
    const ChangeReport change = {check_side(worker, pair->before, newest, &reports[0]),
                                 check_side(worker, pair->after, newest, &reports[1]),
                                 pair->renamed, review->markdown, review->color};
    worker->batch->totals.files += write_change_report(&worker->batch->channels[0], &change);
}

static void note_failure(Worker *worker) {
    const Review *review = worker->parallel->context;
    buffer_format(&worker->batch->channels[1], "levellint: %s\n",
                  worker->arena.failure ? worker->arena.failure
                                        : error_reason(review->cli->lang, ENOMEM));
    worker->batch->totals.problems++;
    worker->batch->stop = worker->matcher.failed != NULL;
}

static bool flush(void *context, Batch *batch) {
    Review *review = context;
    progress_clear(review->progress);
    review->error = batch->channels[0].failed
                        ? ENOMEM
                        : os_write(os_standard(OS_OUTPUT), buffer_slice(&batch->channels[0]));
    os_write(os_standard(OS_ERRORS), buffer_slice(&batch->channels[1]));
    review->changed += batch->totals.files;
    review->problems += batch->totals.problems;
    progress_show(review->progress, batch->end, review->comparisons.count);
    return !review->error;
}

void run_diff(Cli *cli) {
    static const char *const formats[] = {"text", "markdown"};
    require_operands(cli, 1, SIZE_MAX);
    Plan *plan = cli_plan(cli);
    Review review = {.cli = cli,
                     .markdown =
                         option_choice(cli, OPTION_FORMAT, formats, COUNT_OF(formats), 0) == 1,
                     .comparisons = find_comparisons(cli, plan)};
    if (plan->problems.count > 0)
        give_up(cli->arena, "%s", plan->problems.items[0]);
    cli_apply_settings(cli, plan);
    const Run run = cli_run(cli, plan);
    review.level = run.level;
    review.progress = run.progress;
    review.color = !review.markdown && cli_color(cli, OS_OUTPUT);
    parallel_run(cli->arena, &(Parallel){.count = review.comparisons.count,
                                         .jobs = run.jobs,
                                         .context = &review,
                                         .work = review_one,
                                         .recover = note_failure,
                                         .flush = flush,
                                         .channels = 2});
    progress_clear(review.progress);
    if (review.error)
        give_up(cli->arena, TR(cli->lang, "cannot write %s: %s"), TR(cli->lang, "standard output"),
                error_reason(cli->lang, review.error));
    if (review.changed > 0)
        cli_say(cli, TR(cli->lang, "Levels changed: %zu.\n"), review.changed);
    else if (review.problems == 0)
        cli_say(cli, "%s", TR(cli->lang, "No level changed.\n"));
    cli->status = review.problems > 0 ? EXIT_TROUBLE : EXIT_PASSED;
}
