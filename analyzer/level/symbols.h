/* What the values of [symbol] stand for. symbols.c is the only place that knows their letters. */
#ifndef LEVEL_SYMBOLS_H
#define LEVEL_SYMBOLS_H

#include "level/value.h"

typedef enum {
    SYMBOL_COLOR, /* The other five colours follow it. */
    SYMBOL_RANDOM = SYMBOL_COLOR + MAX_COLORS,
    SYMBOL_EMPTY,
    SYMBOL_STONE,
    SYMBOL_STONE_OIL,
    SYMBOL_ROUGH_STONE,
    SYMBOL_CAKE,
    SYMBOL_CHOCOLATE,
    SYMBOL_BOTTLE,
    SYMBOL_MOVE_STONE,
    SYMBOL_GHOST,
    SYMBOL_X,
    SYMBOL_Y,
    SYMBOL_UNASSIGNED,
    SYMBOL_KINDS
} SymbolKind;

static_assert(SYMBOL_KINDS <= 64, "A set of kinds is one 64-bit word.");
static_assert(SYMBOL_COLOR == 0, "A colour's number is its kind.");
static_assert((int)SYMBOL_RANDOM == (int)MAX_COLORS, "Only colours come before the random piece.");

#define COLOR_SYMBOLS (BIT(MAX_COLORS) - 1)
#define FIXED_SYMBOLS                                                                              \
    (BIT(SYMBOL_STONE) | BIT(SYMBOL_STONE_OIL) | BIT(SYMBOL_ROUGH_STONE) | BIT(SYMBOL_CAKE) |      \
     BIT(SYMBOL_CHOCOLATE) | BIT(SYMBOL_BOTTLE))
#define BLOCKER_SYMBOLS (FIXED_SYMBOLS | BIT(SYMBOL_MOVE_STONE) | BIT(SYMBOL_GHOST))
#define COLLECTIBLE_SYMBOLS (BIT(SYMBOL_X) | BIT(SYMBOL_Y))

SymbolKind symbol_kind(Value symbol);
/* Returns the most layers that the symbol may have. */
int32_t symbol_layers(Value symbol);
/* The collectibles may be written as numbers too. Any other number is returned as it is. */
Value symbol_from_number(Value number);

const char *symbol_title(SymbolKind kind);
/* Returns the name by which the audit page chooses a shape and a colour. */
const char *symbol_look(SymbolKind kind);
/* Returns the kind's letters in their order, such as "ABCDE". */
const char *symbol_letters(Arena *arena, SymbolKind kind);

#endif
