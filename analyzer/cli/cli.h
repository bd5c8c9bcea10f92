/* The command line. A command gives up on the arena for anything that ends in exit status 2. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "git/repositories.h"
#include "run/run.h"

typedef enum { EXIT_PASSED, EXIT_FINDINGS, EXIT_TROUBLE } ExitStatus;

typedef enum {
    CHECK,
    AUDIT,
    SHOW,
    DIFF,
    PLAY,
    FIND,
    EXPORT,
    ACCEPT,
    INIT,
    HOOK,
    LSP,
    EXPLAIN,
    SETTINGS,
    AST,
    HELP,
    COMMAND_COUNT
} CommandId;

typedef enum {
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_OUT,
    OPTION_PREVIOUS,
    OPTION_LEVEL,
    OPTION_FAIL_ON,
    OPTION_SELECT,
    OPTION_IGNORE,
    OPTION_CONFIG,
    OPTION_ISOLATED,
    OPTION_SET,
    OPTION_DISCOVER,
    OPTION_SHOW_SKIPPED,
    OPTION_STAGED,
    OPTION_SINCE,
    OPTION_STDIN_NAME,
    OPTION_BASELINE,
    OPTION_WRITE_BASELINE,
    OPTION_PRUNE_BASELINE,
    OPTION_FIX,
    OPTION_DIFF,
    OPTION_PLAY,
    OPTION_GAMES,
    OPTION_SEED,
    OPTION_REPLAY,
    OPTION_WATCH,
    OPTION_STDIO,
    OPTION_SHOW,
    OPTION_REASON,
    OPTION_PRINT,
    OPTION_FORCE,
    OPTION_JOBS,
    OPTION_COLOR,
    OPTION_LANG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

static_assert(OPTION_COUNT <= 64, "A set of options is one 64-bit word.");

typedef struct {
    Arena *arena;
    Lang lang;
    CommandId command;
    bool command_is_implied;
    Strings operands;
    Strings values[OPTION_COUNT];
    int64_t start_time;
    ExitStatus status;
    Repositories *repositories; /* cli_plan sets this. */
    bool may_find_no_level;     /* The run is over a part of the levels, which may be none. */
} Cli;

typedef struct {
    const char *name, *operands, *help;
    void (*run)(Cli *cli);
} Command;

typedef struct {
    const char *name, *value; /* `value` is NULL for a flag. */
    uint64_t commands;
    const char *help;
} Option;

/* Parsing, --help and the man page all come from these. */
extern const Command commands[COMMAND_COUNT];
extern const Option options[OPTION_COUNT];

void cli_parse(Cli *cli, Strings arguments);
/* The last value given, or NULL. */
const char *option_text(const Cli *cli, OptionId option);
TypedWord cli_word(const Cli *cli, const char *place, const char *text);
TypedWord option_word(const Cli *cli, OptionId option);
/* The value's place among the names; `absent` if the option was not given. */
size_t option_choice(const Cli *cli, OptionId option, const char *const *names, size_t count,
                     size_t absent);
Severity option_severity(const Cli *cli, OptionId option, Severity highest, Severity absent);
void forbid_together(const Cli *cli, OptionId option, uint64_t others);
_Noreturn void fail_with_usage(const Cli *cli);
void require_operands(const Cli *cli, size_t fewest, size_t most);

static inline bool option_given(const Cli *cli, OptionId option) {
    return cli->values[option].count > 0;
}

/* ---- Shared by the commands ---- */

Plan *cli_plan(Cli *cli);
/* Adds the operands, or the current folder. */
void cli_add_operands(const Cli *cli, Plan *plan);
/* Takes the language from the settings, and checks the rules named by --select and --ignore. */
void cli_apply_settings(Cli *cli, Plan *plan);
/* Returns the value of --jobs, or 0 for one thread a core. */
size_t cli_jobs(const Cli *cli);
Run cli_run(const Cli *cli, Plan *plan);
Output cli_output(const Cli *cli, const Plan *plan, const Writer *writer, const char *path);
/* Opens the streams of --format and --output. `absent` is the format if none is given, or NULL. */
void cli_open_reports(const Cli *cli, Run *run, const Writer *absent);
/* Prints the plan's warnings. */
void cli_warn(const Cli *cli, const Plan *plan);
/* Passes each file of --output through the guard. Call it before anything is written. */
void cli_guard_outputs(const Cli *cli, Plan *plan);
PlayOptions cli_play_options(const Cli *cli);
void cli_require_levels(const Cli *cli, Run *run);
/* Prints the summary and sets the exit status. */
void cli_conclude(Cli *cli, const Totals *totals);
/* One file, or standard input, for commands that take no folder. */
const Input *cli_named_input(Cli *cli, Plan *plan, const char *path);

bool cli_color(const Cli *cli, OsStandard stream);
void cli_print(const Cli *cli, const Buffer *text);
/* To standard error. The format is translated already. */
void cli_say(const Cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);

void run_check(Cli *cli);
void run_audit(Cli *cli);
void run_show(Cli *cli);
void run_diff(Cli *cli);
void run_play(Cli *cli);
void run_find(Cli *cli);
void run_export(Cli *cli);
void run_accept(Cli *cli);
void run_init(Cli *cli);
void run_lsp(Cli *cli);
void run_watch(const Cli *cli);
void run_hook(Cli *cli);
void run_explain(Cli *cli);
void run_settings(Cli *cli);
void run_ast(Cli *cli);
void run_help(Cli *cli);

#endif
