/* `levellint hook install` and `uninstall`. */
#include "cli/cli.h"

#include "base/path.h"
#include "git/hook.h"
#include "git/partial.h"

/* Counts the files that Git tracks or could add, and that read as levels. No rule runs. */
static size_t count_guarded_levels(Cli *cli, Plan *plan, Git *git) {
    plan_git_files(plan, cli->repositories, git);
    cli_apply_settings(cli, plan);
    Run run = cli_run(cli, plan);
    run.level = run.fail_on = SEVERITY_NEVER;
    run_plan(&run);
    return run.totals.files;
}

/* A hook that guards nothing would pass every commit, and give false comfort. */
static void install(Cli *cli, Plan *plan, Git *git) {
    const size_t levels = count_guarded_levels(cli, plan, git);
    if (levels == 0)
        give_up(cli->arena, "%s",
                TR(cli->lang,
                   "no hook was installed, since it would guard no level in this repository; if "
                   "your levels have other names, run `levellint init` first"));
    const Hooks hooks = hooks_install(git, cli->lang);
    for (size_t i = 0; i < COUNT_OF(hooks.items); i++) {
        const Hook *hook = &hooks.items[i];
        cli_say(cli, TR(cli->lang, "Installed %s. Levels that it guards: %zu.\n"),
                text_visible(cli->arena, hook->path), levels);
        if (hook->other)
            cli_say(cli, TR(cli->lang, "The hook that was there is now %s, and still runs.\n"),
                    text_visible(cli->arena, hook->other));
    }
    if (hooks.items[0].shared)
        cli_say(cli, "%s",
                TR(cli->lang,
                   "These are husky's files. Commit them, and the whole team gets the hooks.\n"));
}

static void uninstall(const Cli *cli, Git *git) {
    const Hooks hooks = hooks_uninstall(git, cli->lang);
    for (size_t i = 0; i < COUNT_OF(hooks.items); i++) {
        const Hook *hook = &hooks.items[i];
        cli_say(cli,
                hook->was_ours ? TR(cli->lang, "Removed levellint from %s.\n")
                               : TR(cli->lang, "levellint is not in %s, so nothing was changed.\n"),
                text_visible(cli->arena, hook->path));
        if (hook->other)
            cli_say(cli, "%s", TR(cli->lang, "The hook that was there before is back in place.\n"));
    }
}

void run_hook(Cli *cli) {
    static const char *const actions[] = {"install", "uninstall"};
    require_operands(cli, 1, 1);
    const bool installs =
        choose_name(cli_word(cli, "hook", cli->operands.items[0]), actions, COUNT_OF(actions)) == 0;
    Plan *plan = cli_plan(cli);
    Git *git = git_open(cli->arena, cli->lang, plan->current_folder);
    if (installs)
        install(cli, plan, git);
    else
        uninstall(cli, git);
}
