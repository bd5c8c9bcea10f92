/* A plain match-3 engine, to test the flow analysis against. It shares no code with the analysis:
 * it has arrays of cells, and asks of one move at a time whether it is legal. */
#ifndef TESTS_SIMULATOR_H
#define TESTS_SIMULATOR_H

#include "tests/support/random.h"

#include <stddef.h>

enum { SIDE = 32, MOST_PORTALS = 6, LONGEST_LEVEL = 40000 };

typedef struct {
    int32_t r, c;
} Spot;

typedef struct {
    int32_t rows, cols;
    bool fall_through_holes, diagonal_slide, lists_spawners;
    bool playable[SIDE][SIDE], spawner[SIDE][SIDE], exit[SIDE][SIDE];
    bool collectible[SIDE][SIDE], stone[SIDE][SIDE];
    bool bar_above[SIDE][SIDE], bar_left[SIDE][SIDE];
    Spot entrances[MOST_PORTALS], portal_exits[MOST_PORTALS];
    int32_t portals;
    bool asks_for_color; /* Then the goal is more of colour 0 than any game clears. */
} World;

typedef bool Marks[SIDE][SIDE];

/* What happened in play. */
typedef struct {
    Marks refilled; /* by a spawned piece that was never swapped */
    Marks matched;
    Marks visited_by_placed, visited_by_spawned; /* collectibles */
    Marks on_way_out; /* visited by a collectible that was then collected */
    int32_t placed_collected;
} Record;

void world_make(World *world, Random *random);
/* A square board with a few holes and stones, as benchmarks use. */
void world_make_open(World *world, Random *random, int32_t side);
/* As a level that asks for every placed collectible. Returns its size. */
size_t world_write(const World *world, char text[LONGEST_LEVEL]);
void world_play(const World *world, Random *random, int32_t turns, Record *record);

/* The cells that one move leads to. Returns how many. */
int32_t world_moves(const World *world, Spot from, bool with_swaps, Spot moves[16]);
bool world_slides(const World *world, Spot from, Spot to);
bool world_spawns_at(const World *world, Spot spot);
bool world_collects_at(const World *world, Spot spot);
bool world_is_walled(const World *world, Spot a, Spot b);

#endif
