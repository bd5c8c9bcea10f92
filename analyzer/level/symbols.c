#include "level/symbols.h"

#include "diag/language.h"

typedef struct {
    SymbolKind kind;
    int32_t layers;
} Letter;

/* clang-format off */
static const Letter letters['Z' + 1] = {
    ['A'] = {SYMBOL_STONE, 1},       ['B'] = {SYMBOL_STONE, 2},       ['C'] = {SYMBOL_STONE, 3},
    ['D'] = {SYMBOL_STONE, 4},       ['E'] = {SYMBOL_STONE, 5},
    ['F'] = {SYMBOL_STONE_OIL, 1},   ['G'] = {SYMBOL_CAKE, 1},
    ['H'] = {SYMBOL_CHOCOLATE, 1},   ['I'] = {SYMBOL_CHOCOLATE, 2},
    ['J'] = {SYMBOL_MOVE_STONE, 1},  ['K'] = {SYMBOL_MOVE_STONE, 2},
    ['L'] = {SYMBOL_UNASSIGNED, 1},  ['M'] = {SYMBOL_UNASSIGNED, 1},  ['N'] = {SYMBOL_GHOST, 1},
    ['O'] = {SYMBOL_MOVE_STONE, 3},  ['P'] = {SYMBOL_MOVE_STONE, 4},  ['Q'] = {SYMBOL_MOVE_STONE, 5},
    ['R'] = {SYMBOL_ROUGH_STONE, 5}, ['S'] = {SYMBOL_ROUGH_STONE, 5}, ['T'] = {SYMBOL_ROUGH_STONE, 5},
    ['U'] = {SYMBOL_ROUGH_STONE, 5}, ['V'] = {SYMBOL_ROUGH_STONE, 5}, ['W'] = {SYMBOL_BOTTLE, 1},
    ['X'] = {SYMBOL_X, 1},           ['Y'] = {SYMBOL_Y, 1},           ['Z'] = {SYMBOL_EMPTY, 1},
};
/* clang-format on */

static const struct {
    const char *title, *look;
} kinds[SYMBOL_KINDS] = {
    [SYMBOL_COLOR] = {N_("colour 0"), "color"},
    [SYMBOL_COLOR + 1] = {N_("colour 1"), "color"},
    [SYMBOL_COLOR + 2] = {N_("colour 2"), "color"},
    [SYMBOL_COLOR + 3] = {N_("colour 3"), "color"},
    [SYMBOL_COLOR + 4] = {N_("colour 4"), "color"},
    [SYMBOL_COLOR + 5] = {N_("colour 5"), "color"},
    [SYMBOL_RANDOM] = {N_("random piece"), "plain"},
    [SYMBOL_EMPTY] = {N_("starts empty"), "empty"},
    [SYMBOL_STONE] = {N_("stone"), "stone"},
    [SYMBOL_STONE_OIL] = {N_("stone oil"), "stone"},
    [SYMBOL_ROUGH_STONE] = {N_("stone"), "stone"},
    [SYMBOL_CAKE] = {N_("cake"), "cake"},
    [SYMBOL_CHOCOLATE] = {N_("chocolate"), "chocolate"},
    [SYMBOL_BOTTLE] = {N_("bottle"), "plain"},
    [SYMBOL_MOVE_STONE] = {N_("movable stone"), "movable"},
    [SYMBOL_GHOST] = {N_("ghost"), "ghost"},
    [SYMBOL_X] = {N_("collectible X"), "collectible"},
    [SYMBOL_Y] = {N_("collectible Y"), "collectible"},
    [SYMBOL_UNASSIGNED] = {N_("undocumented piece"), "plain"},
};

/* A letter's Value is its character code, negated. */
static bool is_capital(Value symbol) {
    return -symbol >= 'A' && -symbol <= 'Z';
}

SymbolKind symbol_kind(Value symbol) {
    if (symbol >= 0 && symbol < MAX_COLORS)
        return (SymbolKind)symbol;
    if (is_capital(symbol))
        return letters[-symbol].kind;
    return symbol == VALUE_NONE ? SYMBOL_RANDOM : SYMBOL_UNASSIGNED;
}

int32_t symbol_layers(Value symbol) {
    return is_capital(symbol) ? letters[-symbol].layers : 1;
}

/* The notes give 12 and 13 as other spellings of X and Y. */
Value symbol_from_number(Value number) {
    switch (number) {
    case 12:
        return LETTER('X');
    case 13:
        return LETTER('Y');
    default:
        return number;
    }
}

const char *symbol_title(SymbolKind kind) {
    assert(kind < SYMBOL_KINDS);
    return kinds[kind].title;
}

const char *symbol_look(SymbolKind kind) {
    assert(kind < SYMBOL_KINDS);
    return kinds[kind].look;
}

const char *symbol_letters(Arena *arena, SymbolKind kind) {
    const char *text = "";
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (letters[letter].kind == kind)
            text = arena_format(arena, "%s%c", text, letter);
    return text;
}
