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

/* Writes the start of a line, and returns where it starts. */
static size_t put_key(const Listing *listing, const char *key) {
    const size_t start = listing->out->size;
    buffer_format(listing->out, "%s: ", key);
    return start;
}

static void put_origin(const Listing *listing, size_t line_start, const char *origin) {
    const Slice line =
        slice_after(arena_buffer_bytes(listing->cli->arena, listing->out), line_start);
    buffer_repeat(listing->out, ' ', ORIGIN_COLUMN - MIN(text_width(line), ORIGIN_COLUMN - 2));
    buffer_format(listing->out, "# %s\n", origin);
}

static void put_line(const Listing *listing, const char *key, const char *value,
                     const char *origin) {
    const size_t start = put_key(listing, key);
    buffer_visible(listing->out, slice_of(value));
    put_origin(listing, start, origin);
}

/* `option` is the one that overrides the key, or OPTION_COUNT if none does. */
static void put_top_key(const Listing *listing, TopKey key, OptionId option, const char *absent) {
    const Cli *cli = listing->cli;
    const Node *node = listing->settings->top[key];
    if (option != OPTION_COUNT && option_given(cli, option)) {
        put_line(listing, top_key_names[key], option_text(cli, option),
                 arena_format(cli->arena, "--%s", options[option].name));
    } else if (node) {
        const size_t start = put_key(listing, top_key_names[key]);
        node_write(listing->out, node);
        put_origin(listing, start, node_place(cli->arena, node));
    } else {
        put_line(listing, top_key_names[key], absent, TR(cli->lang, "default"));
    }
}

static void put_top_level(const Listing *listing) {
    put_top_key(listing, TOP_INCLUDE, OPTION_COUNT, "*.txt, *.lvl, *.level");
    put_top_key(listing, TOP_EXCLUDE, OPTION_COUNT, "-");
    put_top_key(listing, TOP_BASELINE, OPTION_BASELINE, "-");
    put_top_key(listing, TOP_FAIL_ON, OPTION_FAIL_ON, "error");
    put_top_key(listing, TOP_LANG, OPTION_LANG, lang_name(listing->cli->lang));
    put_top_key(listing, TOP_CHECK_CORPUS, OPTION_COUNT, "false");
    put_top_key(listing, TOP_EXTENDS, OPTION_COUNT, "-");
    put_top_key(listing, TOP_REQUIRED_VERSION, OPTION_COUNT, "-");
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
        FOR_EACH (const FormatValue, value, listing->settings->format[setting]) {
            const size_t start = put_key(listing, key);
            format_value_write(listing->out, value);
            put_origin(listing, start, value->place);
        }
        if (listing->settings->format[setting].count == 0)
            put_line(listing, key, assumed[setting] ? assumed[setting] : "-",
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
            put_line(listing, arena_format(cli->arena, "  %s", rule->name),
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
    const Folder *folder = NULL;
    if (is_folder)
        folder = plan_folder(plan, path_absolute(cli->arena, plan->current_folder, path));
    else
        folder = plan_folder_of(plan, path);
    cli_apply_settings(cli, plan);
    /* The value is not needed yet. A wrong one must be refused before it is listed. */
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
