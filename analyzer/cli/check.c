#include "cli/cli.h"

#include "base/path.h"
#include "git/changes.h"

static void check_options(const Cli *cli) {
    forbid_together(cli, OPTION_STAGED,
                    BIT(OPTION_SINCE) | BIT(OPTION_FIX) | BIT(OPTION_STDIN_NAME) |
                        BIT(OPTION_WRITE_BASELINE) | BIT(OPTION_PRUNE_BASELINE));
    forbid_together(cli, OPTION_DIFF,
                    BIT(OPTION_FORMAT) | BIT(OPTION_WRITE_BASELINE) | BIT(OPTION_PRUNE_BASELINE));
    forbid_together(cli, OPTION_WRITE_BASELINE, BIT(OPTION_PRUNE_BASELINE) | BIT(OPTION_FIX));
}

static Plan *make_plan(Cli *cli) {
    Plan *plan = cli_plan(cli);
    if (option_given(cli, OPTION_STAGED) || option_given(cli, OPTION_SINCE))
        plan_git_changes(plan, option_text(cli, OPTION_SINCE), &cli->operands);
    else
        cli_add_operands(cli, plan);
    cli_settle(cli, plan);
    return plan;
}

/* A pass of its own, since a baseline needs every finding, and reports are capped. */
static void update_baselines(Cli *cli, Plan *plan, bool admits) {
    if (plan->baselines.count == 0)
        give_up(cli->arena, "%s",
                TR(cli->lang, "there is no baseline; name one with --baseline, or with `baseline` "
                              "in levellint.yaml"));
    if (plan->baselines.count > MOST_REPORTS)
        give_up(cli->arena, TR(cli->lang, "one run can write at most %d reports"), MOST_REPORTS);
    Run run = cli_run(cli, plan);
    const Severity admitted =
        admits ? MIN(run.level, run.fail_on ? run.fail_on : plan->settings.items[0]->fail_on)
               : SEVERITY_NEVER;
    run.level = MIN(run.level, SEVERITY_WARNING);
    run.uncapped = run.lists_known = true;
    FOR_EACH (Baseline *const, baseline, plan->baselines) {
        Output output =
            cli_output(cli, plan, &baseline_writer,
                       path_relative(cli->arena, plan->current_folder, (*baseline)->path));
        BaselineUpdate *update = output.state = NEW(cli->arena, BaselineUpdate);
        *update = (BaselineUpdate){*baseline, admitted, 0};
        make_folders(cli->arena, cli->lang, (*baseline)->folder);
        PUSH(cli->arena, run.streams, stream_open(output));
    }
    run_plan(&run);
    cli_require_levels(cli, &run);
    if (run.totals.problems > 0)
        give_up(cli->arena, "%s",
                TR(cli->lang, "the baseline was left as it is, since the check is incomplete"));
    run_close_streams(&run);
    FOR_EACH (Stream *const, stream, run.streams)
        cli_say(cli, TR(cli->lang, "Wrote %s. Rows: %zu.\n"),
                text_visible(cli->arena, (*stream)->output.path),
                ((const BaselineUpdate *)(*stream)->output.state)->rows_written);
    if (run.totals.stale > 0)
        cli_say(cli, TR(cli->lang, "Stale rows removed: %zu.\n"), run.totals.stale);
    plan_reload_baselines(plan);
}

static FixMode choose_fix_mode(const Cli *cli, const Plan *plan) {
    if (option_given(cli, OPTION_DIFF))
        return PRINT_FIXES;
    if (!option_given(cli, OPTION_FIX))
        return NO_FIXES;
    FOR_EACH (const Input, input, plan->inputs)
        if (input->content)
            give_up(cli->arena, "%s",
                    TR(cli->lang, "--fix cannot change standard input; --diff prints the fixes"));
    return APPLY_FIXES;
}

void run_check(Cli *cli) {
    check_options(cli);
    Plan *plan = make_plan(cli);
    const bool writes = option_given(cli, OPTION_WRITE_BASELINE);
    if (writes || option_given(cli, OPTION_PRUNE_BASELINE))
        update_baselines(cli, plan, writes);
    if (writes && !option_given(cli, OPTION_FORMAT) && !option_given(cli, OPTION_OUTPUT))
        return;
    Run run = cli_run(cli, plan);
    run.fix_mode = choose_fix_mode(cli, plan);
    cli_open_reports(cli, plan, &run, run.fix_mode == PRINT_FIXES ? &patch_writer : &text_writer);
    run_plan(&run);
    cli_require_levels(cli, &run);
    run_close_streams(&run);
    cli_conclude(cli, &run.totals);
}
