/* From options and operands to a plan. */
#include "cli/cli.h"

#include "base/path.h"
#include "plan/early_reading.h"

/* The option may be given several times, each with names between commas. */
static Strings split_names(const Cli *cli, OptionId option) {
    Strings names = {0};
    FOR_EACH (const char *const, value, cli->values[option]) {
        Slice rest = slice_of(*value);
        for (Slice name; slice_split(&rest, ',', &name);)
            if (slice_trim(name).size > 0)
                PUSH(cli->arena, names, arena_string(cli->arena, slice_trim(name)));
    }
    if (option_given(cli, option) && names.count == 0)
        give_up(cli->arena, TR(cli->lang, "the option %s needs a value"),
                arena_format(cli->arena, "--%s", options[option].name));
    return names;
}

Plan *cli_plan(Cli *cli) {
    forbid_together(cli, OPTION_CONFIG, BIT(OPTION_ISOLATED));
    Plan *plan = NEW(cli->arena, Plan);
    const bool writes = option_given(cli, OPTION_WRITE_BASELINE);
    *plan =
        (Plan){.arena = cli->arena,
               .lang = cli->lang,
               .choices = {.sets = cli->values[OPTION_SET],
                           .select = split_names(cli, OPTION_SELECT),
                           .ignore = split_names(cli, OPTION_IGNORE),
                           .lang = option_given(cli, OPTION_LANG) ? cli->lang : LANG_UNSET},
               .config = option_text(cli, OPTION_CONFIG),
               .baseline = option_text(cli, writes ? OPTION_WRITE_BASELINE : OPTION_BASELINE),
               .isolated = option_given(cli, OPTION_ISOLATED),
               .creates_baseline = writes,
               .is_watched = option_given(cli, OPTION_WATCH),
               .stands_for_change = option_given(cli, OPTION_DISCOVER),
               .ignores_baseline = !(BIT(cli->command) & (BIT(CHECK) | BIT(AUDIT) | BIT(ACCEPT)))};
    plan_begin(plan);
    cli->repositories = repositories_new(cli->arena, cli->lang, plan->current_folder);
    plan->history = repositories_history(cli->repositories);
    return plan;
}

static void add_standard_input(const Cli *cli, Plan *plan) {
    const char *name = "-";
    if (option_given(cli, OPTION_STDIN_NAME))
        name = path_tidy(cli->arena, option_text(cli, OPTION_STDIN_NAME));
    Buffer *bytes = arena_buffer(cli->arena);
    const OsError error = os_read_all(os_standard(OS_INPUT), MAX_FILE_SIZE + 1, bytes);
    const bool discovers =
        option_given(cli, OPTION_DISCOVER) && option_given(cli, OPTION_STDIN_NAME);
    Input found = {.must_be_level = true};
    if (error)
        plan_problem(plan, name, error);
    else if (!discovers || plan_would_take(plan, name, &found))
        plan_add_standard_input(plan, name, buffer_slice(bytes), found.must_be_level);
}

/* `levellint chek` would otherwise only say that there is no such file. */
static void suggest_command(const Cli *cli, const char *operand) {
    Suggestion suggestion = {.typed = slice_of(operand)};
    OsKind kind = OS_UNKNOWN;
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        suggestion_offer(&suggestion, commands[i].name);
    if (suggestion.best && os_kind(operand, &kind) == ENOENT)
        give_up(cli->arena,
                TR(cli->lang, "`%s` is neither a command nor a file; did you mean `%s`?"),
                text_visible(cli->arena, operand), suggestion.best);
}

typedef struct {
    const Cli *cli;
    Plan *plan;
} Planning;

static void add_operands(void *context) {
    const Planning *planning = context;
    const Cli *cli = planning->cli;
    Plan *plan = planning->plan;
    if (cli->operands.count == 0 && option_given(cli, OPTION_STDIN_NAME))
        add_standard_input(cli, plan);
    else if (cli->operands.count == 0)
        plan_add_path(plan, ".", false);
    FOR_EACH (const char *const, operand, cli->operands) {
        if (strcmp(*operand, "-") == 0)
            add_standard_input(cli, plan);
        else
            plan_add_path(plan, *operand, option_given(cli, OPTION_DISCOVER));
    }
    plan_review_patterns(plan);
    plan_finish(plan, cli->operands.count > 1);
}

void cli_add_operands(const Cli *cli, Plan *plan) {
    if (cli->command_is_implied && cli->operands.count > 0)
        suggest_command(cli, cli->operands.items[0]);
    Planning planning = {cli, plan};
    /* Watched files may change before they are checked, and `init` chooses which files to keep. */
    if (plan->is_watched || plan->takes_every_file)
        add_operands(&planning);
    else
        plan_while_reading(plan, cli_jobs(cli), add_operands, &planning);
}

/* A misspelt name would select nothing, and the run would pass without having checked. */
static void require_rules(const Cli *cli, const Plan *plan, const Strings *names, OptionId option) {
    if (names->count == 0)
        return;
    const Rules rules = plan_rules(plan);
    FOR_EACH (const char *const, name, *names) {
        const Rule *found = NULL;
        FOR_EACH (const Rule *const, rule, rules)
            if (rule_answers_to(*rule, slice_of(*name)))
                found = *rule;

        if (found && found->group == GROUP_PLAY && option == OPTION_SELECT &&
            !option_given(cli, OPTION_PLAY))
            give_up(cli->arena, TR(cli->lang, "`%s` runs only in `levellint audit --play`"), *name);
        if (found ||
            (option == OPTION_IGNORE && slice_is(slice_of(*name), group_name(GROUP_HOUSE))))
            continue;
        TypedWord word = option_word(cli, option);
        word.text = *name;
        const Suggestion suggestion = suggest_rule(&rules, slice_of(*name));
        fail_unknown(word, N_("rule"), &suggestion);
    }
}

static const Folder *first_folder(Plan *plan) {
    if (plan->inputs.count > 0)
        return plan->inputs.items[0].folder;
    if (plan->folders.count > 0)
        return plan->folders.items[0];
    return plan_folder(plan, plan->current_folder);
}

/* A run has one language, which is that of its first file's settings. */
void cli_apply_settings(Cli *cli, Plan *plan) {
    cli->lang = plan->lang = first_folder(plan)->settings->lang;
    require_rules(cli, plan, &plan->choices.select, OPTION_SELECT);
    require_rules(cli, plan, &plan->choices.ignore, OPTION_IGNORE);
}

const Input *cli_named_input(Cli *cli, Plan *plan, const char *path) {
    plan->inputs.count = 0;
    if (strcmp(path, "-") == 0)
        add_standard_input(cli, plan);
    else
        PUSH(cli->arena, plan->inputs,
             (Input){.path = path_tidy(cli->arena, path),
                     .folder = plan_folder_of(plan, path),
                     .must_be_level = true});
    if (plan->problems.count > 0)
        give_up(cli->arena, "%s", plan->problems.items[0]);
    cli_apply_settings(cli, plan);
    return plan->inputs.items;
}
