/* One wave: the matches, the tools that they make, and all that tools hit. */
#include "tests/support/plain.h"

#include <stdlib.h>

typedef struct {
    Plain *game;
    Marks matched, grouped, hit, fired;
} Clearing;

static const Spot sides[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

static void hit_diamond(Clearing *wave, Spot middle, int32_t radius) {
    FOR_EACH_SPOT (spot, wave->game->world)
        AT(wave->hit, spot) |= abs(spot.r - middle.r) + abs(spot.c - middle.c) <= radius;
}

/* Hits the cells that are fewer than so many rows away, or fewer than so many columns. */
static void hit_lines(Clearing *wave, Spot middle, int32_t rows, int32_t cols) {
    FOR_EACH_SPOT (spot, wave->game->world)
        AT(wave->hit, spot) |= abs(spot.r - middle.r) < rows || abs(spot.c - middle.c) < cols;
}

static void hit_color(Clearing *wave, int32_t color) {
    FOR_EACH_SPOT (spot, wave->game->world)
        AT(wave->hit, spot) |= AT(wave->game->items, spot).color == color;
}

static void blast(Clearing *wave, Spot spot, Sort tool) {
    hit_lines(wave, spot, tool == ACROSS, tool == UPRIGHT);
    hit_diamond(wave, spot, tool == BOMB ? 2 : 0);
}

static void fly(Clearing *wave, Sort carried) {
    Spot open[SIDE * SIDE];
    int32_t count = 0;
    FOR_EACH_SPOT (spot, wave->game->world)
        if (AT(wave->game->items, spot).color == 0 && AT(wave->game->landings, spot) &&
            !AT(wave->hit, spot))
            open[count++] = spot;
    if (count > 0)
        blast(wave, open[plain_random(wave->game, count)], carried);
}

static int32_t commonest_color(const Plain *game) {
    int32_t counts[PLAIN_COLORS] = {0};
    int32_t best = 0;
    FOR_EACH_SPOT (spot, game->world)
        if (AT(game->items, spot).color != COLORLESS)
            counts[AT(game->items, spot).color]++;
    for (int32_t color = 1; color < PLAIN_COLORS; color++)
        best = counts[color] > counts[best] ? color : best;
    return best;
}

static void fire(Clearing *wave, Spot spot, Sort tool) {
    blast(wave, spot, tool);
    if (tool == BALL)
        hit_color(wave, commonest_color(wave->game));
    if (tool == BUTTERFLY) {
        hit_diamond(wave, spot, 1);
        fly(wave, GEM);
    }
}

static bool fire_next(Clearing *wave) {
    FOR_EACH_SPOT (spot, wave->game->world) {
        const Sort sort = AT(wave->game->items, spot).sort;
        if ((sort == BALL || sort > GEM) && AT(wave->hit, spot) && !AT(wave->fired, spot)) {
            AT(wave->fired, spot) = true;
            fire(wave, spot, sort);
            return true;
        }
    }
    return false;
}

static void fire_ball(Clearing *wave, Item partner) {
    hit_color(wave, partner.color);
    FOR_EACH_SPOT (spot, wave->game->world) {
        if (partner.sort == GEM || AT(wave->game->items, spot).color != partner.color)
            continue;
        const Sort line = (spot.r + spot.c) % 2 == 0 ? ACROSS : UPRIGHT;
        fire(wave, spot, partner.sort <= UPRIGHT ? line : partner.sort);
    }
}

static void fire_pair(Clearing *wave, Swap swap) {
    const Item a = AT(wave->game->items, swap.from);
    const Item b = AT(wave->game->items, swap.to);
    const Item low = a.sort < b.sort ? a : b;
    const Item high = a.sort < b.sort ? b : a;
    AT(wave->hit, swap.from) = AT(wave->fired, swap.from) = true;
    AT(wave->hit, swap.to) = AT(wave->fired, swap.to) = true;
    if (high.sort == BALL) {
        hit_diamond(wave, swap.to, 2 * SIDE);
    } else if (low.sort == BALL) {
        fire_ball(wave, high);
    } else if (high.sort == BUTTERFLY) {
        hit_diamond(wave, swap.to, 1);
        for (int32_t i = 0; i < (low.sort == BUTTERFLY ? 3 : 1); i++)
            fly(wave, low.sort);
    } else if (low.sort == BOMB) {
        hit_diamond(wave, swap.to, 4);
    } else {
        hit_lines(wave, swap.to, high.sort == BOMB ? 2 : 1, high.sort == BOMB ? 2 : 1);
    }
}

static int32_t run_from(const Plain *game, Spot spot, Spot step) {
    int32_t length = 1;
    while (plain_item(game, spot.r + length * step.r, spot.c + length * step.c).color ==
           AT(game->items, spot).color)
        length++;
    return length;
}

static Sort tool_for(Spot size, bool has_square) {
    if (size.r >= 5 || size.c >= 5)
        return BALL;
    if (size.r >= 3 && size.c >= 3)
        return BOMB;
    if (size.r == 4 || size.c == 4)
        return size.c == 4 ? UPRIGHT : ACROSS;
    return has_square ? BUTTERFLY : EMPTY;
}

/* Follows the group that starts at `*place`, and moves `*place` to where its tool appears. */
static Item follow_group(Clearing *wave, Spot *place, const Swap *swap) {
    const Plain *game = wave->game;
    const int32_t color = AT(game->items, *place).color;
    Spot group[SIDE * SIDE];
    Spot size = {0, 0};
    bool has_square = false;
    int32_t count = 1;
    group[0] = *place;
    AT(wave->grouped, *place) = true;
    for (int32_t i = 0; i < count; i++) {
        const Spot spot = group[i];
        const Spot runs = {run_from(game, spot, (Spot){1, 0}), run_from(game, spot, (Spot){0, 1})};
        size = (Spot){runs.r > size.r ? runs.r : size.r, runs.c > size.c ? runs.c : size.c};
        has_square |=
            runs.r > 1 && runs.c > 1 && plain_item(game, spot.r + 1, spot.c + 1).color == color;
        if (swap && ((spot.r == swap->from.r && spot.c == swap->from.c) ||
                     (spot.r == swap->to.r && spot.c == swap->to.c)))
            *place = spot;
        for (int32_t side = 0; side < 4; side++) {
            const Spot next = {spot.r + sides[side].r, spot.c + sides[side].c};
            if (plain_item(game, next.r, next.c).color == color && AT(wave->matched, next) &&
                !AT(wave->grouped, next)) {
                AT(wave->grouped, next) = true;
                group[count++] = next;
            }
        }
    }
    const Sort tool = tool_for(size, has_square);
    return (Item){tool, tool > GEM ? color : COLORLESS};
}

static void remove_what_was_hit(Clearing *wave) {
    Plain *game = wave->game;
    FOR_EACH_SPOT (spot, game->world) {
        for (int32_t side = 0; side < 4 && AT(wave->matched, spot); side++)
            if (plain_item(game, spot.r + sides[side].r, spot.c + sides[side].c).sort == STONE)
                wave->hit[spot.r + sides[side].r][spot.c + sides[side].c] = true;
    }
    FOR_EACH_SPOT (spot, game->world) {
        const Item item = AT(game->items, spot);
        if (!AT(wave->hit, spot) || item.sort == HOLE || item.sort == COLLECTIBLE)
            continue;
        game->cleared += item.color == 0;
        AT(game->items, spot) = (Item){EMPTY, COLORLESS};
    }
}

bool plain_clear(Plain *game, const Swap *swap) {
    Clearing wave = {.game = game};
    Spot places[SIDE * SIDE];
    Item tools[SIDE * SIDE];
    int32_t groups = 0;
    FOR_EACH_SPOT (spot, game->world)
        AT(wave.hit, spot) = AT(wave.matched, spot) = plain_is_matched(game, spot);
    FOR_EACH_SPOT (spot, game->world) {
        if (AT(wave.matched, spot) && !AT(wave.grouped, spot)) {
            places[groups] = spot;
            tools[groups] = follow_group(&wave, &places[groups], swap);
            groups++;
        }
    }
    if (swap && plain_is_pair(AT(game->items, swap->from), AT(game->items, swap->to)))
        fire_pair(&wave, *swap);
    while (fire_next(&wave))
        continue;
    remove_what_was_hit(&wave);
    for (int32_t i = 0; i < groups; i++)
        AT(game->items, places[i]) = tools[i];
    return groups > 0;
}
