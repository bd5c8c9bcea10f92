/* The tables of sections, tools, keys and goals. Reading, range checks, drawings and figures follow
 * them, and a studio's settings add rows to a copy of the first. What a mechanic means, such as
 * where a portal leads, is code in analysis/ and rules/. docs/format.md is written by hand. */
#ifndef LEVEL_FORMAT_H
#define LEVEL_FORMAT_H

#include "level/symbols.h"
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

static_assert((int)BUILT_IN_SECTIONS < (int)MAX_SECTION_KINDS && MAX_SECTION_KINDS <= 64,
              "A set of sections is one 64-bit word, with room for a studio's own.");

enum { MAX_ENTRY_CELLS = 4 };

/* Each code in a grid of large pieces covers several cells. Solid pieces take the place of the
 * symbols there. Buried ones lie under them, and have the sizes of the setting `bear-sizes`. */
typedef enum { NOT_LARGE, LARGE_SOLID, LARGE_BURIED } Largeness;

typedef struct {
    const char *name;
    const char *title; /* This is what designers call its contents. */
    Shape shape;

    /* These say how a grid is spelt. */
    Value lowest, highest;
    const char *letters;
    const char *blanks;       /* These values mean "nothing here". */
    bool blank_is_documented; /* If it is not, an editor may well write another filler. */
    bool packed;              /* It has one character a cell, and no separators. */

    /* These say what a grid's values are. */
    bool holds_symbols, holds_color, replaces_symbol, fixed_blocker;
    bool on_piece;          /* It says more about the piece in the cell. */
    bool has_own_hole_rule; /* `content-on-hole` leaves it to that rule. */
    Largeness large;
    /* A solid piece is square, and its side grows by one after every `codes_a_size` codes. */
    int32_t smallest_side, codes_a_size;

    /* These describe a list. */
    int32_t cells;  /* An entry has this many. */
    bool unordered; /* An entry means the same with its cells swapped. */

    bool moves_pieces; /* It may move pieces in a way that the flow analysis does not know. */

    /* These say how it is drawn. */
    const char *glyph; /* It stands before the value. */
    const char *look;  /* It names a sprite in board.js. Without one, the page shows the glyph. */

    Value by_character[256]; /* section_spec_index derives the meaning of each character. */
} SectionSpec;

void section_spec_built_in(SectionKind kind, SectionSpec *spec);
/* Fills `by_character` from the other fields. */
void section_spec_index(SectionSpec *spec);
Value section_spec_number(const SectionSpec *spec, Slice text);
/* Such as "0-9, A-D, H-K". */
const char *section_spec_values(Arena *arena, const SectionSpec *spec);
/* Turns "JKOPQ" into "J, K, O-Q" if the separator is ", ". */
const char *letter_ranges(Arena *arena, const char *letters, const char *separator);
const char *value_text(Arena *arena, Value value);

static inline Value section_spec_value(const SectionSpec *spec, Slice text) {
    if (text.size == 1)
        return spec->by_character[(uint8_t)text.data[0]];
    return section_spec_number(spec, text);
}

/* A new version of the game may allow more layers of ice, say, without changing what values mean.
 */
static inline bool section_can_be_widened(const SectionSpec *spec, int32_t kind) {
    return spec->shape == SHAPE_GRID && !*spec->letters && kind != SECTION_MAP &&
           spec->large == NOT_LARGE;
}

static inline bool is_board_shape(Shape shape) {
    return shape == SHAPE_GRID || shape == SHAPE_LIST;
}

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

static_assert(KEY_ROW < KEY_COL && KEY_COL < KEY_COLOR && KEY_STEP + 2 == CONFIG_KEYS,
              "Loops take the size to come first, and the two limits last.");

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

static_assert(MAX_GOAL_KINDS <= 64, "A set of goals is one 64-bit word.");
static_assert(GOAL_COLOR == 0, "A colour's number is its kind of goal.");
static_assert((int)GOAL_SCORE == (int)MAX_COLORS && GOAL_JELLY == GOAL_SCORE + 1,
              "The colours come before the score, and all that lies on the board after it.");

typedef enum {
    SUPPLY_ENDLESS,
    SUPPLY_PLACED,    /* There is only what the file places. */
    SUPPLY_COUNTED,   /* There is what the file places, unless something can make more. */
    SUPPLY_SOURCED,   /* There is what the file places, and the game may bring more. */
    SUPPLY_SPREADING, /* There is any number, if there is one to start from. */
    SUPPLY_CARPET,    /* There are the playable cells, if there is carpet to start from. */
    SUPPLY_COLOR,     /* There is any number if the colour spawns, and else its placed pieces. */
    SUPPLY_COLLECTED  /* There is what gets to an exit. */
} Supply;

typedef struct {
    const char *name, *title;
    Supply supply;
    uint64_t symbols, sections; /* These count towards the goal. */
} GoalSpec;

GoalSpec goal_spec_built_in(GoalKind kind);

#endif
