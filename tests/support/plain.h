/* A plain engine for the simulator's boards, to test the real one against. It has arrays of cells,
 * tries each swap to see whether it is legal, and shares no code with analyzer/play. It knows gems,
 * every tool and pair, stones, collectibles, bars and portals. Its goal is colour 0. */
#ifndef TESTS_PLAIN_H
#define TESTS_PLAIN_H

#include "tests/support/simulator.h"

enum { PLAIN_COLORS = 5, COLORLESS = -1 };

typedef enum { HOLE, EMPTY, STONE, COLLECTIBLE, BALL, GEM, ACROSS, UPRIGHT, BOMB, BUTTERFLY } Sort;

typedef struct {
    Sort sort;
    int32_t color;
} Item;

typedef struct {
    Spot from, to;
} Swap;

typedef struct {
    const World *world;
    uint64_t random;
    Item items[SIDE][SIDE];
    Marks landings; /* A butterfly may fly to these cells. */
    Marks closed;   /* The first source of these cells would close a loop, and gives nothing. */
    int32_t moves, shuffles, cleared, collected, idle_rounds;
} Plain;

#define AT(grid, spot) ((grid)[(spot).r][(spot).c])
#define FOR_EACH_SPOT(spot, world)                                                                 \
    for (Spot spot = {0, 0}; spot.r < (world)->rows;                                               \
         spot = spot.c + 1 < (world)->cols ? (Spot){spot.r, spot.c + 1} : (Spot){spot.r + 1, 0})

/* `landings` is left as it is. */
void plain_start(Plain *game, const World *world, uint64_t seed);
bool plain_is_legal(Plain *game, Swap swap);
/* Shuffles if it must, and finds the legal swap that matches the most. Returns false if none. */
bool plain_choose(Plain *game, Swap *best);
void plain_move(Plain *game, Swap swap);

/* ---- Its parts ---- */

Item plain_item(const Plain *game, int32_t r, int32_t c);
int32_t plain_random(Plain *game, int32_t limit);
bool plain_is_matched(const Plain *game, Spot spot);
bool plain_is_pair(Item a, Item b);
bool plain_clear(Plain *game, const Swap *swap);
void plain_open_loops(Plain *game);
void plain_settle(Plain *game);

#endif
