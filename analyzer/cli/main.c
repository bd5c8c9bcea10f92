/* The program's one try. Whatever gives up anywhere below ends here, as a message and status 2. */
#include "cli/cli.h"

#include "base/version.h"

typedef struct {
    Cli cli;
    int argc;
    char **argv;
} Program;

static void run(void *context) {
    Program *program = context;
    Cli *cli = &program->cli;
    cli_parse(cli, os_start(cli->arena, program->argc, program->argv));
    if (option_given(cli, OPTION_VERSION)) {
        Buffer *out = arena_buffer(cli->arena);
        buffer_text(out, "levellint " LEVELLINT_VERSION "\n");
        cli_print(cli, out);
    } else if (option_given(cli, OPTION_HELP)) {
        run_help(cli);
    } else {
        commands[cli->command].run(cli);
    }
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Program program = {{.arena = &arena,
                        .lang = os_speaks_chinese() ? LANG_ZH : LANG_EN,
                        .start_time = os_milliseconds()},
                       argc,
                       argv};
    if (!arena_try(&arena, run, &program)) {
        const char *const parts[] = {
            "levellint: ", arena.failure ? arena.failure : error_reason(program.cli.lang, ENOMEM),
            "\n"};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            os_write(os_standard(OS_ERRORS), slice_of(parts[i]));
        program.cli.status = EXIT_TROUBLE;
    }
    arena_free(&arena);
    return (int)program.cli.status;
}
