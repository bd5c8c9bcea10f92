/* `levellint check`, which is also what runs when no command is named. */
#include "cli/cli.h"

#include "corpus/corpus.h"
#include "git/partial.h"
#include "plan/guard.h"
#include "run/baseline_update.h"

static void check_options(const Cli *cli) {
    forbid_together(cli, OPTION_STAGED,
                    BIT(OPTION_SINCE) | BIT(OPTION_FIX) | BIT(OPTION_STDIN_NAME) |
                        BIT(OPTION_WRITE_BASELINE) | BIT(OPTION_PRUNE_BASELINE));
    forbid_together(cli, OPTION_DIFF,
                    BIT(OPTION_FORMAT) | BIT(OPTION_WRITE_BASELINE) | BIT(OPTION_PRUNE_BASELINE));
    forbid_together(cli, OPTION_WRITE_BASELINE, BIT(OPTION_PRUNE_BASELINE) | BIT(OPTION_FIX));
}

/* A change may well touch no level, so a check of changes may find none. */
static Plan *make_plan(Cli *cli) {
    Plan *plan = cli_plan(cli);
    if (option_given(cli, OPTION_STAGED) || option_given(cli, OPTION_SINCE)) {
        cli->may_find_no_level = !plan_git_changes(plan, cli->repositories,
                                                   option_text(cli, OPTION_SINCE), &cli->operands);
    } else {
        cli_add_operands(cli, plan);
        cli->may_find_no_level = option_given(cli, OPTION_DISCOVER);
    }
    cli_apply_settings(cli, plan);
    cli_warn(cli, plan);
    const Run run = cli_run(cli, plan);
    corpus_survey_for_check(plan, run.jobs, run.progress);
    return plan;
}

/* A pass of its own, since a baseline needs every finding, and reports are capped. */
static void update_baselines(Cli *cli, Plan *plan, bool admits) {
    if (plan->baselines.count == 0)
        give_up(cli->arena, "%s",
                TR(cli->lang, "there is no baseline; name one with --baseline, or with `baseline` "
                              "in levellint.yaml"));
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        guard_target(plan, plan_path_to(plan, (*baseline)->path), TARGET_BASELINE);
    Run run = cli_run(cli, plan);
    const Severity fail_on = run.fail_on ? run.fail_on : plan->settings.items[0]->fail_on;
    const Admission admission = {.lowest = admits ? MIN(run.level, fail_on) : SEVERITY_NEVER};
    run.level = MIN(run.level, SEVERITY_WARNING);
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        run_add_stream(&run, open_baseline_update(&run, *baseline, &admission));
    run_plan(&run);
    cli_require_levels(cli, &run);
    if (run.totals.problems > 0)
        give_up(cli->arena, "%s",
                TR(cli->lang, "the baseline was left as it is, since the check is incomplete"));
    Buffer *messages = arena_buffer(cli->arena);
    close_baseline_updates(&run, messages);
    os_write(os_standard(OS_ERRORS), arena_buffer_bytes(cli->arena, messages));
}

static FixMode choose_fix_mode(const Cli *cli, const Plan *plan) {
    if (option_given(cli, OPTION_DIFF))
        return PRINT_FIXES;
    if (!option_given(cli, OPTION_FIX))
        return NO_FIXES;
    FOR_EACH (const Input, input, plan->inputs)
        if (input->is_standard_input)
            give_up(cli->arena, "%s",
                    TR(cli->lang, "--fix cannot change standard input; --diff prints the fixes"));
    return APPLY_FIXES;
}

/* Every file that will be written is checked first, so that a refusal leaves nothing half done. */
void run_check(Cli *cli) {
    check_options(cli);
    if (option_given(cli, OPTION_WATCH))
        run_watch(cli);
    Plan *plan = make_plan(cli);
    const bool writes = option_given(cli, OPTION_WRITE_BASELINE);
    const bool updates = writes || option_given(cli, OPTION_PRUNE_BASELINE);
    cli_guard_outputs(cli, plan);
    if (updates)
        update_baselines(cli, plan, writes);
    if (writes && !option_given(cli, OPTION_FORMAT) && !option_given(cli, OPTION_OUTPUT))
        return;
    if (updates)
        plan_reload_baselines(plan);

    Run run = cli_run(cli, plan);
    run.fix_mode = choose_fix_mode(cli, plan);
    if (run.fix_mode == PRINT_FIXES)
        run_add_stream(&run,
                       stream_open_recorder(cli_output(cli, plan, NULL, NULL), &patch_recorder));
    cli_open_reports(cli, &run, run.fix_mode == PRINT_FIXES ? NULL : &text_writer);
    run_plan(&run);
    cli_require_levels(cli, &run);
    run_close_streams(&run);
    cli_conclude(cli, &run.totals);
}
