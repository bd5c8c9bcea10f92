/* How empty cells are filled. */
#include "tests/support/plain.h"

static const Item nothing = {EMPTY, COLORLESS};

/* Lists the portals' entrances in reading order, and then the cell above. */
static int32_t sources_of(const World *world, Spot spot, Spot sources[MOST_PORTALS + 1]) {
    int32_t count = 0;
    for (int32_t i = 0; i < world->portals; i++) {
        if (world->portal_exits[i].r != spot.r || world->portal_exits[i].c != spot.c)
            continue;
        const Spot in = world->entrances[i];
        bool is_repeated = false;
        for (int32_t j = 0; j < count; j++)
            is_repeated |= sources[j].r == in.r && sources[j].c == in.c;
        if (is_repeated)
            continue;
        int32_t at = count++;
        for (; at > 0 && sources[at - 1].c - sources[at - 1].r * SIDE > in.c - in.r * SIDE; at--)
            sources[at] = sources[at - 1];
        sources[at] = in;
    }
    for (Spot above = {spot.r + 1, spot.c};
         above.r < world->rows && !world->bar_above[above.r - 1][above.c]; above.r++) {
        if (AT(world->playable, above))
            sources[count++] = above;
        if (AT(world->playable, above) || !world->fall_through_holes)
            break;
    }
    return count;
}

void plain_open_loops(Plain *game) {
    const World *world = game->world;
    FOR_EACH_SPOT (spot, world)
        AT(game->closed, spot) = false;
    FOR_EACH_SPOT (spot, world) {
        Spot sources[MOST_PORTALS + 1];
        Spot at = spot;
        for (int32_t steps = 0; steps < world->rows * world->cols; steps++) {
            if (world_spawns_at(world, at) || AT(game->closed, at) ||
                sources_of(world, at, sources) == 0 || (steps == 0 && sources[0].r > spot.r))
                break;
            at = sources[0];
            AT(game->closed, spot) = at.r == spot.r && at.c == spot.c;
        }
    }
}

static bool take(Plain *game, Spot from, Spot to) {
    const Item item = AT(game->items, from);
    if (item.sort < COLLECTIBLE ||
        (item.sort == COLLECTIBLE && world_collects_at(game->world, from)))
        return false;
    AT(game->items, from) = nothing;
    AT(game->items, to) = item;
    return true;
}

static bool fall_into(Plain *game, Spot spot) {
    Spot at = spot;
    for (int32_t steps = 0; steps < game->world->rows * game->world->cols; steps++) {
        if (world_spawns_at(game->world, at)) {
            AT(game->items, spot) = (Item){GEM, plain_random(game, PLAIN_COLORS)};
            game->idle_rounds = -1;
            return true;
        }
        Spot sources[MOST_PORTALS + 1];
        if (AT(game->closed, at) || sources_of(game->world, at, sources) == 0)
            return false;
        const Sort sort = AT(game->items, sources[0]).sort;
        if (sort != EMPTY)
            return take(game, sources[0], sort == COLLECTIBLE ? at : spot);
        at = sources[0];
    }
    return false;
}

static bool slide_into(Plain *game, Spot spot) {
    Spot sources[MOST_PORTALS + 1];
    const int32_t count = sources_of(game->world, spot, sources);
    for (int32_t i = 1; i < count; i++)
        if (take(game, sources[i], spot))
            return true;
    for (int32_t turn = 0; turn < 2; turn++) {
        const Spot from = {spot.r + 1, spot.c + ((turn + game->moves) % 2 == 0 ? -1 : 1)};
        if (world_slides(game->world, from, spot) && take(game, from, spot))
            return true;
    }
    return false;
}

static bool fill_all(Plain *game, bool (*fill)(Plain *game, Spot spot)) {
    bool moved = false;
    for (int32_t r = 0; r < game->world->rows; r++) {
        bool was_empty[SIDE] = {0};
        for (int32_t c = 0; c < game->world->cols; c++)
            was_empty[c] = game->items[r][c].sort == EMPTY;
        for (int32_t c = 0; c < game->world->cols; c++)
            moved |= was_empty[c] && game->items[r][c].sort == EMPTY && fill(game, (Spot){r, c});
    }
    return moved;
}

void plain_settle(Plain *game) {
    game->idle_rounds = 0;
    for (int32_t round = 0;
         round < 4 * game->world->rows * game->world->cols && game->idle_rounds < 64;
         round++, game->idle_rounds++) {
        FOR_EACH_SPOT (spot, game->world) {
            if (AT(game->items, spot).sort == COLLECTIBLE && world_collects_at(game->world, spot)) {
                AT(game->items, spot) = nothing;
                game->collected++;
            }
        }
        if (!fill_all(game, fall_into) && !fill_all(game, slide_into))
            return;
    }
}
