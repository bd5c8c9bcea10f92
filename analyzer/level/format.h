/* The file format as data. The parser, range checks, drawings, figures and docs all read these
 * tables, and a studio's settings add rows to a copy of the first. */
#ifndef LEVEL_FORMAT_H
#define LEVEL_FORMAT_H

#include "syntax/tree.h"

/* A studio's own sections follow the built-in ones, so the type is wider than the list. */
typedef int32_t SectionKind;
enum {
    SECTION_CONFIG,
    SECTION_TARGET,
    SECTION_SCREEN,
    SECTION_MAP,
    SECTION_SYMBOL,
    SECTION_JELLY,
    SECTION_FOOTCLOTH,
    SECTION_JELLYBEAR,
    SECTION_TOOL,
    SECTION_TIMER,
    SECTION_STONE_COLOR,
    SECTION_FACTORY,
    SECTION_FIREFLY,
    SECTION_MUSHROOM,
    SECTION_HARDSTONE,
    SECTION_HARD_MOVE_STONE,
    SECTION_MOVE_STATIC_STONE,
    SECTION_BIGSTONE,
    SECTION_OIL,
    SECTION_MOVEOIL,
    SECTION_FROM,
    SECTION_EXIT,
    SECTION_NEW,
    SECTION_SCRIPT,
    SECTION_BAR,
    SECTION_RADIO,
    SECTION_CHARGE_NEED,
    SECTION_CHARGE_TOOL,
    SECTION_CHARGE_COLOR,
    SECTION_CHARGE_PRICE,
    BUILT_IN_SECTIONS
};

typedef enum { SHAPE_OPAQUE, SHAPE_PAIRS, SHAPE_SCREEN, SHAPE_GRID, SHAPE_LIST } Shape;

/* What a grid's cell holds: a number as itself, a character as its code made negative. */
typedef int16_t Value;
enum {
    VALUE_NONE = -1,
    VALUE_INVALID = INT16_MIN,
    HIGHEST_VALUE = 9999,
    MAX_COLORS = 6,
    MAX_ENTRY_CELLS = 4
};
#define LETTER(c) ((Value) - (c))

typedef struct {
    const char *name;
    const char *title; /* what designers call its contents */
    const char *glyph; /* stands before the value in a drawing */
    Shape shape;

    Value lowest, highest;
    const char *letters;
    const char *blanks; /* the values that mean "nothing here" */
    bool packed, replaces_symbol, fixed_blocker;

    bool moves_pieces;
    int32_t cells; /* in one entry of a list */

    Value by_character[256]; /* the meaning of each one-character cell */
} SectionSpec;

void section_spec_built_in(SectionKind kind, SectionSpec *spec);
/* Fills `by_character` from the other fields. */
void section_spec_index(SectionSpec *spec);
Value section_spec_number(const SectionSpec *spec, Slice text);
/* Such as "0-9, A-D, H-K". */
const char *section_spec_values(Arena *arena, const SectionSpec *spec);
const char *value_text(Arena *arena, Value value);

static inline Value section_spec_value(const SectionSpec *spec, Slice text) {
    return text.size == 1 ? spec->by_character[(uint8_t)text.data[0]]
                          : section_spec_number(spec, text);
}

/* A new version of the game may allow more layers of ice, say, without changing what values mean.
 */
static inline bool section_can_be_widened(const SectionSpec *spec, int32_t kind) {
    return spec->shape == SHAPE_GRID && !*spec->letters && kind != SECTION_MAP &&
           kind != SECTION_BIGSTONE;
}

static inline bool is_board_shape(Shape shape) {
    return shape == SHAPE_GRID || shape == SHAPE_LIST;
}

/* ---- [symbol] ---- */

typedef enum {
    SYMBOL_COLOR, /* and the five after it */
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

#define COLOR_SYMBOLS (BIT(MAX_COLORS) - 1)
#define FIXED_SYMBOLS (BIT(SYMBOL_MOVE_STONE) - BIT(SYMBOL_STONE))
#define BLOCKER_SYMBOLS (FIXED_SYMBOLS | BIT(SYMBOL_MOVE_STONE) | BIT(SYMBOL_GHOST))
#define COLLECTIBLE_SYMBOLS (BIT(SYMBOL_X) | BIT(SYMBOL_Y))

extern const uint8_t symbol_kinds_by_letter[];

static inline SymbolKind symbol_kind(Value symbol) {
    if (symbol >= 0)
        return symbol < MAX_COLORS ? (SymbolKind)symbol : SYMBOL_UNASSIGNED;
    if (-symbol >= 'A' && -symbol <= 'Z')
        return (SymbolKind)symbol_kinds_by_letter[-symbol - 'A'];
    return symbol == VALUE_NONE ? SYMBOL_RANDOM : SYMBOL_UNASSIGNED;
}

const char *symbol_title(SymbolKind kind);
/* The most layers that the symbol may have. */
int32_t symbol_layers(Value symbol);

/* ---- [tool] ---- */

enum {
    TOOL_ROW = 1,
    TOOL_COLUMN = 2,
    TOOL_BOMB = 4,
    TOOL_BALL = 5,
    TOOL_BUTTERFLY = 6,
    TOOL_SECONDS = 8,
    TOOL_STEPS = 9,
    TOOL_EGG = 11,
    TOOL_LUCK = 12
};

/* NULL for an unassigned code. */
const char *tool_title(Value tool);

/* ---- [config] ---- */

/* In the documented order. */
typedef enum {
    KEY_ROW,
    KEY_COL,
    KEY_COLOR,
    KEY_STEP,
    KEY_TIME,
    CONFIG_KEYS,
    KEY_OTHER = CONFIG_KEYS
} ConfigKey;

const char *config_key_name(ConfigKey key);
const char *config_key_title(ConfigKey key);

typedef struct {
    const char *name;
    ConfigKey key;
} KeySynonym;

/* The last has no name. */
extern const KeySynonym key_synonyms[];

/* ---- [target] ---- */

/* A studio's own sections follow GOAL_BUILT_INS, in their order. */
typedef enum {
    GOAL_COLOR,
    GOAL_SCORE = GOAL_COLOR + MAX_COLORS,
    GOAL_JELLY,
    GOAL_JELLYBEAR,
    GOAL_FOOTCLOTH,
    GOAL_X,
    GOAL_Y,
    GOAL_STONE,
    GOAL_MOVE_STONE,
    GOAL_CAKE,
    GOAL_CHOCOLATE,
    GOAL_GHOST,
    GOAL_BOTTLE,
    GOAL_FIREFLY,
    GOAL_MUSHROOM,
    GOAL_HARDSTONE,
    GOAL_BIGSTONE,
    GOAL_OIL,
    GOAL_BUILT_INS
} GoalKind;

enum { NO_GOAL = NO_NAME, MAX_GOAL_KINDS = GOAL_BUILT_INS + MAX_SECTION_KINDS - BUILT_IN_SECTIONS };

typedef enum {
    SUPPLY_ENDLESS,
    SUPPLY_PLACED,    /* only what the file places */
    SUPPLY_COUNTED,   /* what the file places, unless something can make more */
    SUPPLY_SOURCED,   /* what the file places, and perhaps more that the game brings */
    SUPPLY_SPREADING, /* any number, if there is one to start from */
    SUPPLY_CARPET,    /* the playable cells, if there is carpet to start from */
    SUPPLY_COLOR,     /* any number if the colour spawns, and else its placed pieces */
    SUPPLY_COLLECTED  /* what gets to an exit */
} Supply;

typedef struct {
    const char *name, *title;
    Supply supply;
    uint64_t symbols, sections; /* what counts towards it */
} GoalSpec;

GoalSpec goal_spec_built_in(GoalKind kind);

#endif
