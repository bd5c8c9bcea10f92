/* Turns a level into a stage on which games can be played, and notes what that leaves out. */
#ifndef PLAY_STAGE_H
#define PLAY_STAGE_H

#include "play/game.h"

typedef enum {
    GAP_EGG,
    GAP_UNDOCUMENTED,
    GAP_SCRIPT_ITEM,
    GAP_RADIO,
    GAP_SECTION,
    GAP_CHARGE,
    GAP_BASKET,
    GAP_FIREFLY,
    GAP_ROUGH_STONE,
    GAP_BEAR_SIZE,
    GAP_GOAL_BEYOND_BOARD,
    GAP_GHOST,
    GAP_SCORE,
    GAP_OTHER_GOAL,
    GAPS
} Gap;

/* Without each of these, the bot may do worse than a player. The others can only make it do better.
 */
#define GAPS_THAT_HELP (BIT(GAP_GHOST) - 1)

typedef struct {
    uint32_t gaps;       /* It has a bit for each part of the level that is not modelled. */
    const char *section; /* This is the name of a declared section among them, or NULL. */
} Gaps;

/* Returns text that is marked for translation. */
const char *gap_title(Gap gap);

/* The level has one screen, and no error. The stage may have no goal. */
const Stage *stage_make(const Level *level, Gaps *gaps);

/* ---- Its steps ---- */

void stage_lay_ways(Stage *stage, const Level *level);
void stage_choose_goals(Stage *stage, const Level *level, Gaps *gaps);

#endif
