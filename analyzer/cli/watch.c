/* `check --watch`. Each round works on a copy of the command line with an arena of its own. */
#include "cli/cli.h"

#include "corpus/corpus.h"
#include "reports/show/show.h"
#include "reports/style.h"
#include "watch/watch.h"

static void write_saved_level(const Output *output, const FileReport *file, Buffer *out) {
    if (file->findings.count > 0) {
        show_level(out, file, output->color);
        return;
    }
    buffer_format(out, TR(file->lang, "%s: %s"), text_visible(file->arena, file->path), "");
    styled(out, output->color, STYLE_GOOD, TR(file->lang, "no findings"));
    buffer_char(out, '\n');
}

static const Writer saved_level_writer = {.name = "watch", .file = write_saved_level};

static Plan *make_plan(void *context, Arena *arena) {
    Cli *cli = context;
    cli->arena = arena;
    cli->start_time = os_milliseconds();
    Plan *plan = cli_plan(cli);
    cli_add_operands(cli, plan);
    cli_apply_settings(cli, plan);
    return plan;
}

static void check(void *context, Plan *plan, bool few) {
    Cli *cli = context;
    Run run = cli_run(cli, plan);
    cli_warn(cli, plan);
    corpus_survey_for_check(plan, run.jobs, run.progress);
    cli_open_reports(cli, &run, few ? &saved_level_writer : &text_writer);
    run_plan(&run);
    run_close_streams(&run);
    if (!few)
        cli_conclude(cli, &run.totals);
}

/* A path that is missing at the start is a mistake. One that goes later is only reported. */
void run_watch(const Cli *cli) {
    forbid_together(cli, OPTION_WATCH,
                    BIT(OPTION_STAGED) | BIT(OPTION_SINCE) | BIT(OPTION_FIX) | BIT(OPTION_DIFF) |
                        BIT(OPTION_OUTPUT) | BIT(OPTION_STDIN_NAME) | BIT(OPTION_WRITE_BASELINE) |
                        BIT(OPTION_PRUNE_BASELINE));
    OsKind kind = OS_UNKNOWN;
    FOR_EACH (const char *const, path, cli->operands) {
        const OsError error = os_kind(*path, &kind);
        if (error)
            fail_to_read(cli->arena, cli->lang, *path, error);
    }
    Cli copy = *cli;
    watch_levels(cli->arena, &(Watcher){&copy, cli->lang, make_plan, check});
}
