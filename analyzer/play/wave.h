/* One wave of a cascade. First all that is hit is worked out on the board as it stands, and then
 * every cell takes at most one hit. */
#ifndef PLAY_WAVE_H
#define PLAY_WAVE_H

#include "play/game.h"

typedef struct {
    Game *game;
    Plane matched;
    Plane hit;      /* These are matched, or in a tool's way. */
    Plane fired;    /* The tools in these cells have gone off. */
    Plane carpeted; /* Carpet spreads to these, unless a blocker stays there. */
} Wave;

/* Adds what is hit if the swap sets tools off by itself. */
void fire_swapped_tools(Wave *wave, Move swap);
/* Sets off every tool that is hit, from the bottom-left on, until none is left. */
void fire_tools(Wave *wave);
void apply_hits(const Wave *wave);

#endif
