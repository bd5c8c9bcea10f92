/* `levellint lsp`. The options become the server's preferences; it finds each document's settings
 * itself. */
#include "cli/cli.h"

#include "lsp/server.h"

void run_lsp(Cli *cli) {
    require_operands(cli, 0, 0);
    const Plan *plan = cli_plan(cli);
    const Preferences preferences = {
        .choices = plan->choices,
        .config = plan->config,
        .isolated = plan->isolated,
        .lang = cli->lang,
        .level = option_severity(cli, OPTION_LEVEL, SEVERITY_ERROR, SEVERITY_WARNING)};
    /* The protocol asks for status 1 if the client left without a shutdown. */
    cli->status = serve_standard_streams(&preferences) ? EXIT_PASSED : EXIT_FINDINGS;
}
