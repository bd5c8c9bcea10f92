/* `levellint diff`: works out from the operands what is compared with what. review/ does the
 * rest. */
#include "cli/cli.h"

#include "base/path.h"
#include "git/compare.h"
#include "review/review.h"

static bool exists(const char *path, OsKind *kind) {
    return os_kind(path, kind) == 0;
}

static Input *copy_of(Arena *arena, const Input *input) {
    return memcpy(arena_alloc(arena, sizeof *input), input, sizeof *input);
}

/* Returns the input's path within the folder that it was found in. */
static const char *below(const char *folder, const Input *input) {
    if (strcmp(folder, ".") == 0)
        return input->path;
    const char *rest = input->path + strlen(folder);
    return *rest == '/' ? rest + 1 : rest;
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
    /* Both lists are in order, so they are merged. A path in only one has no partner. */
    for (size_t a = 0, b = 0; a < old_plan->inputs.count || b < plan->inputs.count;) {
        int order = a < old_plan->inputs.count ? -1 : 1;
        if (a < old_plan->inputs.count && b < plan->inputs.count)
            order = path_compare(below(old_folder, &old_plan->inputs.items[a]),
                                 below(new_folder, &plan->inputs.items[b]));
        PUSH(cli->arena, pairs,
             (Comparison){.before = order <= 0 ? &old_plan->inputs.items[a] : NULL,
                          .after = order >= 0 ? &plan->inputs.items[b] : NULL});
        a += order <= 0;
        b += order >= 0;
    }
    return pairs;
}

/* Two files or two folders are compared with each other. Otherwise the first operand is a Git
 * revision, and the others limit the paths. */
static Comparisons find_comparisons(Cli *cli, Plan *plan) {
    if (option_given(cli, OPTION_STAGED))
        return compare_with_revision(plan, cli->repositories, NULL, &cli->operands);
    require_operands(cli, 1, SIZE_MAX);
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
    PUSH(cli->arena, pair,
         (Comparison){.before = before, .after = cli_named_input(cli, plan, second)});
    return pair;
}

void run_diff(Cli *cli) {
    static const char *const formats[] = {"text", "markdown"};
    Plan *plan = cli_plan(cli);
    Review review = {.arena = cli->arena,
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
    review.lang = cli->lang;
    review.jobs = run.jobs;
    review.comparisons = pair_by_content(cli->arena, &review.comparisons, run.jobs);
    review_changes(&review);
    if (review.error)
        give_up(cli->arena, TR(cli->lang, "cannot write %s: %s"), TR(cli->lang, "standard output"),
                error_reason(cli->lang, review.error));
    if (review.changed > 0)
        cli_say(cli, TR(cli->lang, "Levels changed: %zu.\n"), review.changed);
    else if (review.problems == 0 && review.renumbered == 0)
        cli_say(cli, "%s", TR(cli->lang, "No level changed.\n"));
    cli->status = review.problems > 0 ? EXIT_TROUBLE : EXIT_PASSED;
}
