/* `levellint show`: draws each named level with its findings. */
#include "cli/cli.h"

#include "reports/show/show.h"

void run_show(Cli *cli) {
    require_operands(cli, 1, SIZE_MAX);
    Plan *plan = cli_plan(cli);
    Buffer *out = arena_buffer(cli->arena);
    const Severity level = option_severity(cli, OPTION_LEVEL, SEVERITY_ERROR, SEVERITY_NOTE);
    FOR_EACH (const char *const, path, cli->operands) {
        const FileReport file =
            check_input_alone(cli->arena, plan->matcher, cli_named_input(cli, plan, *path), level)
                .report;
        out->size = 0;
        show_level(out, &file, cli_color(cli, OS_OUTPUT));
        cli_print(cli, out);
        FOR_EACH (const Finding, finding, file.findings)
            if (finding->severity >= file.fail_on)
                cli->status = EXIT_FINDINGS;
    }
}
