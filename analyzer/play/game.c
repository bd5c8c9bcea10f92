/* The course of a game: the deal, a move and its cascade, shuffles, and the goals. */
#include "play/game.h"

/* On a large board a cascade may never end by itself, and after a win the rest of it is wasted. */
static void cascade(Game *game) {
    enum { LONG_CASCADE = 5 };
    settle(game);
    for (int32_t wave = 0; wave < MOST_WAVES && clear_wave(game, NULL); wave++) {
        settle(game);
        if (wave >= LONG_CASCADE && game_is_won(game))
            return;
    }
}

/* Returns true if a gem of this colour at `place` would complete a line or a square. */
static bool would_match(const Plane *color, CellIndex place) {
    const int32_t row = row_of(place);
    const uint32_t here = ROW(*color, row);
    const uint32_t up = ROW(*color, row + 1);
    const uint32_t down = ROW(*color, row - 1);
    const uint32_t lines = (here << 1 & (here << 2 | here >> 1)) | (here >> 1 & here >> 2) |
                           (up & (down | ROW(*color, row + 2))) | (down & ROW(*color, row - 2));
    const uint32_t squares = (up & ((here & up) << 1 | (here & up) >> 1)) |
                             (down & ((here & down) << 1 | (here & down) >> 1));
    return (lines | squares) & bit_of(place);
}

/* Each cell gets a random colour, or the next one that makes no match with those dealt so far. */
static void deal(Game *game, const Plane *cells) {
    const Stage *stage = game->stage;
    for (int32_t row = 0; row < stage->rows; row++) {
        FOR_EACH_PLACE (place, row, ROW(*cells, row)) {
            Thing thing = game->things[place];
            thing.color = NO_COLOR;
            put_thing(game, place, thing);
        }
    }
    for (int32_t row = 0; row < stage->rows; row++) {
        FOR_EACH_PLACE (place, row, ROW(*cells, row)) {
            int32_t color = game_random(game, stage->colors);
            for (int32_t tries = 1;
                 tries < stage->colors && would_match(&game->colors[color], place); tries++)
                color = color + 1 == stage->colors ? 0 : color + 1;
            Thing thing = game->things[place];
            thing.color = (uint8_t)color;
            put_thing(game, place, thing);
        }
    }
}

/* The stage's starting position is copied, and only its random colours are dealt. */
void game_start(Game *game, const Stage *stage, uint64_t seed) {
    *game = stage->start;
    game->random = seed;
    deal(game, &stage->random_colors);
    cascade(game);
}

/* A game deals again before the first move without anyone seeing it, so that is no shuffle. */
bool game_find_moves(Game *game, Moves *moves) {
    if (find_moves_now(game, moves))
        return true;
    game->shuffles += game->moves > 0;
    for (int32_t tries = 0; tries < MOST_DEALS; tries++) {
        const Plane gems = game->kinds[THING_GEM];
        deal(game, &gems);
        cascade(game);
        if (find_moves_now(game, moves))
            return true;
    }
    return false;
}

/* One gem beside any chocolate, chosen at random, turns into chocolate. */
static void spread_chocolate(Game *game) {
    const Stage *stage = game->stage;
    uint32_t open[MAX_SIDE];
    int32_t count = 0;
    for (int32_t row = 0; row < stage->rows; row++) {
        open[row] =
            row_beside(&game->kinds[THING_CHOCOLATE], row) & ROW(game->kinds[THING_GEM], row);
        count += open[row] ? __builtin_popcount(open[row]) : 0;
    }
    int32_t skipped = count > 0 ? game_random(game, count) : 0;
    for (int32_t row = 0; row < stage->rows; row++)
        FOR_EACH_PLACE (place, row, open[row])
            if (skipped-- == 0)
                put_thing(game, place, (Thing){THING_CHOCOLATE, NO_COLOR, 0, 1});
}

/* A bomb's `layers` hold the move on which it goes off. The game is then lost, but is played on for
 * its figures. */
static void count_down(Game *game) {
    for (int32_t row = 0; row < game->stage->rows; row++) {
        FOR_EACH_PLACE (place, row, ROW(game->kinds[THING_COUNTDOWN], row)) {
            if (game->things[place].layers > game->moves)
                continue;
            game->has_exploded = true;
            put_thing(game, place, gem_of(game->things[place].color));
        }
    }
}

/* Chocolate spreads only after a move that has hit none. */
void game_move(Game *game, Move move) {
    const Thing moved = game->things[move.from];
    put_thing(game, move.from, game->things[move.to]);
    put_thing(game, move.to, moved);
    game->chocolate_was_hit = false;
    clear_wave(game, &move);
    cascade(game);
    game->moves++;
    if (!game->stage->has_threats || game_is_won(game))
        return;
    if (!game->chocolate_was_hit)
        spread_chocolate(game);
    count_down(game);
}

int32_t game_goal_left(const Game *game, const PlayedGoal *goal) {
    if (goal->kind < GOAL_SCORE)
        return goal->count - game->colors_removed[goal->kind - GOAL_COLOR];
    if (goal->kind == GOAL_JELLY)
        return goal->count -
               (goal->counts_layers ? game->ice_layers_removed : game->ice_cells_removed);
    if (goal->kind == GOAL_JELLYBEAR)
        return goal->count - game->bears_freed;
    if (goal->kind == GOAL_FOOTCLOTH)
        return goal->count - game->carpet_cells;
    int32_t left = goal->count;
    FOR_EACH_BIT (kind, goal->things)
        left -= goal->counts_layers ? game->layers_removed[kind] : game->removed[kind];
    return left;
}

bool game_is_won(const Game *game) {
    for (int32_t i = 0; i < game->stage->goal_count; i++)
        if (game_goal_left(game, &game->stage->goals[i]) > 0)
            return false;
    return true;
}
