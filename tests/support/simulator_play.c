/* Plays a board at random: pieces spawn, drop, slide, are swapped, match and are collected. */
#include "tests/support/simulator.h"

#include <string.h>

enum { COLORS = 3, MOST_TRAIL = 64 };

typedef struct {
    enum { NOTHING, GEM, COLLECTIBLE, STONE } type;
    int32_t color;
    bool spawned, swapped;
    uint16_t trail[MOST_TRAIL]; /* the last cells that a collectible was in */
    int32_t steps;
} Thing;

typedef struct {
    const World *world;
    Random *random;
    Record *record;
    Thing things[SIDE][SIDE];
} Game;

static void arrive(Game *game, Spot at) {
    Thing *thing = &game->things[at.r][at.c];
    Record *record = game->record;
    record->refilled[at.r][at.c] |= thing->type != NOTHING && thing->spawned && !thing->swapped;
    if (thing->type != COLLECTIBLE)
        return;
    (thing->spawned ? record->visited_by_spawned : record->visited_by_placed)[at.r][at.c] = true;
    thing->trail[thing->steps++ % MOST_TRAIL] = (uint16_t)(at.r * SIDE + at.c);
    if (!world_collects_at(game->world, at))
        return;
    for (int32_t i = 0; i < thing->steps && i < MOST_TRAIL; i++)
        record->on_way_out[thing->trail[i] / SIDE][thing->trail[i] % SIDE] = true;
    record->placed_collected += !thing->spawned;
    thing->type = NOTHING;
}

static void exchange(Game *game, Spot a, Spot b) {
    const Thing held = game->things[a.r][a.c];
    game->things[a.r][a.c] = game->things[b.r][b.c];
    game->things[b.r][b.c] = held;
    arrive(game, a);
    arrive(game, b);
}

static void settle(Game *game, Spot at) {
    Thing *thing = &game->things[at.r][at.c];
    if (thing->type == NOTHING && world_spawns_at(game->world, at)) {
        *thing = (Thing){.type = chance(game->random, 5) ? COLLECTIBLE : GEM, .spawned = true};
        thing->color = random_below(game->random, COLORS);
        arrive(game, at);
    }
    Spot moves[16];
    const int32_t count = thing->type == GEM || thing->type == COLLECTIBLE
                              ? world_moves(game->world, at, false, moves)
                              : 0;
    const Spot to = count > 0 ? moves[random_below(game->random, count)] : at;
    if (count > 0 && game->things[to.r][to.c].type == NOTHING)
        exchange(game, at, to);
}

static bool can_be_swapped(const Game *game, Spot at) {
    const World *world = game->world;
    return at.r < world->rows && at.c < world->cols &&
           (game->things[at.r][at.c].type == GEM || game->things[at.r][at.c].type == COLLECTIBLE);
}

static void swap(Game *game, Spot a) {
    const Spot b = chance(game->random, 50) ? (Spot){a.r + 1, a.c} : (Spot){a.r, a.c + 1};
    if (!can_be_swapped(game, a) || !can_be_swapped(game, b) || world_is_walled(game->world, a, b))
        return;
    game->things[a.r][a.c].swapped = game->things[b.r][b.c].swapped = true;
    exchange(game, a, b);
}

static void match(Game *game, Spot at, int32_t height, int32_t width) {
    if (at.r + height > game->world->rows || at.c + width > game->world->cols)
        return;
    for (int32_t i = 0; i < height * width; i++) {
        const Thing *thing = &game->things[at.r + i / width][at.c + i % width];
        if (thing->type != GEM || thing->color != game->things[at.r][at.c].color)
            return;
    }
    for (int32_t i = 0; i < height * width; i++) {
        game->things[at.r + i / width][at.c + i % width].type = NOTHING;
        game->record->matched[at.r + i / width][at.c + i % width] = true;
    }
}

static void take_turn(Game *game, Spot at) {
    Thing *thing = &game->things[at.r][at.c];
    settle(game, at);
    match(game, at, 1, 3);
    match(game, at, 3, 1);
    match(game, at, 2, 2);
    if (chance(game->random, 10))
        swap(game, at);
    /* A tool can clear any cell, which keeps boards moving that have few matches. */
    if (thing->type != COLLECTIBLE && chance(game->random, 15))
        thing->type = NOTHING;
}

void world_play(const World *world, Random *random, int32_t turns, Record *record) {
    static Game game;
    game.world = world;
    game.random = random;
    game.record = memset(record, 0, sizeof *record);
    for (int32_t i = 0; i < world->rows * world->cols; i++) {
        const Spot s = {i / world->cols, i % world->cols};
        game.things[s.r][s.c] = (Thing){.type = !world->playable[s.r][s.c]     ? NOTHING
                                                : world->collectible[s.r][s.c] ? COLLECTIBLE
                                                : world->stone[s.r][s.c]       ? STONE
                                                                               : GEM,
                                        .color = random_below(random, COLORS)};
        arrive(&game, s);
    }
    for (int32_t i = 0; i < turns * world->rows * world->cols; i++)
        take_turn(&game, (Spot){i / world->cols % world->rows, i % world->cols});
}
