/* `levellint init`. learn/ works out the settings, and this file writes them. */
#include "cli/cli.h"

#include "base/path.h"
#include "learn/learn.h"

/* Without --force, a file that somebody has made during the run is not replaced. */
static void write_settings(const Cli *cli, const Plan *plan, const Buffer *text) {
    const OsError error =
        os_write_file(cli->arena, SETTINGS_FILE, DRAFT_PLAIN,
                      option_given(cli, OPTION_FORCE) ? NULL : &(OsExpected){.exists = false},
                      arena_buffer_bytes(cli->arena, text));
    if (error)
        fail_to_write(cli->arena, cli->lang, SETTINGS_FILE, error);
    cli_say(cli,
            TR(cli->lang, "Wrote %s. Its comments say what was learnt, and what is left open.\n"),
            SETTINGS_FILE);
    FOR_EACH (const char *const, folder, plan->walked) {
        if (path_is_within(plan->current_folder, *folder))
            continue;
        cli_say(
            cli,
            TR(cli->lang, "%s is not under the current folder, so check it with --config %s.\n"),
            text_visible(cli->arena, *folder), SETTINGS_FILE);
    }
}

void run_init(Cli *cli) {
    OsKind kind = OS_UNKNOWN;
    const bool prints = option_given(cli, OPTION_PRINT);
    if (!prints && !option_given(cli, OPTION_FORCE) &&
        (os_kind(SETTINGS_FILE, &kind) == 0 || os_is_link(SETTINGS_FILE)))
        give_up(
            cli->arena,
            TR(cli->lang,
               "%s exists already; --force replaces it, and --print shows what would be written"),
            SETTINGS_FILE);
    Plan *plan = cli_plan(cli);
    /* The levels are learnt afresh, whatever earlier settings say and whatever the files are
     * called. */
    plan->isolated = plan->takes_every_file = true;
    cli_add_operands(cli, plan);
    if (plan->problems.count > 0)
        give_up(cli->arena, "%s", plan->problems.items[0]);
    Buffer *text = arena_buffer(cli->arena);
    const Run run = cli_run(cli, plan);
    const Strings open_points = learn_settings(plan, run.jobs, run.progress, text);
    if (prints)
        cli_print(cli, text);
    else
        write_settings(cli, plan, text);
    FOR_EACH (const char *const, point, open_points)
        cli_say(cli, "%s\n", *point);
}
