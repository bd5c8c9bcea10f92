/* Many games of one level, and what they show. */
#ifndef PLAY_TRIAL_H
#define PLAY_TRIAL_H

#include "diag/language.h"
#include "play/stage.h"

enum { SMALLEST_CAP = 150, LARGEST_CAP = 2000, NEVER = -1 };

typedef struct {
    int32_t games;
    uint64_t seed;
} PlayOptions;

typedef enum {
    PLAYED,
    UNPLAYED_NO_LEVEL,
    UNPLAYED_ERROR,
    UNPLAYED_SCREENS,
    UNPLAYED_COLORS,
    UNPLAYED_NO_GOAL
} TrialStatus;

/* The results of some games. Tallies of one level can be added in any order. */
typedef struct {
    int32_t games, wins, finished, explosions;
    int64_t moves, shuffles;
    int32_t goals_left[GOAL_BUILT_INS]; /* So many games were lost with this goal open. */
    int32_t cells_left[MAX_CELLS];      /* So many were lost with work left in this cell. */
    int32_t needed[LARGEST_CAP + 1];    /* So many met the goals in this number of steps. */
} GameTally;

typedef struct {
    TrialStatus status;
    Gaps gaps;
    int32_t steps, cap;
    int32_t games, wins, finished, explosions;
    int64_t moves, shuffles;
    int32_t best, median; /* These are the steps needed, or NEVER. */
    int32_t goal_left;    /* This goal was open in the most lost games, or it is NO_GOAL. */
    int32_t games_with_goal_left;
    uint8_t heat[MAX_CELLS]; /* This is the percentage of all games that were lost with work left
                                here. */

    /* The corpus's usual ratio of need to limit, and whether it had enough levels to give one. */
    double usual_ratio;
    bool ratio_is_of_corpus;
} Trial;

/* Sets the trial's status, gaps and limits. Returns NULL if the level is not played. */
const Stage *trial_begin(Trial *trial, const Level *level, bool has_error);
/* A game's own seed is hash_mix of this and the game's number. */
uint64_t trial_seed(const Level *level, uint64_t seed);

/* It is called before each move, and with NULL after the last. */
typedef struct {
    void *context;
    void (*see)(void *context, const Game *game, const Move *move);
} Spectator;

/* Plays one game up to the cap, and returns true if it was won. `spectator` may be NULL. */
bool trial_play(const Stage *stage, uint64_t seed, int32_t cap, GameTally *tally,
                const Spectator *spectator);
void tally_add(GameTally *sum, const GameTally *part);
void trial_conclude(Trial *trial, const GameTally *tally);

/* Returns the one figure by which limits are judged, or 0 if the level cannot be judged. */
double trial_need(const Trial *trial);
/* Sets the usual ratio in each of the trials. */
void trials_compare(Trial *trials, size_t count, Arena *arena);
/* Gives the 95% interval of the share of games that the bot wins, in whole percent. */
void trial_interval(const Trial *trial, int32_t *low, int32_t *high);
/* Returns the cells that were left most often. */
CellSet trial_cells_left(const Trial *trial);
/* These two are translated, and empty if there is nothing to say. */
const char *trial_reason(const Trial *trial, Lang lang);
const char *trial_gaps(const Trial *trial, Arena *arena, Lang lang);

#endif
