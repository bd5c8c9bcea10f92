/* `levellint find` and `levellint export`. */
#include "cli/cli.h"

#include "query/query.h"

/* A comma inside brackets belongs to the figure, as in shared("jelly", "stone"). */
static Strings shown_figures(const Cli *cli) {
    Strings figures = {0};
    FOR_EACH (const char *const, value, cli->values[OPTION_SHOW]) {
        int depth = 0;
        for (const char *start = *value, *at = start;; at++) {
            depth += (*at == '(') - (*at == ')');
            if (*at && (*at != ',' || depth > 0))
                continue;
            const Slice figure = slice_trim(slice_between(start, at));
            if (figure.size > 0)
                PUSH(cli->arena, figures, arena_string(cli->arena, figure));
            if (!*at)
                break;
            start = at + 1;
        }
    }
    return figures;
}

/* Both commands are ordinary runs, with no rules and a recorder of their own. */
static Query *run_query(Cli *cli, const char *condition, const Recorder *recorder, Totals *totals) {
    static const char *const formats[] = {"text", "csv"};
    Plan *plan = cli_plan(cli);
    cli_add_operands(cli, plan);
    cli_apply_settings(cli, plan);
    cli_warn(cli, plan);
    Query *query = query_make(plan, condition, shown_figures(cli));
    query->as_csv = option_choice(cli, OPTION_FORMAT, formats, COUNT_OF(formats), 0) == 1;

    Run run = cli_run(cli, plan);
    run.level = run.fail_on = SEVERITY_NEVER; /* No rule is grave enough to run. */
    Output output = cli_output(cli, plan, NULL, NULL);
    output.state = query;
    run_add_stream(&run, stream_open_recorder(output, recorder));
    run_plan(&run);
    cli_require_levels(cli, &run);
    run_close_streams(&run);
    cli->status = run.totals.problems > 0 ? EXIT_TROUBLE : EXIT_PASSED;
    *totals = run.totals;
    return query;
}

void run_find(Cli *cli) {
    require_operands(cli, 1, SIZE_MAX);
    const char *condition = cli->operands.items[0];
    cli->operands.items++;
    cli->operands.count--;
    Totals totals;
    const Query *query = run_query(cli, condition, &find_recorder, &totals);
    os_write(os_standard(OS_ERRORS), arena_buffer_bytes(cli->arena, query->messages));
    cli_say(cli, TR(cli->lang, "Levels that match: %zu of %zu.\n"), query->matches, totals.files);
}

void run_export(Cli *cli) {
    Totals totals;
    run_query(cli, NULL, &export_recorder, &totals);
}
