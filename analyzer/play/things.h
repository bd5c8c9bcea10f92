/* What can stand in a cell during a game, and how each kind behaves. docs/play.md says which of
 * this is documented and which is assumed. */
#ifndef PLAY_THINGS_H
#define PLAY_THINGS_H

#include "level/format.h"

typedef enum {
    THING_NONE,
    THING_GEM,
    THING_TOOL,      /* It is a gem that does something when it is cleared. */
    THING_COUNTDOWN, /* It is a gem with a timer. */
    THING_BONUS,     /* It is a gem that gives five steps. */
    THING_BALL,
    THING_X,
    THING_Y,
    THING_STONE,
    THING_STONE_OIL,
    THING_CHOCOLATE,
    THING_BOTTLE,
    THING_MOVE_STONE,
    THING_GHOST,
    THING_HARD_STONE,
    THING_HARD_MOVE_STONE,
    THING_FALLING_STONE,
    THING_OIL,
    THING_FALLING_OIL,
    THING_CAKE,
    THING_BIG_STONE,
    THING_MUSHROOM,
    THING_WALL, /* It stands for a fixed blocker that is not modelled. Holes are walls too. */
    THING_KINDS
} ThingKind;

static_assert(THING_KINDS <= 32, "A set of kinds is one 32-bit word.");
static_assert(THING_GEM == THING_NONE + 1 && THING_BALL == THING_GEM + 4 &&
                  THING_X == THING_BALL + 1,
              "The four kinds of gem come first, then the ball, and then what goals can count.");
static_assert(THING_WALL + 1 == THING_KINDS, "A search through the rows ends at the wall.");

enum { NO_COLOR = MAX_COLORS };

/* A mushroom has this many layers while it is closed, and one once it is open. */
enum { CLOSED_MUSHROOM = 2 };

typedef struct {
    uint8_t kind;
    uint8_t color; /* It is NO_COLOR unless the thing can be matched. */
    /* This is a tool's code, a large piece's index, or the colour of a stone or of what oil covers.
     */
    uint8_t detail;
    uint8_t layers; /* For a countdown, this is the move after which it goes off. */
} Thing;

typedef enum { NEVER_BY_MATCH, BY_MATCH, LAST_LAYER_BY_MATCH } Weakness;

typedef struct {
    /* The format's tables lead here through these, which also tie the kind to its goals. */
    uint64_t symbols, sections;

    Weakness weakness; /* This says whether a match beside it takes a layer. A tool always does. */
    bool falls, swaps;
    char sign; /* A replay shows this, unless the thing has a letter or a glyph already. */
} ThingRule;

extern const ThingRule thing_rules[THING_KINDS];

ThingKind thing_of_symbol(SymbolKind symbol);
/* Returns THING_WALL for a section that no kind stands for. */
ThingKind thing_of_section(SectionKind section);

/* A gem that the level leaves random gets its colour only during a game. */
static inline bool is_gem_without_color(Thing thing) {
    return thing.kind >= THING_GEM && thing.kind < THING_BALL && thing.color == NO_COLOR;
}

static inline bool is_collectible(ThingKind kind) {
    return kind == THING_X || kind == THING_Y;
}

#endif
