#include "cli/cli.h"

#include <getopt.h>

/* getopt_long returns these. A long option's code is its OptionId, counted from the last. */
enum { OPERAND_CODE = 1, MISSING_VALUE_CODE = ':', FIRST_LONG_OPTION = 1000 };

/* If an option is given twice, the last value wins. */
const char *option_text(const Cli *cli, OptionId option) {
    if (!option_given(cli, option))
        return NULL;
    return cli->values[option].items[cli->values[option].count - 1];
}

TypedWord cli_word(const Cli *cli, const char *place, const char *text) {
    return (TypedWord){cli->arena, cli->lang, place, text};
}

TypedWord option_word(const Cli *cli, OptionId option) {
    return cli_word(cli, arena_format(cli->arena, "--%s", options[option].name),
                    option_text(cli, option));
}

size_t option_choice(const Cli *cli, OptionId option, const char *const *names, size_t count,
                     size_t absent) {
    if (!option_given(cli, option))
        return absent;
    return choose_name(option_word(cli, option), names, count);
}

Severity option_severity(const Cli *cli, OptionId option, Severity highest, Severity absent) {
    if (!option_given(cli, option))
        return absent;
    return choose_severity(option_word(cli, option), SEVERITY_NOTE, highest);
}

void forbid_together(const Cli *cli, OptionId option, uint64_t others) {
    if (!option_given(cli, option))
        return;
    FOR_EACH_BIT (other, others)
        if (option_given(cli, (OptionId)other))
            give_up(cli->arena, TR(cli->lang, "--%s cannot be used with --%s"),
                    options[option].name, options[other].name);
}

_Noreturn void fail_with_usage(const Cli *cli) {
    give_up(cli->arena, TR(cli->lang, "use it as: levellint %s %s"), commands[cli->command].name,
            commands[cli->command].operands);
}

void require_operands(const Cli *cli, size_t fewest, size_t most) {
    if (cli->operands.count < fewest || cli->operands.count > most)
        fail_with_usage(cli);
}

static _Noreturn void reject(const Cli *cli, const char *argument, bool lacks_value) {
    const char *shown = text_quote(cli->arena, slice_of(argument));
    if (lacks_value)
        give_up(cli->arena, TR(cli->lang, "the option %s needs a value"), shown);
    Slice name = slice_of(argument + strspn(argument, "-"));
    Suggestion suggestion = {.typed = name};
    slice_split(&name, '=', &suggestion.typed);
    for (size_t i = 0; i < OPTION_COUNT; i++)
        suggestion_offer(&suggestion, options[i].name);
    if (suggestion.best)
        give_up(cli->arena, TR(cli->lang, "unknown option %s; did you mean --%s?"), shown,
                suggestion.best);
    give_up(cli->arena, TR(cli->lang, "unknown option %s; `levellint --help` lists them"), shown);
}

static void choose_language(Cli *cli) {
    const char *name = option_text(cli, OPTION_LANG);
    if (name && lang_named(slice_of(name)) == LANG_UNSET)
        give_up(cli->arena, "--lang: %s", TR(cli->lang, "the language must be `en` or `zh`"));
    if (name)
        cli->lang = lang_named(slice_of(name));
}

/* The first operand is the command if it names one. Otherwise the command is `check`. */
static void choose_command(Cli *cli) {
    cli->command_is_implied = true;
    for (CommandId id = CHECK;
         id < COMMAND_COUNT && cli->command_is_implied && cli->operands.count > 0; id++) {
        if (strcmp(cli->operands.items[0], commands[id].name) != 0)
            continue;
        cli->command = id;
        cli->command_is_implied = false;
        cli->operands.items++;
        cli->operands.count--;
        cli->operands.capacity--;
    }
    for (size_t i = 0; i < OPTION_COUNT && !option_given(cli, OPTION_HELP); i++)
        if (option_given(cli, (OptionId)i) && !(options[i].commands & BIT(cli->command)))
            give_up(cli->arena, TR(cli->lang, "`%s` has no option --%s"),
                    commands[cli->command].name, options[i].name);
}

/* Returns the list that takes the argument for one of getopt's codes, or NULL for a mistake. */
static Strings *list_for(Cli *cli, int code) {
    switch (code) {
    case OPERAND_CODE:
        return &cli->operands;
    case 'h':
        return &cli->values[OPTION_HELP];
    case 'V':
        return &cli->values[OPTION_VERSION];
    case 'j':
        return &cli->values[OPTION_JOBS];
    default:
        return code >= FIRST_LONG_OPTION ? &cli->values[code - FIRST_LONG_OPTION] : NULL;
    }
}

/* pre-commit puts file names after the user's own options, with no `--` between them. So after
 * --discover, a file that exists is a file even if its name starts with a dash. */
static void protect_file_names(const Cli *cli, const Strings *arguments) {
    bool discovers = false;
    FOR_EACH (const char *, argument, *arguments) {
        OsKind kind = OS_UNKNOWN;
        if (discovers && **argument == '-' &&
            (os_kind(*argument, &kind) == 0 || os_is_link(*argument)))
            *argument = arena_format(cli->arena, "./%s", *argument);
        discovers |= strcmp(*argument, "--discover") == 0;
    }
}

void cli_parse(Cli *cli, Strings arguments) {
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] =
            (struct option){options[i].name, options[i].value ? required_argument : no_argument,
                            NULL, FIRST_LONG_OPTION + i};
    protect_file_names(cli, &arguments);
    const int count = (int)arguments.count;
    PUSH(cli->arena, arguments, NULL);

    /* A mistake is named only after all is read, so that it is named in the right language. */
    const char *mistake = NULL;
    bool lacks_value = false;
    opterr = 0;
    for (;;) {
        const int at = optind;
        /* The leading `-` has operands returned in their place, and the `:` tells a missing value
         * from an unknown option. */
        const int code = getopt_long(count, (char *const *)arguments.items, "-:hVj:", known, NULL);
        if (code == -1)
            break;
        Strings *list = list_for(cli, code);
        if (list) {
            PUSH(cli->arena, *list, optarg ? optarg : "");
        } else if (!mistake) {
            mistake = arguments.items[at];
            lacks_value = code == MISSING_VALUE_CODE;
        }
    }
    choose_language(cli);
    if (mistake)
        reject(cli, mistake, lacks_value);
    choose_command(cli);
    /* What follows `--` is an operand, and never the command. */
    for (; optind < count; optind++)
        PUSH(cli->arena, cli->operands, arguments.items[optind]);
    cli_color(cli, OS_OUTPUT); /* This rejects a bad --color before any work is done. */
}
