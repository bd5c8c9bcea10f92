/* Empty cells are filled from the bottom up. Each takes the first thing along its chain of sources.
 * Only when nothing can fall that way do pieces slide, or come through a further portal. */
#include "play/game.h"

/* A spawner follows its script, if it has one, and drops random gems once that has run out. */
static Thing spawn(Game *game, CellIndex spawner) {
    const Stage *stage = game->stage;
    const int32_t script = stage->script[spawner];
    Thing thing = gem_of(NO_COLOR);
    game->spawned++;
    if (script != NO_PLACE && game->next_drop[script] < stage->scripts.items[script].count) {
        const Drops *drops = &stage->scripts.items[script];
        thing = drops->items[game->next_drop[script]++];
        if (game->next_drop[script] == drops->count)
            game->next_drop[script] = (uint16_t)drops->first_repeated;
    }
    if (is_gem_without_color(thing))
        thing.color = (uint8_t)game_random(game, stage->colors);
    return thing;
}

/* A collectible on an exit stays there, to be collected. */
static bool take_from(Game *game, CellIndex place, CellIndex source) {
    const Thing thing = game->things[source];
    if (!thing_rules[thing.kind].falls ||
        (is_collectible(thing.kind) && plane_has(&game->stage->exits, source)))
        return false;
    put_thing(game, source, NO_THING);
    put_thing(game, place, thing);
    return true;
}

/* A collectible goes one cell at a time, so that it cannot fall past an exit. Anything else goes
 * all the way. */
static bool fill(Game *game, CellIndex place) {
    const Stage *stage = game->stage;
    CellIndex at = place;
    for (int32_t steps = stage->rows * stage->cols; steps > 0; steps--) {
        if (plane_has(&stage->spawners, at)) {
            const Thing thing = spawn(game, at);
            put_thing(game, is_collectible(thing.kind) ? at : place, thing);
            return true;
        }
        const CellIndex next = stage->source[at];
        if (next == NO_PLACE)
            break;
        const ThingKind kind = game->things[next].kind;
        if (kind != THING_NONE)
            return take_from(game, is_collectible(kind) ? at : place, next);
        at = next;
    }
    return false;
}

static void collect(Game *game) {
    const Stage *stage = game->stage;
    if (!(stage->swappable_without_color & (BIT(THING_X) | BIT(THING_Y))))
        return; /* This level never has a collectible. */
    for (int32_t row = 0; row < stage->rows; row++) {
        FOR_EACH_PLACE (place, row,
                        (ROW(game->kinds[THING_X], row) | ROW(game->kinds[THING_Y], row)) &
                            ROW(stage->exits, row)) {
            game->removed[game->things[place].kind]++;
            put_thing(game, place, NO_THING);
        }
    }
}

/* A collectible may have come into one of the row's empty cells through a portal meanwhile. */
static bool fall(Game *game) {
    bool moved = false;
    for (int32_t row = 0; row < game->stage->rows; row++)
        FOR_EACH_PLACE (place, row, ROW(game->kinds[THING_NONE], row))
            moved |= game->things[place].kind == THING_NONE && fill(game, place);
    return moved;
}

/* The side that goes first changes from move to move, so that neither is favoured. */
static bool slide_into(Game *game, CellIndex place) {
    const Stage *stage = game->stage;
    FOR_EACH (const int16_t, entrance, stage->side_sources[place])
        if (take_from(game, place, *entrance))
            return true;
    for (int32_t turn = 0; turn < 2; turn++) {
        const bool from_left = (turn + game->moves) % 2 == 0;
        if (plane_has(from_left ? &stage->from_upper_left : &stage->from_upper_right, place) &&
            take_from(game, place, place + MAX_SIDE + (from_left ? -1 : 1)))
            return true;
    }
    return false;
}

static bool slide(Game *game) {
    bool moved = false;
    for (int32_t row = 0; row < game->stage->rows; row++)
        FOR_EACH_PLACE (place, row, ROW(game->kinds[THING_NONE], row))
            moved |= slide_into(game, place);
    return moved;
}

static bool has_empty_cell(const Game *game) {
    uint32_t any = 0;
    for (int32_t row = 0; row < game->stage->rows; row++)
        any |= ROW(game->kinds[THING_NONE], row);
    return any != 0;
}

/* Slides and portals together can carry pieces round for ever, and a script can drop collectibles
 * into an exit for ever. So the rounds are counted. */
void settle(Game *game) {
    int32_t idle = 0;
    for (int32_t rounds = 4 * game->stage->rows * game->stage->cols;
         rounds > 0 && idle < MOST_ROUNDS_WITHOUT_SPAWN; rounds--) {
        const int32_t spawned = game->spawned;
        collect(game);
        if (!has_empty_cell(game) || (!fall(game) && !slide(game)))
            return;
        idle = game->spawned == spawned ? idle + 1 : 0;
    }
}
