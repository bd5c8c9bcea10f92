/* One row for each kind of thing on the board: where a level writes it, how it moves, and what
 * removes it. A kind that no row claims is a wall. */
#include "play/things.h"

#define MOVES .falls = true, .swaps = true

/* clang-format off */
const ThingRule thing_rules[THING_KINDS] = {
    [THING_NONE] = {.symbols = BIT(SYMBOL_EMPTY), .sign = '_'},
    [THING_GEM] = {.symbols = COLOR_SYMBOLS | BIT(SYMBOL_RANDOM) | BIT(SYMBOL_UNASSIGNED), MOVES},
    [THING_TOOL] = {MOVES},
    [THING_COUNTDOWN] = {MOVES, .sign = '@'},
    [THING_BONUS] = {MOVES, .sign = '+'},
    [THING_BALL] = {MOVES, .sign = '*'},
    [THING_X] = {.symbols = BIT(SYMBOL_X), MOVES},
    [THING_Y] = {.symbols = BIT(SYMBOL_Y), MOVES},
    [THING_STONE] = {.symbols = BIT(SYMBOL_STONE) | BIT(SYMBOL_ROUGH_STONE), .weakness = BY_MATCH},
    [THING_STONE_OIL] = {.symbols = BIT(SYMBOL_STONE_OIL), .weakness = BY_MATCH},
    [THING_CHOCOLATE] = {.symbols = BIT(SYMBOL_CHOCOLATE), .weakness = BY_MATCH},
    [THING_BOTTLE] = {.symbols = BIT(SYMBOL_BOTTLE), .weakness = BY_MATCH},
    [THING_MOVE_STONE] = {.symbols = BIT(SYMBOL_MOVE_STONE), MOVES, .weakness = BY_MATCH},
    [THING_GHOST] = {.symbols = BIT(SYMBOL_GHOST), MOVES, .weakness = BY_MATCH},
    [THING_HARD_STONE] = {.sections = BIT(SECTION_HARDSTONE), .weakness = LAST_LAYER_BY_MATCH},
    [THING_HARD_MOVE_STONE] = {.sections = BIT(SECTION_HARD_MOVE_STONE), MOVES},
    [THING_FALLING_STONE] = {.sections = BIT(SECTION_MOVE_STATIC_STONE), .falls = true, .weakness = BY_MATCH},
    [THING_OIL] = {.sections = BIT(SECTION_OIL), .weakness = BY_MATCH},
    [THING_FALLING_OIL] = {.sections = BIT(SECTION_MOVEOIL), .falls = true},
    [THING_CAKE] = {.symbols = BIT(SYMBOL_CAKE), .weakness = BY_MATCH},
    [THING_BIG_STONE] = {.sections = BIT(SECTION_BIGSTONE), .weakness = BY_MATCH},
    [THING_MUSHROOM] = {.sections = BIT(SECTION_MUSHROOM), .weakness = BY_MATCH},
    [THING_WALL] = {.sign = '?'},
};
/* clang-format on */

ThingKind thing_of_symbol(SymbolKind symbol) {
    ThingKind kind = THING_NONE;
    while (kind < THING_WALL && !(thing_rules[kind].symbols & BIT(symbol)))
        kind++;
    return kind;
}

ThingKind thing_of_section(SectionKind section) {
    ThingKind kind = THING_NONE;
    while (kind < THING_WALL && !(thing_rules[kind].sections & BIT(section)))
        kind++;
    return kind;
}
