/* `levellint audit`: compares the levels, plays them if asked, and then checks them into a folder
 * of reports. */
#include "cli/cli.h"

#include "audit/audit.h"
#include "base/path.h"
#include "reports/page/page.h"

/* The deepest folder that holds everything that was named. */
static const char *common_folder(const Cli *cli, const Plan *plan) {
    const char *common =
        plan->walked.count > 0 ? plan->walked.items[0] : plan->folders.items[0]->absolute;
    FOR_EACH (Folder *const, folder, plan->folders)
        while (!path_is_within(common, (*folder)->absolute) && path_parent(cli->arena, common))
            common = path_parent(cli->arena, common);
    return common;
}

static Output output_in_folder(const Cli *cli, const Run *run, Audit *audit, const Writer *writer,
                               const char *name) {
    const char *folder = path_tidy(cli->arena, option_text(cli, OPTION_OUT));
    Output output =
        cli_output(cli, run->plan, writer, name ? path_join(cli->arena, folder, name) : NULL);
    output.state = audit;
    return output;
}

static void open_report(const Cli *cli, Run *run, Audit *audit, const Writer *writer,
                        const char *name) {
    run_add_stream(run, stream_open(output_in_folder(cli, run, audit, writer, name)));
}

static void open_record(const Cli *cli, Run *run, Audit *audit, const Recorder *recorder,
                        const char *name) {
    run_add_stream(run,
                   stream_open_recorder(output_in_folder(cli, run, audit, NULL, name), recorder));
}

/* They close in this order, and the page needs what the ones before it have gathered. */
static void open_reports(const Cli *cli, Run *run, Audit *audit) {
    open_report(cli, run, audit, &csv_writer, FINDINGS_FILE);
    open_report(cli, run, audit, &levels_writer, LEVELS_FILE);
    open_report(cli, run, audit, &rules_writer, RULES_FILE);
    open_record(cli, run, audit, &snapshot_recorder, SNAPSHOT_FILE);
    if (audit->previous)
        open_record(cli, run, audit, &changes_recorder, CHANGES_FILE);
    open_report(cli, run, audit, &page_help_writer, NULL);
    open_report(cli, run, audit, &page_writer, PAGE_FILE);
}

void run_audit(Cli *cli) {
    const char *out = option_text(cli, OPTION_OUT);
    if (!out || !*out)
        fail_with_usage(cli);
    out = path_tidy(cli->arena, out);
    if (!option_given(cli, OPTION_PLAY) &&
        (option_given(cli, OPTION_GAMES) || option_given(cli, OPTION_SEED)))
        give_up(cli->arena, "%s", TR(cli->lang, "--games and --seed need --play"));
    const PlayOptions play = cli_play_options(cli);
    Plan *plan = cli_plan(cli);
    cli_add_operands(cli, plan);
    cli_apply_settings(cli, plan);
    Run run = cli_run(cli, plan);
    cli_warn(cli, plan);
    /* The folder comes first, since an audit may replace the very snapshot that it compares with.
     */
    audit_guard_folder(plan, out, option_given(cli, OPTION_PREVIOUS));
    Audit *audit = audit_begin(plan, common_folder(cli, plan), option_text(cli, OPTION_PREVIOUS));
    audit->plays = option_given(cli, OPTION_PLAY);
    cli_guard_outputs(cli, plan);
    cli_open_reports(cli, &run, NULL);
    run.previous = audit->previous;
    run.uncapped = true; /* The snapshot needs every finding. */
    if (plan->inputs.count > 0) {
        make_folders(cli->arena, cli->lang, path_absolute(cli->arena, plan->current_folder, out));
        open_reports(cli, &run, audit);
    }
    corpus_survey_for_audit(plan, run.jobs, run.progress);
    if (audit->plays)
        corpus_play(plan, play, run.jobs, run.progress);
    run_plan(&run);
    cli_require_levels(cli, &run);
    /* An audit of nothing must not replace the reports of an earlier one. */
    if (run.totals.files > 0)
        run_close_streams(&run);
    cli_conclude(cli, &run.totals);
    if (run.totals.files == 0)
        return;
    if (audit->previous)
        cli_say(cli,
                TR(cli->lang,
                   "Since the previous audit: %zu new, %zu fixed, %zu gone with their levels.\n"),
                (size_t)audit->new_count, audit->fixed_count, audit->gone_count);
    else
        audit_remove_changes(plan, out);
    cli_say(cli, TR(cli->lang, "Open %s to browse the audit.\n"),
            text_visible(cli->arena, path_join(cli->arena, out, PAGE_FILE)));
}
