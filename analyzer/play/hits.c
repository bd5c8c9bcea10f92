/* What a wave does to blockers, gems, ice and carpet. */
#include "play/wave.h"

enum { STEPS_OF_A_BONUS = 5 };

static void remove_all(Game *game, ThingKind kind, int32_t detail) {
    for (int32_t row = 0; row < game->stage->rows; row++)
        FOR_EACH_PLACE (place, row, ROW(game->kinds[kind], row))
            if (game->things[place].detail == detail)
                put_thing(game, place, NO_THING);
}

/* A hit opens a mushroom. They all go together, when the last one is open. */
static void hit_mushroom(Game *game, CellIndex place) {
    if (game->things[place].layers != CLOSED_MUSHROOM)
        return;
    game->things[place].layers--;
    if (--game->closed_mushrooms > 0)
        return;
    for (int32_t row = 0; row < game->stage->rows; row++)
        game->removed[THING_MUSHROOM] += __builtin_popcount(ROW(game->kinds[THING_MUSHROOM], row));
    remove_all(game, THING_MUSHROOM, 0);
}

/* A large piece loses one layer a wave, however many of its cells are hit. */
static void hit_large_piece(Game *game, Thing thing, uint64_t *already_hit) {
    if (already_hit[thing.detail / 64] & BIT(thing.detail % 64))
        return;
    already_hit[thing.detail / 64] |= BIT(thing.detail % 64);
    game->layers_removed[thing.kind]++;
    if (--game->large_layers[thing.detail] > 0)
        return;
    game->removed[thing.kind]++;
    remove_all(game, thing.kind, thing.detail);
}

/* Takes one layer off. Oil gives back what it covered. */
static void hit_blocker(Game *game, CellIndex place, uint64_t *large_pieces_hit) {
    const Thing thing = game->things[place];
    if (thing.kind == THING_NONE || thing.kind == THING_WALL)
        return;
    if (thing.kind == THING_MUSHROOM) {
        hit_mushroom(game, place);
        return;
    }
    if (thing.kind == THING_CAKE || thing.kind == THING_BIG_STONE) {
        hit_large_piece(game, thing, large_pieces_hit);
        return;
    }
    game->chocolate_was_hit |= thing.kind == THING_CHOCOLATE;
    game->layers_removed[thing.kind]++;
    if (--game->things[place].layers > 0)
        return;
    game->removed[thing.kind]++;
    Thing uncovered = thing.kind == THING_OIL ? game->stage->under_oil[place] : NO_THING;
    if (thing.kind == THING_FALLING_OIL)
        uncovered = gem_of(thing.detail);
    if (is_gem_without_color(uncovered))
        uncovered.color = (uint8_t)game_random(game, game->stage->colors);
    put_thing(game, place, uncovered);
}

static bool is_beside_match_of(const Wave *wave, CellIndex place, int32_t color) {
    const Plane *gems = &wave->game->colors[color];
    const int32_t row = row_of(place);
    const uint32_t same_row = ROW(*gems, row) & ROW(wave->matched, row);
    return bit_of(place) &
           (same_row << 1 | same_row >> 1 | (ROW(*gems, row - 1) & ROW(wave->matched, row - 1)) |
            (ROW(*gems, row + 1) & ROW(wave->matched, row + 1)));
}

/* A coloured stone yields only to a match of its own colour. */
static bool yields_to_match(const Wave *wave, CellIndex place) {
    const Thing thing = wave->game->things[place];
    if (thing.kind == THING_STONE && thing.detail != NO_COLOR)
        return is_beside_match_of(wave, place, thing.detail);
    const Weakness weakness = thing_rules[thing.kind].weakness;
    return weakness == BY_MATCH || (weakness == LAST_LAYER_BY_MATCH && thing.layers == 1);
}

/* A bear is freed when the last ice on it is gone. */
static void break_ice(Game *game, CellIndex place) {
    game->ice_layers_removed++;
    if (--game->ice_layers[place] > 0)
        return;
    ROW(game->ice, row_of(place)) ^= bit_of(place);
    game->ice_cells_removed++;
    const int32_t bear = game->stage->bear[place];
    if (bear != NO_PLACE && --game->ice_on_bear[bear] == 0)
        game->bears_freed++;
}

static void clear_cells(Game *game, int32_t row, uint32_t cells) {
    FOR_EACH_PLACE (place, row, cells & ~ROW(game->kinds[THING_NONE], row)) {
        const Thing thing = game->things[place];
        game->colors_removed[thing.color]++;
        if (thing.kind == THING_BONUS)
            game->bonus_steps += STEPS_OF_A_BONUS;
        put_thing(game, place, NO_THING);
    }
}

/* A blocker shields the ice under it, and a collectible is not harmed. */
void apply_hits(const Wave *wave) {
    Game *game = wave->game;
    const int32_t rows = game->stage->rows;
    uint32_t blockers[MAX_SIDE];
    uint32_t shielded[MAX_SIDE];
    uint64_t large_pieces_hit[MOST_LARGE_PIECES / 64] = {0};
    for (int32_t row = 0; row < rows; row++) {
        blockers[row] = row_of_blockers(game, row);
        shielded[row] =
            blockers[row] | ROW(game->kinds[THING_X], row) | ROW(game->kinds[THING_Y], row);
    }
    for (int32_t row = 0; row < rows; row++)
        FOR_EACH_PLACE (place, row,
                        blockers[row] & (ROW(wave->hit, row) | row_beside(&wave->matched, row)))
            if (plane_has(&wave->hit, place) || yields_to_match(wave, place))
                hit_blocker(game, place, large_pieces_hit);

    for (int32_t row = 0; row < rows; row++) {
        const uint32_t hit = ROW(wave->hit, row);
        if (hit == 0)
            continue;
        clear_cells(game, row, hit & ~shielded[row]);
        FOR_EACH_PLACE (place, row, hit & ~blockers[row] & ROW(game->ice, row))
            break_ice(game, place);
        const uint32_t laid = ROW(wave->carpeted, row) & ~ROW(game->carpet, row);
        if (laid != 0) {
            const uint32_t free = laid & ~row_of_blockers(game, row);
            game->carpet_cells += __builtin_popcount(free);
            ROW(game->carpet, row) |= free;
        }
    }
}
