/* Where the work on each goal lies. Butterflies, the bot and the reports all ask this. */
#include "play/game.h"

static void add_plane(Plane *into, const Plane *cells, int32_t rows) {
    for (int32_t row = 0; row < rows; row += ROWS_AT_ONCE)
        store_rows(into, row, load_rows(into, row) | load_rows(cells, row));
}

/* An open mushroom needs nothing more. */
static void add_things(const Game *game, ThingKind kind, Plane *cells) {
    if (kind != THING_MUSHROOM) {
        add_plane(cells, &game->kinds[kind], game->stage->rows);
        return;
    }
    for (int32_t row = 0; row < game->stage->rows; row++)
        FOR_EACH_PLACE (place, row, ROW(game->kinds[kind], row))
            if (game->things[place].layers > 1)
                plane_add(cells, place);
}

void game_cells_left(const Game *game, const PlayedGoal *goal, Plane *cells) {
    const Stage *stage = game->stage;
    if (goal->kind < GOAL_SCORE) {
        add_plane(cells, &game->colors[goal->kind - GOAL_COLOR], stage->rows);
    } else if (goal->kind == GOAL_JELLY) {
        add_plane(cells, &game->ice, stage->rows);
    } else if (goal->kind == GOAL_JELLYBEAR) {
        for (int32_t row = 0; row < stage->rows; row++)
            ROW(*cells, row) |= ROW(game->ice, row) & ROW(stage->bears, row);
    } else if (goal->kind == GOAL_FOOTCLOTH) {
        for (int32_t row = 0; row < stage->rows; row++)
            ROW(*cells, row) |= ROW(stage->playable, row) & ~ROW(game->carpet, row);
    }
    FOR_EACH_BIT (kind, goal->things)
        add_things(game, (ThingKind)kind, cells);
}

/* A collectible is helped by clearing what it falls through, for as long as that brings it nearer.
 */
static void add_way_down(const Game *game, CellIndex place, Plane *targets) {
    const Stage *stage = game->stage;
    for (CellIndex next = stage->sink[place];
         next != NO_PLACE && stage->exit_distance[next] < stage->exit_distance[place];
         place = next, next = stage->sink[next])
        if (game->things[next].kind != THING_NONE && !is_collectible(game->things[next].kind))
            plane_add(targets, next);
}

/* Only the goals that are still open count. */
void game_targets(const Game *game, Plane *targets) {
    const Stage *stage = game->stage;
    *targets = (Plane){0};
    for (int32_t i = 0; i < stage->goal_count; i++) {
        const PlayedGoal *goal = &stage->goals[i];
        if (game_goal_left(game, goal) <= 0)
            continue;
        if (goal->kind != GOAL_X && goal->kind != GOAL_Y) {
            game_cells_left(game, goal, targets);
            continue;
        }
        for (int32_t row = 0; row < stage->rows; row++)
            FOR_EACH_PLACE (place, row,
                            ROW(game->kinds[goal->kind == GOAL_X ? THING_X : THING_Y], row))
                add_way_down(game, place, targets);
    }
}
