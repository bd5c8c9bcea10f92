/* Pieces that are valid alone, but make no sense in this level. */
#include "rules/rule.h"

static bool lacks_limit_for(const Check *check, Value tool) {
    const ConfigKey key = tool == TOOL_SECONDS ? KEY_TIME : KEY_STEP;
    return (tool == TOOL_SECONDS || tool == TOOL_STEPS) && limit_is_known(check->level, key) &&
           check->level->config.values[key].number == 0;
}

static void report_bonus(Check *check, Where where, Value tool) {
    report(check, where,
           tool == TOOL_SECONDS
               ? N_("the tool at %s gives +5 seconds, but the level has no time limit")
               : N_("the tool at %s gives +5 steps, but the level has no step limit"),
           cell_name(check, where.screen, where.cell));
    advise(check,
           N_("use tool 8 in levels with a time limit, and tool 9 in levels with a step limit"));
}

/* A tool on a hole has its own finding. A script gets one finding, at its first such item. */
static void check_bonuses(Check *check, const Screen *screen) {
    const CellSet cells = cells_minus(screen->layers[SECTION_TOOL]->filled, screen->holes);
    FOR_EACH_CELL (cell, &cells) {
        const Value tool = layer_value(screen->layers[SECTION_TOOL], cell);
        if (lacks_limit_for(check, tool))
            report_bonus(check, at_cell(check, screen, SECTION_TOOL, cell), tool);
    }
    FOR_EACH_GOOD_ENTRY (entry, screen->layers[SECTION_SCRIPT]) {
        FOR_EACH (const ScriptItem, item, *entry->script) {
            if (item->type != ITEM_TOOL || !lacks_limit_for(check, item->value))
                continue;
            report_bonus(check, at_item(check, screen, entry, item), item->value);
            break;
        }
    }
}

static const Rule bonus_without_limit = {
    .name = "bonus-without-limit",
    .title = N_("Useless bonus"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_bonuses,
    .sections = BIT(SECTION_TOOL) | BIT(SECTION_SCRIPT),
    .reads = BIT(SECTION_MAP) | BIT(SECTION_TOOL) | BIT(SECTION_SCRIPT),
    .presumes = FACT_LIMITS,
    .summary = N_("A tool gives +5 seconds with no time limit, or +5 steps with no step limit."),
    .why = N_("The player gains nothing from it."),
    .bad = {.board = "[tool]\n000\n080\n000\n[tool]"},
    .good = {.board = "[tool]\n000\n090\n000\n[tool]"},
};

enum { MOST_FIREFLIES = 9, MOST_HARD_STONE_LAYERS = 3 };

static void check_at_most(Check *check, const Screen *screen, SectionKind section, Value most) {
    FOR_EACH_CELL (cell, &screen->layers[section]->filled) {
        const Value value = layer_value(screen->layers[section], cell);
        if (value <= most)
            continue;
        report(check, at_cell(check, screen, section, cell),
               section == SECTION_FIREFLY
                   ? N_("%s has %d fireflies, but the editor handles at most %d")
                   : N_("the hard stone at %s has %d layers, but there is art for only %d"),
               cell_name(check, screen, cell), value, most);
        advise(check, N_("use a number from 1 to %d"), most);
    }
}

static void check_editor_limits(Check *check, const Screen *screen) {
    check_at_most(check, screen, SECTION_FIREFLY, MOST_FIREFLIES);
    check_at_most(check, screen, SECTION_HARDSTONE, MOST_HARD_STONE_LAYERS);
}

static const Rule editor_unsupported = {
    .name = "editor-unsupported",
    .title = N_("Beyond the editor's limits"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_editor_limits,
    .sections = BIT(SECTION_FIREFLY) | BIT(SECTION_HARDSTONE),
    .reads = BIT(SECTION_FIREFLY) | BIT(SECTION_HARDSTONE),
    .summary = N_("A cell has more than 9 fireflies, or a hard stone of 4 or 5 layers."),
    .why = N_("The format allows these values, but the editor or the game's art cannot show them."),
    .bad = {.board = "[firefly]\n0,0,0\n0,10,0\n0,0,0\n[firefly]"},
    .good = {.board = "[firefly]\n0,0,0\n0,9,0\n0,0,0\n[firefly]"},
};

/* A cell that could not be read may hold the closed one. */
static void check_mushrooms(Check *check, const Screen *screen) {
    enum { CLOSED_MUSHROOM = 2 };
    const Layer *layer = screen->layers[SECTION_MUSHROOM];
    const CellSet mushrooms = cells_and(layer->filled, screen->playable);
    if (!layer->whole || !cells_any(mushrooms) || cells_any(layer_cells_of(layer, CLOSED_MUSHROOM)))
        return;
    report(check, at_region(check, screen, SECTION_MUSHROOM, &mushrooms),
           N_("every mushroom is open, so all of them vanish at the start: %s"),
           region_name(check, screen, &mushrooms));
    advise(check, N_("close at least one by writing 2"));
}

static const Rule mushrooms_all_open = {
    .name = "mushrooms-all-open",
    .title = N_("All mushrooms open"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_mushrooms,
    .sections = BIT(SECTION_MUSHROOM),
    .reads = BIT(SECTION_MAP) | BIT(SECTION_MUSHROOM),
    .summary = N_("Every mushroom on the board starts open."),
    .why = N_("Mushrooms vanish once all are open, so these are gone before the first move."),
    .bad = {.board = "[mushroom]\n000\n000\n101\n[mushroom]"},
    .good = {.board = "[mushroom]\n000\n000\n102\n[mushroom]"},
};

static void report_color(Check *check, Where where, const char *place, int32_t color,
                         int32_t colors) {
    report(check, where, N_("colour %d at %s is not among the level's colours, which are 0 to %d"),
           color, place, colors - 1);
    advise(check, N_("if that is not meant, use a lower colour or raise the number of colours"));
}

static void check_scripted_colors(Check *check, const Screen *screen, const Entry *entry,
                                  int32_t colors) {
    FOR_EACH (const ScriptItem, item, *entry->script) {
        if (item->type != ITEM_SYMBOL || item->value < colors || item->value >= MAX_COLORS)
            continue;
        report_color(check, at_item(check, screen, entry, item),
                     cell_name(check, screen, entry->cells[0]), item->value, colors);
        return;
    }
}

/* A count of 0 means that the number of colours is unknown. */
static void check_colors(Check *check, const Screen *screen) {
    const int32_t colors = check->level->config.values[KEY_COLOR].number;
    if (colors == 0)
        return;
    for (int32_t color = colors; color < MAX_COLORS; color++) {
        const CellSet pieces = screen_live_symbols(screen, BIT(color));
        const CellSet baskets = cells_and(
            layer_cells_of(screen->layers[SECTION_FACTORY], (Value)color), screen->playable);
        if (cells_any(pieces))
            report_color(check, at_region(check, screen, SECTION_SYMBOL, &pieces),
                         region_name(check, screen, &pieces), color, colors);
        if (cells_any(baskets))
            report_color(check, at_region(check, screen, SECTION_FACTORY, &baskets),
                         region_name(check, screen, &baskets), color, colors);
    }
    FOR_EACH_GOOD_ENTRY (entry, screen->layers[SECTION_SCRIPT])
        check_scripted_colors(check, screen, entry, colors);
}

static const Rule color_not_in_play = {
    .name = "color-not-in-play",
    .title = N_("Colour not in play"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_NOTE,
    .on_screen = check_colors,
    .reads = ALL_GRIDS | BIT(SECTION_SCRIPT),
    .presumes = FACT_COLORS,
    .summary = N_("A fixed colour's number is not below the level's number of colours."),
    .why =
        N_("Colours count from 0. No random piece will have this one, so it may never be matched."),
    .bad = {.board = "[symbol]\n***\n*4*\n***\n[symbol]"},
    .good = {.board = "[symbol]\n***\n*3*\n***\n[symbol]"},
};

const Rule *const piece_value_rules[] = {&bonus_without_limit, &editor_unsupported,
                                         &mushrooms_all_open, &color_not_in_play, NULL};
