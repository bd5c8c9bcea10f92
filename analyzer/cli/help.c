/* --help and the man page. */
#include "cli/cli.h"

#include "base/version.h"
#include "reports/escape.h"
#include "reports/style.h"

enum { TERM_WIDTH = 26 };

static const char *const about = N_("Checks the level files of a match-3 game.");
static const char *const statuses = N_("Exit status: 0 passed; 1 there are findings at or above "
                                       "--fail-on; 2 the check could not be done in full.");

static const char *option_term(const Cli *cli, const Option *option) {
    return arena_format(cli->arena, "--%s%s%s", option->name, option->value ? " " : "",
                        option->value ? option->value : "");
}

/* A term that is too long for its column gets a line to itself. */
static void put_entry(const Cli *cli, Buffer *out, const char *term, const char *help) {
    buffer_format(out, "  %-*s", TERM_WIDTH - 2, term);
    if (strlen(term) > TERM_WIDTH - 4) {
        buffer_end_line(out);
        buffer_repeat(out, ' ', TERM_WIDTH);
    }
    buffer_wrapped(out, translate(cli->lang, help), TERM_WIDTH, PAGE_WIDTH);
}

/* The program's own help is that of `check`, the default command, with the list of commands added.
 */
static void put_help(const Cli *cli, Buffer *out, CommandId id, bool with_commands) {
    const bool color = cli_color(cli, OS_OUTPUT);
    buffer_wrapped(out, translate(cli->lang, with_commands ? about : commands[id].help), 0,
                   PAGE_WIDTH);
    styled(out, color, STYLE_BOLD, TR(cli->lang, "\nUsage: "));
    buffer_format(out, "levellint %s [OPTIONS] %s\n",
                  with_commands ? "[COMMAND]" : commands[id].name, commands[id].operands);
    if (with_commands)
        styled(out, color, STYLE_BOLD, TR(cli->lang, "\nCommands:\n"));
    for (size_t i = 0; with_commands && i < COMMAND_COUNT; i++)
        put_entry(cli, out,
                  arena_format(cli->arena, "%s %s", commands[i].name, commands[i].operands),
                  commands[i].help);
    styled(out, color, STYLE_BOLD,
           with_commands ? TR(cli->lang, "\nOptions of check, which is the default command:\n")
                         : TR(cli->lang, "\nOptions:\n"));
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (options[i].commands & BIT(id))
            put_entry(cli, out, option_term(cli, &options[i]), options[i].help);
    if (id != CHECK && id != AUDIT)
        return;
    buffer_char(out, '\n');
    buffer_wrapped(out, translate(cli->lang, statuses), 0, PAGE_WIDTH);
}

/* `before` is a request, which takes the text on its own line. Prose is wrapped instead. */
static void put_roff(const Cli *cli, Buffer *out, const char *before, const char *text) {
    enum { ROFF_WIDTH = 72 };
    static const char *const spellings[] = {"\\-", "\\e", "\\(ga"};
    Buffer *escaped = arena_buffer(cli->arena);
    buffer_escaped(escaped, text, "-\\`", spellings);
    const char *line = arena_string(cli->arena, arena_buffer_bytes(cli->arena, escaped));
    if (*before)
        buffer_format(out, "%s%s\n", before, line);
    else
        buffer_wrapped(out, line, 0, ROFF_WIDTH);
}

/* The man page comes from the same tables as --help, so the two cannot disagree. */
static void put_manual(const Cli *cli, Buffer *out) {
    buffer_text(out, ".TH LEVELLINT 1 " LEVELLINT_DATE " \"levellint " LEVELLINT_VERSION "\"\n");
    put_roff(cli, out, ".SH NAME\nlevellint \\- ", translate(cli->lang, about));
    buffer_text(out, ".SH SYNOPSIS\n.B levellint\n[COMMAND] [OPTIONS] [PATH...]\n.SH COMMANDS\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        put_roff(cli, out, ".TP\n.B ",
                 arena_format(cli->arena, "%s%s%s", commands[i].name,
                              *commands[i].operands ? " " : "", commands[i].operands));
        put_roff(cli, out, "", translate(cli->lang, commands[i].help));
    }
    buffer_text(out, ".SH OPTIONS\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        put_roff(cli, out, ".TP\n.B ", option_term(cli, &options[i]));
        put_roff(cli, out, "", translate(cli->lang, options[i].help));
        const char *users = "";
        FOR_EACH_BIT (id, options[i].commands == BIT(COMMAND_COUNT) - 1 ? 0 : options[i].commands)
            users =
                arena_format(cli->arena, "%s%s%s", users, *users ? ", " : "", commands[id].name);
        if (*users)
            put_roff(cli, out, "", arena_format(cli->arena, "(%s)", users));
    }
    buffer_text(out, ".SH \"EXIT STATUS\"\n");
    put_roff(cli, out, "", translate(cli->lang, statuses));
    buffer_text(out, ".SH FILES\n" SETTINGS_FILE "\n");
}

static void adopt_language(void *context) {
    cli_apply_settings(context, cli_plan(context));
}

static CommandId command_named(const Cli *cli, const char *name) {
    const char *names[COMMAND_COUNT];
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        names[i] = commands[i].name;
    return (CommandId)choose_name(cli_word(cli, "help", name), names, COMMAND_COUNT);
}

/* This serves `help`, `help COMMAND` and `COMMAND --help`. */
void run_help(Cli *cli) {
    static const char *const formats[] = {"text", "man"};
    const CommandId asked = cli->command;
    const bool by_command = asked == HELP && !option_given(cli, OPTION_HELP);
    cli->command = HELP;
    arena_try(cli->arena, adopt_language,
              cli); /* Broken settings must not keep anyone from the help. */
    Buffer *out = arena_buffer(cli->arena);
    if (by_command && option_choice(cli, OPTION_FORMAT, formats, COUNT_OF(formats), 0) == 1)
        put_manual(cli, out);
    else if (by_command)
        put_help(cli, out,
                 cli->operands.count > 0 ? command_named(cli, cli->operands.items[0]) : CHECK,
                 cli->operands.count == 0);
    else
        put_help(cli, out, asked, cli->command_is_implied);
    cli_print(cli, out);
}
