/* Plays the games. */
#include "play/trial.h"

#include "base/hash.h"
#include "level/canon.h"
#include "play/bot.h"

enum { CAP_IN_LIMITS = 4 };

/* A level with an error is not played, since the games would rest on a guess at what was meant. */
const Stage *trial_begin(Trial *trial, const Level *level, bool has_error) {
    *trial = (Trial){.best = NEVER,
                     .median = NEVER,
                     .goal_left = NO_GOAL,
                     .steps = level->config.values[KEY_STEP].number};
    trial->cap = MAX(SMALLEST_CAP, CAP_IN_LIMITS * MIN(trial->steps, LARGEST_CAP / CAP_IN_LIMITS));
    if (has_error || !level->sound || !level_boards_are_whole(level))
        trial->status = UNPLAYED_ERROR;
    else if (level->screens.count > 1)
        trial->status = UNPLAYED_SCREENS;
    else if (level->config.values[KEY_COLOR].number < 2)
        trial->status = UNPLAYED_COLORS;
    if (trial->status != PLAYED)
        return NULL;
    const Stage *stage = stage_make(level, &trial->gaps);
    trial->status = stage->goal_count > 0 ? PLAYED : UNPLAYED_NO_GOAL;
    return stage->goal_count > 0 ? stage : NULL;
}

/* The limit has no part in the seed, so that changing it shows the same games against another. */
uint64_t trial_seed(const Level *level, uint64_t seed) {
    return hash_mix(level_board_hash(level), seed);
}

typedef struct {
    uint32_t goals;
    Plane cells;
} Leftover;

/* Gems of a colour are everywhere, so their cells would say nothing. */
static Leftover find_leftover(const Game *game) {
    Leftover left = {0};
    for (int32_t i = 0; i < game->stage->goal_count; i++) {
        const PlayedGoal *goal = &game->stage->goals[i];
        if (game_goal_left(game, goal) <= 0)
            continue;
        left.goals |= 1U << goal->kind;
        if (goal->kind > GOAL_SCORE)
            game_cells_left(game, goal, &left.cells);
    }
    return left;
}

/* What a lost game had left is taken at the limit, or at the end if it never met its goals. */
static void count_leftover(GameTally *tally, const Leftover *left, int32_t rows) {
    FOR_EACH_BIT (kind, left->goals)
        tally->goals_left[kind]++;
    for (int32_t row = 0; row < rows; row++)
        FOR_EACH_PLACE (place, row, ROW(left->cells, row))
            tally->cells_left[place]++;
}

/* The bot plays on past the limit and past a bomb that goes off, to learn how many steps it needs.
 */
bool trial_play(const Stage *stage, uint64_t seed, int32_t cap, GameTally *tally,
                const Spectator *spectator) {
    Game game;
    Moves moves;
    Leftover left = {0};
    bool is_past_limit = false;
    game_start(&game, stage, seed);
    while (!game_is_won(&game) && game.moves < cap && game_find_moves(&game, &moves) &&
           !game_is_won(&game)) {
        if (stage->steps > 0 && !is_past_limit && game.moves - game.bonus_steps >= stage->steps) {
            is_past_limit = true;
            left = find_leftover(&game);
        }
        const Move move = bot_choose(&game, &moves);
        if (spectator)
            spectator->see(spectator->context, &game, &move);
        game_move(&game, move);
    }
    if (spectator)
        spectator->see(spectator->context, &game, NULL);

    const bool is_finished = game_is_won(&game);
    const bool is_won = is_finished && !is_past_limit && !game.has_exploded;
    if (is_finished)
        tally->needed[MAX(0, game.moves - game.bonus_steps)]++;
    else
        left = find_leftover(&game);
    count_leftover(tally, &left, stage->rows);
    tally->games++;
    tally->finished += is_finished;
    tally->wins += is_won;
    tally->explosions += game.has_exploded;
    tally->moves += game.moves;
    tally->shuffles += game.shuffles;
    return is_won;
}

static void add_counts(int32_t *sum, const int32_t *part, size_t count) {
    for (size_t i = 0; i < count; i++)
        sum[i] += part[i];
}

void tally_add(GameTally *sum, const GameTally *part) {
    sum->games += part->games;
    sum->wins += part->wins;
    sum->finished += part->finished;
    sum->explosions += part->explosions;
    sum->moves += part->moves;
    sum->shuffles += part->shuffles;
    add_counts(sum->goals_left, part->goals_left, COUNT_OF(sum->goals_left));
    add_counts(sum->cells_left, part->cells_left, COUNT_OF(sum->cells_left));
    add_counts(sum->needed, part->needed, COUNT_OF(sum->needed));
}
