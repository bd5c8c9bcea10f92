/* `levellint ast`: one file's syntax tree as JSON. A file that has none gets its finding on
 * standard error. */
#include "cli/cli.h"

#include "reports/ast.h"

void run_ast(Cli *cli) {
    require_operands(cli, 1, 1);
    Plan *plan = cli_plan(cli);
    const FileReport file =
        check_input_alone(cli->arena, plan->matcher,
                          cli_named_input(cli, plan, cli->operands.items[0]), SEVERITY_ERROR)
            .report;
    Buffer *out = arena_buffer(cli->arena);
    write_ast(out, file.path, file.level);
    cli_print(cli, out);
    if (file.level->tree.refusal == NOT_REFUSED)
        return;
    out->size = 0;
    write_diagnostics(out, &file, cli_color(cli, OS_ERRORS), false);
    os_write(os_standard(OS_ERRORS), buffer_slice(out));
    cli->status = EXIT_FINDINGS;
}
