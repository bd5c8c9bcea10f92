/* Random boards, and the moves that are legal on them. */
#include "tests/support/simulator.h"

#include <stdio.h>
#include <string.h>

static Spot any_spot(const World *world, Random *random) {
    const int32_t r = random_below(random, world->rows);
    return (Spot){r, random_below(random, world->cols)};
}

static bool is_playable(const World *world, Spot s) {
    return s.r >= 0 && s.r < world->rows && s.c >= 0 && s.c < world->cols &&
           world->playable[s.r][s.c];
}

static void add_portals(World *world, Random *random) {
    for (int32_t tries = random_below(random, MOST_PORTALS + 1); tries > 0; tries--) {
        const Spot in = any_spot(world, random);
        const Spot out = any_spot(world, random);
        if (!is_playable(world, in) || !is_playable(world, out) || (in.r == out.r && in.c == out.c))
            continue;
        world->entrances[world->portals] = in;
        world->portal_exits[world->portals++] = out;
    }
}

void world_make(World *world, Random *random) {
    memset(world, 0, sizeof *world);
    /* Now and then as wide or as high as a board can be, where shifts lose bits. */
    world->rows = chance(random, 2) ? SIDE : 1 + random_below(random, 9);
    world->cols = chance(random, 2) ? SIDE : 1 + random_below(random, 9);
    world->fall_through_holes = chance(random, 50);
    world->diagonal_slide = chance(random, 50);
    const int32_t holes = random_below(random, 45);
    const int32_t bars = random_below(random, 40);
    const int32_t spawners = chance(random, 50) ? 10 : 0;
    for (int32_t i = 0; i < world->rows * world->cols; i++) {
        const int32_t r = i / world->cols;
        const int32_t c = i % world->cols;
        world->playable[r][c] = !chance(random, holes);
        world->bar_above[r][c] = r + 1 < world->rows && chance(random, bars);
        world->bar_left[r][c] = c > 0 && chance(random, bars);
        world->spawner[r][c] = chance(random, spawners);
        world->lists_spawners |= world->spawner[r][c];
        world->exit[r][c] = chance(random, r == 0 ? 25 : 3);
        world->collectible[r][c] = world->playable[r][c] && chance(random, 5);
        world->stone[r][c] =
            world->playable[r][c] && !world->collectible[r][c] && chance(random, 5);
    }
    for (int32_t c = 0; c < world->cols && !world->lists_spawners; c++)
        world->spawner[world->rows - 1][c] = true;
    add_portals(world, random);
}

void world_make_open(World *world, Random *random, int32_t side) {
    *world =
        (World){.rows = side, .cols = side, .fall_through_holes = true, .diagonal_slide = true};
    for (int32_t i = 0; i < side * side; i++) {
        const bool is_playable_here = !chance(random, 8);
        world->playable[i / side][i % side] = is_playable_here;
        world->stone[i / side][i % side] = is_playable_here && chance(random, 10);
        world->spawner[side - 1][i % side] = true;
    }
}

#define PUT(...) (size += (size_t)snprintf(text + size, LONGEST_LEVEL - size, __VA_ARGS__))

static size_t put_cells(const World *world, const bool marks[SIDE][SIDE], const Spot *step,
                        char *text, size_t size) {
    for (int32_t i = 0; i < world->rows * world->cols; i++) {
        const Spot s = {i / world->cols, i % world->cols};
        if (marks[s.r][s.c] && step)
            PUT("%d,%d,%d,%d\n", s.r, s.c, s.r + step->r, s.c + step->c);
        else if (marks[s.r][s.c])
            PUT("%d,%d\n", s.r, s.c);
    }
    return size;
}

static size_t put_grid(const World *world, bool symbols, char *text, size_t size) {
    for (int32_t r = world->rows - 1; r >= 0; r--) {
        for (int32_t c = 0; c < world->cols; c++)
            text[size++] = (char)(!symbols                   ? '0' + world->playable[r][c]
                                  : world->collectible[r][c] ? 'X'
                                  : world->stone[r][c]       ? 'A'
                                                             : '*');
        text[size++] = '\n';
    }
    return size;
}

size_t world_write(const World *world, char text[LONGEST_LEVEL]) {
    size_t size = 0;
    int32_t placed = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        placed += world->collectible[i / SIDE][i % SIDE];
    PUT("[config]\nrow=%d col=%d color=5 step=20\n[config]\n", world->rows, world->cols);
    if (world->asks_for_color)
        PUT("[target]\ncolor0=999999\n");
    else
        PUT("[target]\nscore=1\nX=%d\n", placed);
    PUT("[target]\n[screen]\n[map]\n");
    size = put_grid(world, false, text, size);
    PUT("[map]\n[symbol]\n");
    size = put_grid(world, true, text, size);
    PUT("[symbol]\n[bar]\n");
    size = put_cells(world, world->bar_above, &(Spot){1, 0}, text, size);
    size = put_cells(world, world->bar_left, &(Spot){0, -1}, text, size);
    PUT("[bar]\n[exit]\n");
    size = put_cells(world, world->exit, NULL, text, size);
    PUT("[exit]\n[new]\n");
    size = world->lists_spawners ? put_cells(world, world->spawner, NULL, text, size) : size;
    PUT("[new]\n[from]\n");
    for (int32_t i = 0; i < world->portals; i++)
        PUT("%d,%d,%d,%d\n", world->portal_exits[i].r, world->portal_exits[i].c,
            world->entrances[i].r, world->entrances[i].c);
    PUT("[from]\n[screen]\n");
    return size;
}

bool world_is_walled(const World *world, Spot a, Spot b) {
    return a.r != b.r ? world->bar_above[a.r < b.r ? a.r : b.r][a.c]
                      : world->bar_left[a.r][a.c > b.c ? a.c : b.c];
}

static bool falls_to(const World *world, Spot from, Spot *to) {
    for (*to = (Spot){from.r - 1, from.c};
         to->r >= 0 && !world_is_walled(world, *to, (Spot){to->r + 1, to->c}); to->r--)
        if (is_playable(world, *to) || !world->fall_through_holes)
            return is_playable(world, *to);
    return false;
}

static bool path_is_free(const World *world, Spot from, Spot by, Spot to) {
    return !world_is_walled(world, from, by) && !world_is_walled(world, by, to);
}

bool world_slides(const World *world, Spot from, Spot to) {
    return world->diagonal_slide && is_playable(world, from) && is_playable(world, to) &&
           (path_is_free(world, from, (Spot){from.r, to.c}, to) ||
            path_is_free(world, from, (Spot){to.r, from.c}, to));
}

int32_t world_moves(const World *world, Spot from, bool with_swaps, Spot moves[16]) {
    static const Spot sides[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    int32_t count = falls_to(world, from, &moves[0]);
    for (int32_t side = -1; side <= 1; side += 2) {
        const Spot to = {from.r - 1, from.c + side};
        if (world_slides(world, from, to))
            moves[count++] = to;
    }
    for (int32_t i = 0; i < world->portals; i++)
        if (world->entrances[i].r == from.r && world->entrances[i].c == from.c)
            moves[count++] = world->portal_exits[i];
    for (int32_t i = 0; i < 4 && with_swaps; i++) {
        const Spot to = {from.r + sides[i].r, from.c + sides[i].c};
        if (is_playable(world, to) && !world_is_walled(world, from, to))
            moves[count++] = to;
    }
    return count;
}

/* The cell is marked, or a hole is, with only holes between. */
static bool is_served(const World *world, const bool marks[SIDE][SIDE], Spot spot, int32_t step) {
    if (!is_playable(world, spot))
        return false;
    while (!marks[spot.r][spot.c]) {
        spot.r += step;
        if (spot.r < 0 || spot.r >= world->rows || is_playable(world, spot))
            return false;
    }
    return true;
}

bool world_spawns_at(const World *world, Spot spot) {
    return is_served(world, world->spawner, spot, +1);
}

bool world_collects_at(const World *world, Spot spot) {
    return is_served(world, world->exit, spot, -1);
}
