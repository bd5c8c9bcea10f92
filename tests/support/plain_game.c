/* The deal, the legal swaps and the course of a move. */
#include "tests/support/plain.h"

Item plain_item(const Plain *game, int32_t r, int32_t c) {
    const bool is_inside = r >= 0 && r < game->world->rows && c >= 0 && c < game->world->cols;
    return is_inside ? game->items[r][c] : (Item){HOLE, COLORLESS};
}

int32_t plain_random(Plain *game, int32_t limit) {
    game->random = game->random * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((game->random >> 32) * (uint32_t)limit >> 32);
}

static bool is_block_of(const Plain *game, Spot corner, Spot size, int32_t color) {
    for (int32_t r = 0; r < size.r; r++)
        for (int32_t c = 0; c < size.c; c++)
            if (plain_item(game, corner.r + r, corner.c + c).color != color)
                return false;
    return true;
}

bool plain_is_matched(const Plain *game, Spot spot) {
    static const Spot shapes[] = {{1, 3}, {3, 1}, {2, 2}};
    const int32_t color = AT(game->items, spot).color;
    for (int32_t i = 0; i < 3 && color != COLORLESS; i++)
        for (int32_t r = 0; r < shapes[i].r; r++)
            for (int32_t c = 0; c < shapes[i].c; c++)
                if (is_block_of(game, (Spot){spot.r - r, spot.c - c}, shapes[i], color))
                    return true;
    return false;
}

static void cascade(Plain *game) {
    plain_settle(game);
    for (int32_t wave = 0; wave < 100 && plain_clear(game, NULL); wave++)
        plain_settle(game);
}

static void deal(Plain *game) {
    FOR_EACH_SPOT (spot, game->world)
        if (AT(game->items, spot).sort == GEM)
            AT(game->items, spot).color = COLORLESS;
    FOR_EACH_SPOT (spot, game->world) {
        Item *item = &AT(game->items, spot);
        if (item->sort != GEM)
            continue;
        item->color = plain_random(game, PLAIN_COLORS);
        for (int32_t tries = 1; tries < PLAIN_COLORS && plain_is_matched(game, spot); tries++)
            item->color = (item->color + 1) % PLAIN_COLORS;
    }
    cascade(game);
}

void plain_start(Plain *game, const World *world, uint64_t seed) {
    game->world = world;
    game->random = seed;
    game->moves = game->shuffles = game->cleared = game->collected = 0;
    FOR_EACH_SPOT (spot, world) {
        Item item = {AT(world->playable, spot) ? GEM : HOLE, COLORLESS};
        if (AT(world->stone, spot))
            item.sort = STONE;
        if (AT(world->collectible, spot))
            item.sort = COLLECTIBLE;
        AT(game->items, spot) = item;
    }
    plain_open_loops(game);
    deal(game);
}

static void exchange(Plain *game, Swap swap) {
    const Item moved = AT(game->items, swap.from);
    AT(game->items, swap.from) = AT(game->items, swap.to);
    AT(game->items, swap.to) = moved;
}

bool plain_is_pair(Item a, Item b) {
    if (a.sort == BALL || b.sort == BALL)
        return a.sort >= BALL && b.sort >= BALL;
    return a.sort > GEM && b.sort > GEM;
}

/* Returns 0 if the swap is not legal. */
static int32_t worth_of(Plain *game, Swap swap) {
    const Item a = plain_item(game, swap.from.r, swap.from.c);
    const Item b = plain_item(game, swap.to.r, swap.to.c);
    if (a.sort < COLLECTIBLE || b.sort < COLLECTIBLE ||
        world_is_walled(game->world, swap.from, swap.to))
        return 0;
    if (plain_is_pair(a, b))
        return 3;
    if (a.color == b.color)
        return 0;
    exchange(game, swap);
    const int32_t matches = plain_is_matched(game, swap.from) + plain_is_matched(game, swap.to);
    exchange(game, swap);
    return matches;
}

bool plain_is_legal(Plain *game, Swap swap) {
    return worth_of(game, swap) > 0;
}

static bool find_best(Plain *game, Swap *best) {
    int32_t most = 0;
    FOR_EACH_SPOT (spot, game->world) {
        for (int32_t up = 0; up < 2; up++) {
            const Swap swap = {spot, {spot.r + up, spot.c + 1 - up}};
            const int32_t worth = worth_of(game, swap);
            if (worth > most) {
                most = worth;
                *best = swap;
            }
        }
    }
    return most > 0;
}

bool plain_choose(Plain *game, Swap *best) {
    if (find_best(game, best))
        return true;
    game->shuffles += game->moves > 0;
    for (int32_t tries = 0; tries < 50; tries++) {
        deal(game);
        if (find_best(game, best))
            return true;
    }
    return false;
}

void plain_move(Plain *game, Swap swap) {
    exchange(game, swap);
    plain_clear(game, &swap);
    cascade(game);
    game->moves++;
}
