/* `levellint explain`: one rule in full, or a list of a group's rules or of all. The settings are
 * read too, so that house rules are among them. */
#include "cli/cli.h"

#include "reports/explain.h"

static void explain_named(const Cli *cli, const Explainer *explainer, const Rules *rules,
                          const char *name) {
    Rules named = {0};
    FOR_EACH (const Rule *const, rule, *rules)
        if (rule_answers_to(*rule, slice_of(name)))
            PUSH(cli->arena, named, *rule);
    if (named.count == 0) {
        const Suggestion suggestion = suggest_rule(rules, slice_of(name));
        fail_unknown(cli_word(cli, "explain", name), N_("rule"), &suggestion);
    }
    if (explainer->out->size > 0)
        buffer_text(explainer->out, "\n");
    if (named.count == 1)
        explain_rule(explainer, named.items[0]);
    else
        explain_all(explainer, &named);
}

void run_explain(Cli *cli) {
    static const char *const formats[] = {"text", "markdown"};
    Plan *plan = cli_plan(cli);
    cli_apply_settings(cli, plan);
    const Settings *settings = plan->folders.items[0]->settings;
    const Explainer explainer = {arena_buffer(cli->arena), cli->arena, &settings->dialect,
                                 cli->lang, cli_color(cli, OS_OUTPUT)};
    if (option_choice(cli, OPTION_FORMAT, formats, COUNT_OF(formats), 0) == 1) {
        require_operands(cli, 0, 0);
        explain_in_markdown(&explainer, &settings->rules);
    } else if (cli->operands.count == 0) {
        explain_all(&explainer, &settings->rules);
    }
    FOR_EACH (const char *const, name, cli->operands)
        explain_named(cli, &explainer, &settings->rules, *name);
    cli_print(cli, explainer.out);
}
