#include "level/format.h"

#include "diag/language.h"

/* clang-format off */
#define GRID(top) .shape = SHAPE_GRID, .highest = (top)
#define LIST(cells_in_entry) .shape = SHAPE_LIST, .cells = (cells_in_entry)

/* A field that a row leaves out is false or empty, except that a grid's blank is then 0. */
static const SectionSpec section_rows[BUILT_IN_SECTIONS] = {
    [SECTION_CONFIG] = {.name = "config", .title = N_("settings"), .shape = SHAPE_PAIRS},
    [SECTION_TARGET] = {.name = "target", .title = N_("goals"), .shape = SHAPE_PAIRS},
    [SECTION_SCREEN] = {.name = "screen", .title = N_("board"), .shape = SHAPE_SCREEN},

    [SECTION_MAP] = {.name = "map", .title = N_("playable cell"), GRID(1), .packed = true},
    [SECTION_SYMBOL] = {.name = "symbol", .title = N_("piece"), GRID(13),
        .letters = "*ABCDEFGHIJKLMNOPQRSTUVWXYZ", .blanks = "*", .blank_is_documented = true,
        .holds_color = true, .holds_symbols = true, .look = "symbol"},
    [SECTION_JELLY] = {.name = "jelly", .title = N_("ice"), GRID(2), .packed = true,
        .blank_is_documented = true, .glyph = "~", .look = "ice"},
    [SECTION_FOOTCLOTH] = {.name = "footcloth", .title = N_("carpet"), GRID(1), .packed = true,
        .blank_is_documented = true, .glyph = "_", .look = "carpet"},
    [SECTION_JELLYBEAR] = {.name = "jellybear", .title = N_("bear"), GRID(9), .letters = "ABCDHIJK",
        .blank_is_documented = true, .large = LARGE_BURIED, .glyph = "b", .look = "bear"},
    [SECTION_TOOL] = {.name = "tool", .title = N_("tool"), GRID(99), .on_piece = true,
        .glyph = "t", .look = "tool"},
    [SECTION_TIMER] = {.name = "timer", .title = N_("timer"), GRID(30), .on_piece = true,
        .has_own_hole_rule = true, .glyph = "@", .look = "timer"},
    [SECTION_STONE_COLOR] = {.name = "stone_0_color", .title = N_("stone colour"), GRID(6),
        .lowest = -1, .letters = "*Z", .blanks = "06*Z", .holds_color = true, .on_piece = true,
        .has_own_hole_rule = true, .glyph = "c"},
    [SECTION_FACTORY] = {.name = "factory_symbol", .title = N_("basket"), GRID(5), .letters = "Z",
        .blanks = "Z", .blank_is_documented = true, .holds_color = true, .replaces_symbol = true,
        .fixed_blocker = true, .glyph = "k"},
    [SECTION_FIREFLY] = {.name = "firefly", .title = N_("firefly"), GRID(999),
        .replaces_symbol = true, .fixed_blocker = true, .glyph = "f"},
    [SECTION_MUSHROOM] = {.name = "mushroom", .title = N_("mushroom"), GRID(2),
        .blank_is_documented = true, .replaces_symbol = true, .fixed_blocker = true, .glyph = "m"},
    [SECTION_HARDSTONE] = {.name = "hardstone", .title = N_("hard stone"), GRID(5),
        .replaces_symbol = true, .fixed_blocker = true, .glyph = "h"},
    [SECTION_HARD_MOVE_STONE] = {.name = "hard_move_stone", .title = N_("movable hard stone"),
        GRID(5), .replaces_symbol = true, .glyph = "r"},
    [SECTION_MOVE_STATIC_STONE] = {.name = "move_static_stone", .title = N_("falling stone"),
        GRID(5), .replaces_symbol = true, .glyph = "s"},
    [SECTION_BIGSTONE] = {.name = "bigstone", .title = N_("big stone"), GRID(8),
        .blank_is_documented = true, .large = LARGE_SOLID, .smallest_side = 2, .codes_a_size = 4,
        .fixed_blocker = true, .glyph = "#"},
    [SECTION_OIL] = {.name = "oil", .title = N_("oil"), GRID(2), .fixed_blocker = true,
        .glyph = "%"},
    [SECTION_MOVEOIL] = {.name = "moveoil", .title = N_("falling oil"), GRID(2), .glyph = "&"},

    [SECTION_FROM] = {.name = "from", .title = N_("portal"), LIST(2), .look = "portal"},
    [SECTION_EXIT] = {.name = "exit", .title = N_("exit"), LIST(1), .glyph = "$", .look = "exit"},
    [SECTION_NEW] = {.name = "new", .title = N_("spawner"), LIST(1), .glyph = "v",
        .look = "spawner"},
    [SECTION_SCRIPT] = {.name = "new_cell_data", .title = N_("drop script"), LIST(1), .glyph = "d"},
    [SECTION_BAR] = {.name = "bar", .title = N_("bar"), LIST(2), .unordered = true, .look = "bar"},

    [SECTION_RADIO] = {.name = "radio", .title = N_("probabilities"), .shape = SHAPE_OPAQUE},
    [SECTION_CHARGE_NEED] = {.name = "magic_charge_need", .shape = SHAPE_OPAQUE},
    [SECTION_CHARGE_TOOL] = {.name = "magic_charge_tool", .shape = SHAPE_OPAQUE},
    [SECTION_CHARGE_COLOR] = {.name = "magic_charge_color", .shape = SHAPE_OPAQUE},
    [SECTION_CHARGE_PRICE] = {.name = "magic_charge_price", .shape = SHAPE_OPAQUE},
};

static const GoalSpec goal_rows[GOAL_BUILT_INS] = {
    [GOAL_COLOR + 0] = {.name = "color0", .title = N_("colour 0"), .supply = SUPPLY_COLOR,
        .symbols = BIT(SYMBOL_COLOR)},
    [GOAL_COLOR + 1] = {.name = "color1", .title = N_("colour 1"), .supply = SUPPLY_COLOR,
        .symbols = BIT(SYMBOL_COLOR + 1)},
    [GOAL_COLOR + 2] = {.name = "color2", .title = N_("colour 2"), .supply = SUPPLY_COLOR,
        .symbols = BIT(SYMBOL_COLOR + 2)},
    [GOAL_COLOR + 3] = {.name = "color3", .title = N_("colour 3"), .supply = SUPPLY_COLOR,
        .symbols = BIT(SYMBOL_COLOR + 3)},
    [GOAL_COLOR + 4] = {.name = "color4", .title = N_("colour 4"), .supply = SUPPLY_COLOR,
        .symbols = BIT(SYMBOL_COLOR + 4)},
    [GOAL_COLOR + 5] = {.name = "color5", .title = N_("colour 5"), .supply = SUPPLY_COLOR,
        .symbols = BIT(SYMBOL_COLOR + 5)},
    [GOAL_SCORE] = {.name = "score", .title = N_("score"), .supply = SUPPLY_ENDLESS},
    [GOAL_JELLY] = {.name = "jelly", .title = N_("ice"), .supply = SUPPLY_PLACED,
        .sections = BIT(SECTION_JELLY)},
    [GOAL_JELLYBEAR] = {.name = "jellybear", .title = N_("bear"), .supply = SUPPLY_PLACED,
        .sections = BIT(SECTION_JELLYBEAR)},
    [GOAL_FOOTCLOTH] = {.name = "footcloth", .title = N_("carpet"), .supply = SUPPLY_CARPET,
        .sections = BIT(SECTION_FOOTCLOTH)},
    [GOAL_X] = {.name = "X", .title = N_("collectible X"), .supply = SUPPLY_COLLECTED,
        .symbols = BIT(SYMBOL_X)},
    [GOAL_Y] = {.name = "Y", .title = N_("collectible Y"), .supply = SUPPLY_COLLECTED,
        .symbols = BIT(SYMBOL_Y)},
    [GOAL_STONE] = {.name = "stone", .title = N_("stone"), .supply = SUPPLY_COUNTED,
        .symbols = BIT(SYMBOL_STONE) | BIT(SYMBOL_STONE_OIL) | BIT(SYMBOL_ROUGH_STONE)},
    [GOAL_MOVE_STONE] = {.name = "move_stone", .title = N_("movable stone"), .supply = SUPPLY_SOURCED,
        .symbols = BIT(SYMBOL_MOVE_STONE),
        .sections = BIT(SECTION_HARD_MOVE_STONE) | BIT(SECTION_MOVE_STATIC_STONE)},
    [GOAL_CAKE] = {.name = "cake", .title = N_("cake"), .supply = SUPPLY_COUNTED,
        .symbols = BIT(SYMBOL_CAKE)},
    [GOAL_CHOCOLATE] = {.name = "chocolate", .title = N_("chocolate"), .supply = SUPPLY_SPREADING,
        .symbols = BIT(SYMBOL_CHOCOLATE)},
    [GOAL_GHOST] = {.name = "ghost", .title = N_("ghost"), .supply = SUPPLY_SOURCED,
        .symbols = BIT(SYMBOL_GHOST)},
    [GOAL_BOTTLE] = {.name = "bottle", .title = N_("bottle"), .supply = SUPPLY_SOURCED,
        .symbols = BIT(SYMBOL_BOTTLE)},
    [GOAL_FIREFLY] = {.name = "firefly", .title = N_("firefly"), .supply = SUPPLY_SOURCED,
        .sections = BIT(SECTION_FIREFLY)},
    [GOAL_MUSHROOM] = {.name = "mushroom", .title = N_("mushroom"), .supply = SUPPLY_COUNTED,
        .sections = BIT(SECTION_MUSHROOM)},
    [GOAL_HARDSTONE] = {.name = "hardstone", .title = N_("hard stone"), .supply = SUPPLY_COUNTED,
        .sections = BIT(SECTION_HARDSTONE) | BIT(SECTION_HARD_MOVE_STONE)},
    [GOAL_BIGSTONE] = {.name = "bigstone", .title = N_("big stone"), .supply = SUPPLY_COUNTED,
        .sections = BIT(SECTION_BIGSTONE)},
    [GOAL_OIL] = {.name = "oil", .title = N_("oil"), .supply = SUPPLY_COUNTED,
        .symbols = BIT(SYMBOL_STONE_OIL),
        .sections = BIT(SECTION_OIL) | BIT(SECTION_MOVEOIL)},
};
/* clang-format on */

GoalSpec goal_spec_built_in(GoalKind kind) {
    return goal_rows[kind];
}

void section_spec_built_in(SectionKind kind, SectionSpec *spec) {
    assert(kind >= 0 && kind < BUILT_IN_SECTIONS);
    *spec = section_rows[kind];
    if (!spec->title)
        spec->title = spec->name;
    if (!spec->glyph)
        spec->glyph = "";
    if (!spec->letters)
        spec->letters = "";
    if (!spec->blanks)
        spec->blanks = spec->shape == SHAPE_GRID ? "0" : "";
    section_spec_index(spec);
}

static void give_meaning(SectionSpec *spec, char c, Value value) {
    spec->by_character[(uint8_t)to_lower(c)] = value;
    spec->by_character[(uint8_t)to_upper(c)] = value;
}

/* Fills the table that gives a one-character cell its value in a single step. Blanks come last,
 * since they win over a digit or a letter. */
void section_spec_index(SectionSpec *spec) {
    for (size_t c = 0; c < COUNT_OF(spec->by_character); c++)
        spec->by_character[c] = VALUE_INVALID;
    for (int32_t digit = MAX(spec->lowest, 0); digit <= MIN(spec->highest, 9); digit++)
        give_meaning(spec, (char)('0' + digit), (Value)digit);
    for (const char *c = spec->letters; *c; c++)
        give_meaning(spec, *c, LETTER(to_upper(*c)));
    for (const char *c = spec->blanks; *c; c++)
        give_meaning(spec, *c, VALUE_NONE);
}

/* Reads a cell of several characters. `07` means what `7` does. */
Value section_spec_number(const SectionSpec *spec, Slice text) {
    int32_t number = 0;
    if (!slice_to_number(text, &number))
        return VALUE_INVALID;
    if (number >= 0 && number <= 9)
        return spec->by_character['0' + number];
    if (number < spec->lowest || number > spec->highest)
        return VALUE_INVALID;
    if (spec->holds_symbols)
        return symbol_from_number((Value)number);
    return (Value)number;
}

/* "ABCDHI" becomes "A-D, H, I". */
const char *letter_ranges(Arena *arena, const char *letters, const char *separator) {
    const char *text = "";
    for (const char *first = letters; *first; first++) {
        const char *last = first;
        while (last[1] == *last + 1)
            last++;
        text = arena_format(arena, "%s%s%c", text, *text ? separator : "", *first);
        /* Two letters are no shorter as a range. */
        if (last - first > 1) {
            text = arena_format(arena, "%s-%c", text, *last);
            first = last;
        }
    }
    return text;
}

const char *section_spec_values(Arena *arena, const SectionSpec *spec) {
    const char *numbers = arena_format(arena, "%s%d-%d", spec->lowest < 0 ? "-1, " : "",
                                       MAX(spec->lowest, 0), spec->highest);
    if (!*spec->letters)
        return numbers;
    return arena_format(arena, "%s, %s", numbers, letter_ranges(arena, spec->letters, ", "));
}

const char *value_text(Arena *arena, Value value) {
    /* A letter is stored as its negated code. */
    if (value < VALUE_NONE)
        return arena_format(arena, "%c", -value);
    return arena_format(arena, "%d", value);
}

const char *tool_title(Value tool) {
    static const char *const titles[] = {
        [TOOL_ROW] = N_("row clear"),       [TOOL_COLUMN] = N_("column clear"),
        [TOOL_BOMB] = N_("bomb"),           [TOOL_BALL] = N_("colour ball"),
        [TOOL_BUTTERFLY] = N_("butterfly"), [TOOL_SECONDS] = N_("+5 seconds"),
        [TOOL_STEPS] = N_("+5 steps"),      [TOOL_EGG] = N_("egg"),
        [TOOL_LUCK] = N_("luck piece")};
    return tool > 0 && tool <= TOOL_LUCK ? titles[tool] : NULL;
}

const char *config_key_name(ConfigKey key) {
    static const char *const names[CONFIG_KEYS] = {"row", "col", "color", "step", "time"};
    return names[key];
}

const char *config_key_title(ConfigKey key) {
    static const char *const titles[CONFIG_KEYS] = {N_("rows"), N_("columns"), N_("colours"),
                                                    N_("steps"), N_("time")};
    return titles[key];
}

const KeySynonym key_synonyms[] = {
    {"row", KEY_ROW},          {"col", KEY_COL},       {"color", KEY_COLOR},
    {"step", KEY_STEP},        {"time", KEY_TIME},     {"rows", KEY_ROW},
    {"height", KEY_ROW},       {"cols", KEY_COL},      {"column", KEY_COL},
    {"columns", KEY_COL},      {"width", KEY_COL},     {"colors", KEY_COLOR},
    {"colour", KEY_COLOR},     {"colours", KEY_COLOR}, {"color_num", KEY_COLOR},
    {"colorCount", KEY_COLOR}, {"steps", KEY_STEP},    {"move", KEY_STEP},
    {"moves", KEY_STEP},       {"seconds", KEY_TIME},  {"行数", KEY_ROW},
    {"列数", KEY_COL},         {"颜色数", KEY_COLOR},  {"剩余步数", KEY_STEP},
    {"剩余时间", KEY_TIME},    {NULL, KEY_OTHER}};
