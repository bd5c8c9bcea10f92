#include "cli/cli.h"

const Command commands[COMMAND_COUNT] = {
    [CHECK] = {"check", "[PATH...]",
               N_("Check level files and folders. The default is the current folder, and - is "
                  "standard input."),
               run_check},
    [AUDIT] =
        {"audit", "PATH... --out DIR",
         N_("Run every rule on a whole corpus, and write CSV reports and a page for designers."),
         run_audit},
    [SHOW] = {"show", "FILE...", N_("Draw a level's boards, with a legend and its findings."),
              run_show},
    [DIFF] =
        {"diff", "REV[..REV] [PATH...] | --staged [PATH...] | OLD NEW",
         N_("Say what changed in levels since a Git revision, or between two files or folders."),
         run_diff},
    [PLAY] = {"play", "[PATH...]",
              N_("Let a bot play the levels, to find limits that are far off and boards that get "
                 "stuck."),
              run_play},
    [FIND] =
        {"find", "CONDITION [PATH...]",
         N_("List the levels for which a condition holds, such as 'portals > 0 and steps < 20'."),
         run_find},
    [EXPORT] = {"export", "[PATH...]",
                N_("Write each level's figures and boards as one line of JSON."), run_export},
    [ACCEPT] =
        {"accept", "FILE RULE --reason TEXT",
         N_("Put one rule's findings in one level into the baseline, so that they no longer fail."),
         run_accept},
    [INIT] =
        {"init", "[PATH...]",
         N_("Learn how your levels are spelt, and write levellint.yaml in the current folder."),
         run_init},
    [HOOK] =
        {"hook", "install | uninstall",
         N_("Add or remove the Git hooks that run `check --staged` before a commit or a merge."),
         run_hook},
    [LSP] = {"lsp", "", N_("Serve an editor as a language server, over standard input and output."),
             run_lsp},
    [EXPLAIN] = {"explain", "[RULE...]", N_("Describe a rule, with examples, or list all rules."),
                 run_explain},
    [SETTINGS] = {"settings", "[PATH]",
                  N_("Show the settings in force for a file, and where each came from."),
                  run_settings},
    [AST] = {"ast", "FILE", N_("Print a level's syntax tree as JSON."), run_ast},
    [HELP] = {"help", "[COMMAND]", N_("Show a command's options."), run_help},
};

#define ALL (BIT(COMMAND_COUNT) - 1)
#define REPORTING (BIT(CHECK) | BIT(AUDIT))
#define JUDGING (REPORTING | BIT(LSP) | BIT(SHOW) | BIT(DIFF) | BIT(SETTINGS))
#define QUERYING (BIT(FIND) | BIT(PLAY) | BIT(EXPORT))
#define WITH_SETTINGS (JUDGING | QUERYING | BIT(EXPLAIN) | BIT(AST))

const Option options[OPTION_COUNT] = {
    [OPTION_FORMAT] =
        {"format", "F", REPORTING | BIT(DIFF) | BIT(FIND) | BIT(PLAY) | BIT(EXPLAIN) | BIT(HELP),
         N_("What to write on standard output. Findings: text, concise, csv, json, sarif, github, "
            "gitlab or junit. diff and explain: text or markdown. find: text or csv. play: text, "
            "csv or json. help: text or "
            "man.")},
    [OPTION_OUTPUT] = {"output", "F=FILE", REPORTING,
                       N_("Also write format F to FILE. May be repeated.")},
    [OPTION_OUT] = {"out", "DIR", BIT(AUDIT), N_("The folder for the audit's reports.")},
    [OPTION_PREVIOUS] =
        {"previous", "DIR", BIT(AUDIT),
         N_("Compare with the earlier audit in DIR: what is new, and what was fixed.")},
    [OPTION_LEVEL] = {"level", "S", JUDGING & ~BIT(SETTINGS),
                      N_("The lowest severity to show: error, warning or note. The default is "
                         "warning, and note for audit and show.")},
    [OPTION_FAIL_ON] = {"fail-on", "S", REPORTING | BIT(SETTINGS),
                        N_("The lowest severity that fails: error, warning, note or never. The "
                           "default is error, and never for audit.")},
    [OPTION_SELECT] = {"select", "R,...", JUDGING, N_("Run only these rules or groups.")},
    [OPTION_IGNORE] = {"ignore", "R,...", JUDGING, N_("Do not run these rules or groups.")},
    [OPTION_CONFIG] = {"config", "FILE", WITH_SETTINGS | BIT(ACCEPT),
                       N_("Use this settings file in place of the nearest levellint.yaml.")},
    [OPTION_ISOLATED] = {"isolated", NULL, WITH_SETTINGS, N_("Use no settings file.")},
    [OPTION_SET] = {"set", "KEY=VALUE", WITH_SETTINGS | BIT(INIT),
                    N_("Set one key of `format`, such as anchor=top-left. May be repeated.")},
    [OPTION_DISCOVER] =
        {"discover", NULL, BIT(CHECK),
         N_("Treat named files as if a folder walk had found them, and pass if none is a level.")},
    [OPTION_SHOW_SKIPPED] =
        {"show-skipped", NULL, REPORTING,
         N_("List the files and folders that were not checked, each with the reason.")},
    [OPTION_STAGED] =
        {"staged", NULL, BIT(CHECK) | BIT(DIFF),
         N_("Take what is staged in Git: the changed levels, and all that the change concerns.")},
    [OPTION_SINCE] = {"since", "REV", BIT(CHECK),
                      N_("Check the files that changed since the merge base with REV.")},
    [OPTION_STDIN_NAME] = {"stdin-name", "PATH", BIT(CHECK) | BIT(SHOW) | BIT(AST),
                           N_("The path that standard input goes by.")},
    [OPTION_BASELINE] = {"baseline", "FILE", REPORTING | BIT(SETTINGS) | BIT(ACCEPT),
                         N_("Hide the findings that FILE lists.")},
    [OPTION_WRITE_BASELINE] =
        {"write-baseline", "FILE", BIT(CHECK),
         N_("Record today's findings in FILE, and pass. Reasons in it are kept.")},
    [OPTION_PRUNE_BASELINE] = {"prune-baseline", NULL, BIT(CHECK),
                               N_("Remove the baseline's stale rows, and add none.")},
    [OPTION_FIX] = {"fix", NULL, BIT(CHECK), N_("Apply the safe fixes, then report what is left.")},
    [OPTION_DIFF] = {"diff", NULL, BIT(CHECK),
                     N_("Print the safe fixes as a patch, and change nothing.")},
    [OPTION_PLAY] =
        {"play", NULL, BIT(AUDIT),
         N_("Also let the bot play each level, and run the rules of the group `play`.")},
    [OPTION_GAMES] = {"games", "N", BIT(AUDIT) | BIT(PLAY),
                      N_("The number of games for each level. The default is 200.")},
    [OPTION_SEED] = {"seed", "S", BIT(AUDIT) | BIT(PLAY),
                     N_("The same seed gives the same games. The default is 1.")},
    [OPTION_REPLAY] = {"replay", NULL, BIT(PLAY),
                       N_("Show one won game of each level, move by move.")},
    [OPTION_WATCH] = {"watch", NULL, BIT(CHECK),
                      N_("Keep running, and check each level whenever it is saved.")},
    [OPTION_STDIO] = {"stdio", NULL, BIT(LSP),
                      N_("Editors pass this. There is no other way to connect.")},
    [OPTION_SHOW] = {"show", "FIGURE,...", BIT(FIND),
                     N_("Show these figures beside each path, such as steps,goal.jelly.")},
    [OPTION_REASON] = {"reason", "TEXT", BIT(ACCEPT),
                       N_("Why the findings are fine as they are. The audit shows it.")},
    [OPTION_PRINT] = {"print", NULL, BIT(INIT), N_("Write the settings to standard output.")},
    [OPTION_FORCE] = {"force", NULL, BIT(INIT), N_("Replace an existing levellint.yaml.")},
    [OPTION_JOBS] = {"jobs", "N", REPORTING | QUERYING | BIT(INIT) | BIT(DIFF),
                     N_("The number of threads. The default is one for each core.")},
    [OPTION_COLOR] = {"color", "WHEN", ALL,
                      N_("When to use colour: auto, always or never. NO_COLOR turns auto off.")},
    [OPTION_LANG] =
        {"lang", "en|zh", ALL,
         N_("The language of messages. The default comes from the settings, or else the locale.")},
    [OPTION_HELP] = {"help", NULL, ALL, N_("Show this help.")},
    [OPTION_VERSION] = {"version", NULL, ALL, N_("Show the version.")},
};
