/* What commands write themselves, outside any report. */
#include "cli/cli.h"

/* `--color always` wins over NO_COLOR. A Windows console must be told to obey colour codes even
 * then. */
bool cli_color(const Cli *cli, OsStandard stream) {
    enum { AUTO, ALWAYS, NEVER };
    static const char *const names[] = {"auto", "always", "never"};
    const size_t choice = option_choice(cli, OPTION_COLOR, names, COUNT_OF(names), AUTO);
    if (choice == NEVER || (choice == AUTO && os_environment(cli->arena, "NO_COLOR")))
        return false;
    return os_enable_color(os_standard(stream)) || choice == ALWAYS;
}

void cli_print(const Cli *cli, const Buffer *text) {
    const OsError error = os_write(os_standard(OS_OUTPUT), arena_buffer_bytes(cli->arena, text));
    if (error)
        give_up(cli->arena, TR(cli->lang, "cannot write %s: %s"), TR(cli->lang, "standard output"),
                error_reason(cli->lang, error));
}

void cli_say(const Cli *cli, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(cli->arena, format, arguments);
    va_end(arguments);
    os_write(os_standard(OS_ERRORS), slice_of(text));
}

/* A run that could not check everything ends in status 2, whatever it found. */
void cli_conclude(Cli *cli, const Totals *totals) {
    Buffer *out = arena_buffer(cli->arena);
    if (totals->files > 0 || totals->problems == 0)
        write_summary(out, totals, cli->lang, cli_color(cli, OS_ERRORS));
    os_write(os_standard(OS_ERRORS), arena_buffer_bytes(cli->arena, out));
    if (totals->problems > 0)
        cli->status = EXIT_TROUBLE;
    else
        cli->status = totals->failed_files > 0 ? EXIT_FINDINGS : EXIT_PASSED;
}
