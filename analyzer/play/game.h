/* One game of one level. Nothing here allocates, and a game depends only on its stage and seed. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "level/level.h"
#include "play/plane.h"
#include "play/things.h"

enum {
    MOST_LARGE_PIECES = 256,
    MOST_PLAYED_GOALS = GOAL_BUILT_INS,
    MOST_WAVES = 100, /* A cascade that lasts longer is cut off. */
    MOST_ROUNDS_WITHOUT_SPAWN = 64,
    MOST_DEALS = 50,
    NO_WAY = 30000,
    SWAP_DISTANCE = 6 /* On a collectible's way, a swap counts as much as this many falls. */
};

typedef struct {
    GoalKind kind;
    int32_t count;
    bool counts_layers;
    uint32_t things; /* It has a bit for each kind of thing that counts. */
} PlayedGoal;

typedef struct {
    Thing *items; /* A gem of NO_COLOR gets a random one. */
    int32_t count, first_repeated;
} Drops;

typedef VECTOR(int16_t) Places;

typedef struct {
    const struct Stage *stage;
    uint64_t random;
    Plane kinds[THING_KINDS];
    Plane colors[MAX_COLORS + 1];
    Plane ice, carpet;
    Thing things[MAX_CELLS];
    uint8_t ice_layers[MAX_CELLS];
    uint8_t large_layers[MOST_LARGE_PIECES];
    uint16_t ice_on_bear[MAX_CELLS];
    uint16_t next_drop[MAX_CELLS]; /* There is one for each script. */

    int32_t removed[THING_KINDS], layers_removed[THING_KINDS], colors_removed[MAX_COLORS + 1];
    int32_t ice_cells_removed, ice_layers_removed, bears_freed, carpet_cells, closed_mushrooms;
    int32_t moves, bonus_steps, shuffles, spawned;
    bool chocolate_was_hit, has_exploded;
} Game;

/* All that stays the same during the games of one level. */
typedef struct Stage {
    int32_t rows, cols, colors, steps;
    Plane playable, swaps_right, swaps_up, exits, spawners;
    Plane random_colors;     /* These cells are dealt a colour at the start. */
    Plane butterfly_reach;   /* These share a row or a column with a cell that can be matched. */
    int32_t colors_on_board; /* Placed and scripted gems may have colours that are not dealt. */
    uint32_t swappable_without_color; /* It has a bit for each such kind of thing that can occur. */
    bool has_threats;                 /* It has chocolate or a countdown. */

    int16_t source[MAX_CELLS];      /* An empty cell is filled from this one, or has NO_PLACE. */
    Places side_sources[MAX_CELLS]; /* If that gives nothing, it takes from a further portal. */
    Plane from_upper_left, from_upper_right; /* Otherwise a piece may slide in. */
    int16_t sink[MAX_CELLS];                 /* A piece falls on to this cell, or has NO_PLACE. */
    int16_t exit_distance[MAX_CELLS];

    int16_t script[MAX_CELLS]; /* This is the index of a spawner's drops, or NO_PLACE. */
    VECTOR(Drops) scripts;
    Thing under_oil[MAX_CELLS];
    int16_t bear[MAX_CELLS]; /* This is the index of the bear under the cell, or NO_PLACE. */
    Plane bears;

    PlayedGoal goals[MOST_PLAYED_GOALS];
    int32_t goal_count;
    Game start;
} Stage;

typedef struct {
    CellIndex from, to; /* `to` is on the right of `from`, or above it. */
} Move;

/* Each of the first four has the cells in which a gem that comes from that side makes a match. */
typedef struct {
    Plane from_left, from_right, from_below, from_above;
    Plane right, up; /* These cells may be swapped with that neighbour. */
} Moves;

/* Deals the pieces, and lets the board come to rest. */
void game_start(Game *game, const Stage *stage, uint64_t seed);
/* Finds the legal moves, and shuffles if there is none. Returns false if that does not help. */
bool game_find_moves(Game *game, Moves *moves);
void game_move(Game *game, Move move);
int32_t game_goal_left(const Game *game, const PlayedGoal *goal);
bool game_is_won(const Game *game);
/* Finds the cells that stand for what is left of one goal. It adds to `cells`. */
void game_cells_left(const Game *game, const PlayedGoal *goal, Plane *cells);
/* Finds the cells at which a hit would bring one of the open goals nearer. */
void game_targets(const Game *game, Plane *targets);

/* ---- The engine's parts ---- */

bool find_matches(const Game *game, Plane *matched);
bool find_moves_now(const Game *game, Moves *moves);
/* Lets pieces fall, slide, spawn and be collected until nothing moves. */
void settle(Game *game);
/* Clears all that the board's matches and the swap set off. `swap` may be NULL. Returns false if
 * there was nothing. */
bool clear_wave(Game *game, const Move *swap);

static inline int32_t game_random(Game *game, int32_t limit) {
    game->random = game->random * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((game->random >> 32) * (uint32_t)limit >> 32);
}

static inline void put_thing(Game *game, CellIndex place, Thing thing) {
    const Thing old = game->things[place];
    const int32_t row = row_of(place);
    const uint32_t bit = bit_of(place);
    ROW(game->kinds[old.kind], row) ^= bit;
    ROW(game->kinds[thing.kind], row) ^= bit;
    ROW(game->colors[old.color], row) ^= bit;
    ROW(game->colors[thing.color], row) ^= bit;
    game->things[place] = thing;
}

#define NO_THING ((Thing){THING_NONE, NO_COLOR, 0, 0})

static inline Thing gem_of(int32_t color) {
    return (Thing){THING_GEM, (uint8_t)color, 0, 0};
}

static inline uint32_t row_of_blockers(const Game *game, int32_t row) {
    return ROW(game->colors[NO_COLOR], row) & ROW(game->stage->playable, row) &
           ~(ROW(game->kinds[THING_NONE], row) | ROW(game->kinds[THING_BALL], row) |
             ROW(game->kinds[THING_X], row) | ROW(game->kinds[THING_Y], row));
}

#endif
