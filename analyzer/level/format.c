#include "level/format.h"

#include "diag/language.h"

typedef struct {
    const char *name, *title, *glyph;
    Shape shape;
    Value highest;
    const char *letters, *blanks;
    uint8_t traits;
    int32_t cells;
} SectionRow;

enum { PACKED = 1, REPLACES = 2, FIXED = 4, FROM_MINUS_ONE = 8 };

/* clang-format off */
static const SectionRow section_rows[BUILT_IN_SECTIONS] = {
    {"config",             N_("settings"),           "",  SHAPE_PAIRS,  0,   "", "", 0, 0},
    {"target",             N_("goals"),              "",  SHAPE_PAIRS,  0,   "", "", 0, 0},
    {"screen",             N_("board"),              "",  SHAPE_SCREEN, 0,   "", "", 0, 0},
    {"map",                N_("playable cell"),      "",  SHAPE_GRID,   1,   "", "0", PACKED, 0},
    {"symbol",             N_("piece"),              "",  SHAPE_GRID,   13,  "*ABCDEFGHIJKLMNOPQRSTUVWXYZ", "*", 0, 0},
    {"jelly",              N_("ice"),                "~", SHAPE_GRID,   2,   "", "0", PACKED, 0},
    {"footcloth",          N_("carpet"),             "_", SHAPE_GRID,   1,   "", "0", PACKED, 0},
    {"jellybear",          N_("bear"),               "b", SHAPE_GRID,   9,   "ABCDHIJK", "0", 0, 0},
    {"tool",               N_("tool"),               "t", SHAPE_GRID,   99,  "", "0", 0, 0},
    {"timer",              N_("timer"),              "@", SHAPE_GRID,   30,  "", "0", 0, 0},
    {"stone_0_color",      N_("stone colour"),       "c", SHAPE_GRID,   6,   "*Z", "06*Z", FROM_MINUS_ONE, 0},
    {"factory_symbol",     N_("basket"),             "k", SHAPE_GRID,   5,   "Z", "Z", REPLACES | FIXED, 0},
    {"firefly",            N_("firefly"),            "f", SHAPE_GRID,   999, "", "0", REPLACES | FIXED, 0},
    {"mushroom",           N_("mushroom"),           "m", SHAPE_GRID,   2,   "", "0", REPLACES | FIXED, 0},
    {"hardstone",          N_("hard stone"),         "h", SHAPE_GRID,   5,   "", "0", REPLACES | FIXED, 0},
    {"hard_move_stone",    N_("movable hard stone"), "r", SHAPE_GRID,   5,   "", "0", REPLACES, 0},
    {"move_static_stone",  N_("falling stone"),      "s", SHAPE_GRID,   5,   "", "0", REPLACES, 0},
    {"bigstone",           N_("big stone"),          "#", SHAPE_GRID,   8,   "", "0", FIXED, 0},
    {"oil",                N_("oil"),                "%", SHAPE_GRID,   2,   "", "0", FIXED, 0},
    {"moveoil",            N_("falling oil"),        "&", SHAPE_GRID,   2,   "", "0", 0, 0},
    {"from",               N_("portal"),             "",  SHAPE_LIST,   0,   "", "", 0, 2},
    {"exit",               N_("exit"),               "$", SHAPE_LIST,   0,   "", "", 0, 1},
    {"new",                N_("spawner"),            "v", SHAPE_LIST,   0,   "", "", 0, 1},
    {"new_cell_data",      N_("drop script"),        "d", SHAPE_LIST,   0,   "", "", 0, 1},
    {"bar",                N_("bar"),                "",  SHAPE_LIST,   0,   "", "", 0, 2},
    {"radio",              N_("probabilities"),      "",  SHAPE_OPAQUE, 0,   "", "", 0, 0},
    {"magic_charge_need",  "magic_charge_need",      "",  SHAPE_OPAQUE, 0,   "", "", 0, 0},
    {"magic_charge_tool",  "magic_charge_tool",      "",  SHAPE_OPAQUE, 0,   "", "", 0, 0},
    {"magic_charge_color", "magic_charge_color",     "",  SHAPE_OPAQUE, 0,   "", "", 0, 0},
    {"magic_charge_price", "magic_charge_price",     "",  SHAPE_OPAQUE, 0,   "", "", 0, 0},
};

static const GoalSpec goal_rows[GOAL_BUILT_INS] = {
    {"color0",     N_("colour 0"),      SUPPLY_COLOR,   BIT(SYMBOL_COLOR), 0},
    {"color1",     N_("colour 1"),      SUPPLY_COLOR,   BIT(SYMBOL_COLOR + 1), 0},
    {"color2",     N_("colour 2"),      SUPPLY_COLOR,   BIT(SYMBOL_COLOR + 2), 0},
    {"color3",     N_("colour 3"),      SUPPLY_COLOR,   BIT(SYMBOL_COLOR + 3), 0},
    {"color4",     N_("colour 4"),      SUPPLY_COLOR,   BIT(SYMBOL_COLOR + 4), 0},
    {"color5",     N_("colour 5"),      SUPPLY_COLOR,   BIT(SYMBOL_COLOR + 5), 0},
    {"score",      N_("score"),         SUPPLY_ENDLESS,   0, 0},
    {"jelly",      N_("ice"),           SUPPLY_PLACED,    0, BIT(SECTION_JELLY)},
    {"jellybear",  N_("bear"),          SUPPLY_PLACED,    0, BIT(SECTION_JELLYBEAR)},
    {"footcloth",  N_("carpet"),        SUPPLY_CARPET,   0, BIT(SECTION_FOOTCLOTH)},
    {"X",          N_("collectible X"), SUPPLY_COLLECTED, BIT(SYMBOL_X), 0},
    {"Y",          N_("collectible Y"), SUPPLY_COLLECTED, BIT(SYMBOL_Y), 0},
    {"stone",      N_("stone"),         SUPPLY_COUNTED,
     BIT(SYMBOL_STONE) | BIT(SYMBOL_STONE_OIL) | BIT(SYMBOL_ROUGH_STONE), 0},
    {"move_stone", N_("movable stone"), SUPPLY_SOURCED,   BIT(SYMBOL_MOVE_STONE),
     BIT(SECTION_HARD_MOVE_STONE) | BIT(SECTION_MOVE_STATIC_STONE)},
    {"cake",       N_("cake"),          SUPPLY_COUNTED,   BIT(SYMBOL_CAKE), 0},
    {"chocolate",  N_("chocolate"),     SUPPLY_SPREADING,   BIT(SYMBOL_CHOCOLATE), 0},
    {"ghost",      N_("ghost"),         SUPPLY_SOURCED,   BIT(SYMBOL_GHOST), 0},
    {"bottle",     N_("bottle"),        SUPPLY_SOURCED,   BIT(SYMBOL_BOTTLE), 0},
    {"firefly",    N_("firefly"),       SUPPLY_SOURCED,   0, BIT(SECTION_FIREFLY)},
    {"mushroom",   N_("mushroom"),      SUPPLY_COUNTED,   0, BIT(SECTION_MUSHROOM)},
    {"hardstone",  N_("hard stone"),    SUPPLY_COUNTED,   0,
     BIT(SECTION_HARDSTONE) | BIT(SECTION_HARD_MOVE_STONE)},
    {"bigstone",   N_("big stone"),     SUPPLY_COUNTED,   0, BIT(SECTION_BIGSTONE)},
    {"oil",        N_("oil"),           SUPPLY_COUNTED,   BIT(SYMBOL_STONE_OIL),
     BIT(SECTION_OIL) | BIT(SECTION_MOVEOIL)},
};
/* clang-format on */

GoalSpec goal_spec_built_in(GoalKind kind) {
    return goal_rows[kind];
}

void section_spec_built_in(SectionKind kind, SectionSpec *spec) {
    const SectionRow *row = &section_rows[kind];
    *spec = (SectionSpec){.name = row->name,
                          .title = row->title,
                          .glyph = row->glyph,
                          .shape = row->shape,
                          .lowest = row->traits & FROM_MINUS_ONE ? -1 : 0,
                          .highest = row->highest,
                          .letters = row->letters,
                          .blanks = row->blanks,
                          .packed = row->traits & PACKED,
                          .replaces_symbol = row->traits & REPLACES,
                          .fixed_blocker = row->traits & FIXED,
                          .cells = row->cells};
    section_spec_index(spec);
}

static void give_meaning(SectionSpec *spec, char c, Value value) {
    spec->by_character[(uint8_t)to_lower(c)] = value;
    spec->by_character[(uint8_t)to_upper(c)] = value;
}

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

Value section_spec_number(const SectionSpec *spec, Slice text) {
    int32_t number = 0;
    if (!slice_to_number(text, &number))
        return VALUE_INVALID;
    if (number >= 0 && number <= 9)
        return spec->by_character['0' + number];
    if (number < spec->lowest || number > spec->highest)
        return VALUE_INVALID;
    /* The two collectibles may be written as numbers. */
    const bool collectible =
        (number == 12 || number == 13) && spec->name == section_rows[SECTION_SYMBOL].name;
    return (Value)(collectible ? LETTER('X' + number - 12) : number);
}

const char *section_spec_values(Arena *arena, const SectionSpec *spec) {
    const char *text = arena_format(arena, "%s%d-%d", spec->lowest < 0 ? "-1, " : "",
                                    MAX(spec->lowest, 0), spec->highest);
    for (const char *first = spec->letters; *first; first++) {
        const char *last = first;
        while (last[1] == *last + 1)
            last++;
        text = last == first ? arena_format(arena, "%s, %c", text, *first)
                             : arena_format(arena, "%s, %c-%c", text, *first, *last);
        first = last;
    }
    return text;
}

const char *value_text(Arena *arena, Value value) {
    return value < VALUE_NONE ? arena_format(arena, "%c", -value)
                              : arena_format(arena, "%d", value);
}

const uint8_t symbol_kinds_by_letter[] = {
    SYMBOL_STONE,       SYMBOL_STONE,       SYMBOL_STONE,       SYMBOL_STONE,
    SYMBOL_STONE,                                                                  /* A-E */
    SYMBOL_STONE_OIL,   SYMBOL_CAKE,        SYMBOL_CHOCOLATE,   SYMBOL_CHOCOLATE,  /* F-I */
    SYMBOL_MOVE_STONE,  SYMBOL_MOVE_STONE,  SYMBOL_UNASSIGNED,  SYMBOL_UNASSIGNED, /* J-M */
    SYMBOL_GHOST,       SYMBOL_MOVE_STONE,  SYMBOL_MOVE_STONE,  SYMBOL_MOVE_STONE, /* N-Q */
    SYMBOL_ROUGH_STONE, SYMBOL_ROUGH_STONE, SYMBOL_ROUGH_STONE,                    /* R-T */
    SYMBOL_ROUGH_STONE, SYMBOL_ROUGH_STONE, SYMBOL_BOTTLE,                         /* U-W */
    SYMBOL_X,           SYMBOL_Y,           SYMBOL_EMPTY,                          /* X-Z */
};

const char *symbol_title(SymbolKind kind) {
    static const char *const titles[SYMBOL_KINDS - SYMBOL_RANDOM] = {N_("random piece"),
                                                                     N_("starts empty"),
                                                                     N_("stone"),
                                                                     N_("stone oil"),
                                                                     N_("stone"),
                                                                     N_("cake"),
                                                                     N_("chocolate"),
                                                                     N_("bottle"),
                                                                     N_("movable stone"),
                                                                     N_("ghost"),
                                                                     N_("collectible X"),
                                                                     N_("collectible Y"),
                                                                     N_("undocumented piece")};
    return kind < SYMBOL_RANDOM ? goal_rows[kind].title : titles[kind - SYMBOL_RANDOM];
}

int32_t symbol_layers(Value symbol) {
    switch (symbol_kind(symbol)) {
    case SYMBOL_STONE:
        return -symbol - 'A' + 1;
    case SYMBOL_CHOCOLATE:
        return -symbol - 'H' + 1;
    case SYMBOL_MOVE_STONE:
        return -symbol <= 'K' ? -symbol - 'J' + 1 : -symbol - 'O' + 3;
    case SYMBOL_ROUGH_STONE:
        return 5;
    default:
        return 1;
    }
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
