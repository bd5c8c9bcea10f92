/* `levellint settings`: what is in force for a path, and why. */
#include "cli/cli.h"

#include "base/path.h"
#include "rules/house.h"

enum { ORIGIN_COLUMN = 44 };

typedef struct {
    const Cli *cli;
    Buffer *out;
    const Settings *settings;
} Listing;

/* The value is the node's if there is one, and else `value`. */
static void put_line(const Listing *listing, const char *key, const Node *node, const char *value,
                     const char *origin) {
    Buffer *out = listing->out;
    const size_t start = out->size;
    buffer_format(out, "%s: ", key);
    if (node)
        node_write(out, node);
    else
        buffer_visible(out, slice_of(value));
    const size_t width =
        text_width(slice_after(arena_buffer_bytes(listing->cli->arena, out), start));
    buffer_repeat(out, ' ', ORIGIN_COLUMN - MIN(width, ORIGIN_COLUMN - 2));
    buffer_format(out, "# %s\n", node ? node_place(listing->cli->arena, node) : origin);
}

static void put_top_level(const Listing *listing) {
    const Cli *cli = listing->cli;
    const char *const defaults[] = {"*.txt, *.lvl, *.level", "-",     "-", "error",
                                    lang_name(cli->lang),    "false", "-", "-"};
    const OptionId overriding[] = {OPTION_COUNT, OPTION_COUNT, OPTION_BASELINE, OPTION_FAIL_ON,
                                   OPTION_LANG,  OPTION_COUNT, OPTION_COUNT,    OPTION_COUNT};
    for (size_t key = 0; key < COUNT_OF(defaults); key++) {
        const OptionId option = overriding[key];
        if (option != OPTION_COUNT && option_given(cli, option))
            put_line(listing, top_key_names[key], NULL, option_text(cli, option),
                     arena_format(cli->arena, "--%s", options[option].name));
        else
            put_line(listing, top_key_names[key], listing->settings->top[key], defaults[key],
                     TR(cli->lang, "default"));
    }
}

static void put_format(const Listing *listing) {
    static const char *const assumed[SETTING_COUNT] = {
        [SETTING_ANCHOR] = "bottom-left",      [SETTING_LARGE_PIECES] = "anchor",
        [SETTING_ROW_ZERO] = "bottom",         [SETTING_ENCODING] = "utf-8",
        [SETTING_FIRST_LINE] = "top",          [SETTING_GOAL_ZERO] = "unused",
        [SETTING_FALL_THROUGH_HOLES] = "true", [SETTING_DIAGONAL_SLIDE] = "true"};
    const Cli *cli = listing->cli;
    buffer_text(listing->out, "format:\n");
    for (OpenSetting setting = SETTING_NONE + 1; setting < SETTING_COUNT; setting++) {
        const char *key = arena_format(cli->arena, "  %s", setting_name(setting));
        FOR_EACH (const Node *const, node, listing->settings->format[setting])
            put_line(listing, key, *node, "", "");
        if (listing->settings->format[setting].count == 0)
            put_line(listing, key, NULL, assumed[setting] ? assumed[setting] : "-",
                     TR(cli->lang, "default; not pinned"));
    }
}

static void put_rules(const Listing *listing, const RuleSetting *in_force) {
    const Cli *cli = listing->cli;
    const Settings *settings = listing->settings;
    buffer_format(listing->out, "%-*s# %s\n", ORIGIN_COLUMN,
                  "rules:", TR(cli->lang, "the others have their default severity"));
    for (size_t i = 0; i < settings->rules.count; i++) {
        const Rule *rule = settings->rules.items[i];
        const char *origin = in_force[i].origin;
        if (!origin && rule->house && settings->selections[i] != LEFT_OUT)
            origin = rule->house->origin;
        if (origin || in_force[i].severity != rule->severity)
            put_line(listing, arena_format(cli->arena, "  %s", rule->name), NULL,
                     severity_name(in_force[i].severity), origin ? origin : "--select, --ignore");
    }
}

void run_settings(Cli *cli) {
    require_operands(cli, 0, 1);
    Plan *plan = cli_plan(cli);
    const char *path =
        cli->operands.count > 0 ? path_tidy(cli->arena, cli->operands.items[0]) : ".";
    OsKind kind = OS_FILE;
    const bool is_folder = os_kind(path, &kind) == 0 && kind == OS_FOLDER;
    const Folder *folder =
        is_folder ? plan_folder(plan, path_absolute(cli->arena, plan->current_folder, path))
                  : plan_folder_of(plan, path);
    cli_apply_settings(cli, plan);
    option_severity(cli, OPTION_FAIL_ON, SEVERITY_NEVER, SEVERITY_ERROR);
    const Listing listing = {cli, arena_buffer(cli->arena), folder->settings};
    buffer_format(listing.out, TR(cli->lang, "# Settings for `%s`; settings file: %s\n"),
                  text_visible(cli->arena, path),
                  folder->settings->name ? folder->settings->name : TR(cli->lang, "none"));
    Input input;
    if (!is_folder && !plan_would_take(plan, path, &input))
        buffer_text(listing.out, TR(cli->lang, "# A walk of its folder skips this file.\n"));
    put_top_level(&listing);
    put_format(&listing);
    put_rules(&listing, settings_for_path(folder->settings, cli->arena, plan->matcher,
                                          path_join(cli->arena, folder->from_settings,
                                                    is_folder ? "" : path_name(path))));
    require_patterns_finished(plan->matcher, cli->arena, cli->lang);
    cli_print(cli, listing.out);
}
