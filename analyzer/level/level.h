/* A file's typed model under one dialect. What could not be read is marked unknown. */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "level/pairs.h"
#include "level/screen.h"

typedef enum {
    CONFIG_ABSENT,
    CONFIG_KNOWN,
    CONFIG_NO_NUMBER,
    CONFIG_OUT_OF_RANGE,
    CONFIG_UNKNOWN
} ConfigState;

static_assert(CONFIG_ABSENT == 0 && CONFIG_KNOWN == 1, "Every later state is a fault or a doubt.");

typedef struct {
    ConfigState state;
    int32_t number; /* It is 0 unless it is known. A limit below 0 is 0 too. */
    Pair pair;
} ConfigValue;

typedef struct {
    const Section *section;
    ConfigValue values[CONFIG_KEYS];
    Pairs others;
    VECTOR(RepeatedPair) repeats;
} Config;

typedef enum {
    GOAL_FINE,
    GOAL_UNUSED,
    GOAL_NOT_UNDERSTOOD,
    GOAL_BAD_COUNT,
    GOAL_SKIPPED,   /* Another fault keeps it from being weighed. */
    GOAL_UNBOUNDED, /* The board holds too little, but something may make more. */
    GOAL_EXCEEDS_SUPPLY,
    GOAL_WITHOUT_SOURCE,
    GOAL_CANNOT_EXIT,
} Verdict;

typedef enum { MAKER_NONE, MAKER_SCRIPT, MAKER_PIECE, MAKER_RADIO, MAKER_GAME } Maker;

typedef struct {
    Pair pair;
    int32_t kind;
    Verdict verdict;
    int32_t
        count; /* This is what it asks for: its number, or under `goal-zero: all` all there is. */
    int32_t supply; /* This is the most that the file itself provides. */
    Maker maker;    /* This may bring more of an unbounded goal. */
    bool doubtful;  /* Something might supply more, so falling short is no error. */
    OpenSetting rests_on;
} Goal;

typedef struct {
    const Section *section, *first;
} RepeatedSection;

typedef enum { WITHIN_LIMITS, TOO_MANY_ROWS, TOO_MANY_COLUMNS, TOO_MANY_SCREENS } Excess;

/* What a level has at all. A rule names what it needs, and so costs a clean level nothing. */
enum {
    HAS_ODD_TREE = 1 << 0, /* A section is unclosed, unknown, misplaced or repeated. */
    /* There is a comment in a section, loose text, a loose tag or a wide character. */
    HAS_ODD_TEXT = 1 << 1,
    HAS_ODD_LAYER = 1 << 2,  /* A grid or a list has a fault, or a size differs from [config]. */
    HAS_ODD_PIECE = 1 << 3,  /* A large piece has a fault, or is written in full. */
    HAS_ODD_GOAL = 1 << 4,   /* A goal is not fine, or is repeated. */
    HAS_ODD_CONFIG = 1 << 5, /* A key is unknown, out of range or repeated. */
    HAS_COLLECTIBLE = 1 << 6,
    HAS_HOLE = 1 << 7,
};

typedef struct {
    Arena *arena;
    const Dialect *dialect;
    Matcher *matcher;
    Tree tree;

    Excess excess;
    Slice excess_text;

    const Section *top[MAX_SECTION_KINDS]; /* These are the top-level sections that count. */
    VECTOR(RepeatedSection) repeated_sections;
    uint64_t unreadable; /* If one of these sections is not found, it is unknown and not absent. */
    uint64_t misspelt; /* These are unreadable only because a section's name is a slip of theirs. */
    VECTOR(const Section *) unknown_sections; /* Their names are no slips of known ones. */
    bool has_radio;

    Config config;
    bool config_size_is_wrong;
    VECTOR(Goal) goals;
    VECTOR(RepeatedPair) repeated_goals;
    VECTOR(Screen) screens;
    /* There is one for each of the tree's screens. An empty one has NO_SCREEN. */
    int32_t *screen_indexes;
    bool anchor_in_doubt; /* The pieces fit only under the anchor that we do not assume. */
    bool sound;           /* Every screen is sound, and none can be missing. */
    uint32_t traits;
    uint64_t written; /* These are the sections of all its screens. */
} Level;

/* Parses and types the bytes, which must outlive the level. */
void level_read(Level *level, Arena *arena, const Dialect *dialect, Matcher *matcher, Slice bytes);

/* A refused file gets one finding, and has no screens. */
static inline bool level_is_refused(const Level *level) {
    return level->tree.refusal != NOT_REFUSED || level->excess != WITHIN_LIMITS;
}

static inline bool limit_is_known(const Level *level, ConfigKey key) {
    return level->config.values[key].state <= CONFIG_KNOWN;
}

static inline int32_t level_screen_of(const Level *level, const Section *section) {
    return section->screen < 0 ? NO_SCREEN : level->screen_indexes[section->screen];
}

/* The section whose contents are checked by none of our rules. */
static inline bool section_is_opaque(const Level *level, const Section *section) {
    return section->kind == UNKNOWN_SECTION ||
           level->dialect->sections[section->kind]->shape == SHAPE_OPAQUE;
}

/* Every grid and list of every screen was read without an error. */
bool level_boards_are_whole(const Level *level);
static inline bool goal_is_unchecked(const Goal *goal) {
    return goal->verdict == GOAL_NOT_UNDERSTOOD || goal->verdict == GOAL_SKIPPED ||
           goal->verdict == GOAL_UNBOUNDED;
}

size_t level_unchecked_goals(const Level *level);
/* Matches a name as it was typed, or else with its full-width characters folded. Bytes that are not
 * UTF-8 match nothing, since different ones would all look like U+FFFD. */
bool level_name_matches(const Level *level, const Pattern *pattern, Slice name);
/* Returns true for text such as -1 or a dot, which an editor might write for "nothing here". */
bool may_be_filler(Slice text);

/* The steps of level_read. */
void config_read(Level *level);
void goals_read(Level *level);
void screen_read(Level *level, Screen *screen, const Section *const sections[MAX_SECTION_KINDS]);
void grid_take_fillers(Layer *layer, const Screen *screen, const Dialect *dialect);

/* Sums up in `traits` what is unusual about the level, once it has been analyzed. */
void traits_note(Level *level);

#endif
