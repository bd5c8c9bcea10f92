/* What the bot's games show. These rules run only in `audit --play`. The bot is no player, and its
 * rules are partly assumed, so none of them is ever an error. */
#include "rules/rule.h"

#include <math.h>

/* The goals must be met in at least the first share of games. The second is a share of moves. */
enum { FEWEST_FINISHED_PERCENT = 20, SHUFFLED_MOVES_PERCENT = 25 };

/* A limit is odd if the ratio of need to limit is this many times the usual, or this small a part.
 */
#define TOO_TIGHT 1.85
#define TOO_LOOSE 0.25

/* Returns NULL if there are no games to go by, or if a part of the level that is missing from them
 * could explain the finding. */
static const Trial *evidence(Check *check, uint64_t gaps_that_explain) {
    const Trial *trial = check->trial;
    const bool is_usable =
        trial && trial->status == PLAYED && !(trial->gaps.gaps & gaps_that_explain);
    check->undecided = !is_usable;
    return is_usable ? trial : NULL;
}

static bool is_hardly_finished(const Trial *trial) {
    return (int64_t)trial->finished * 100 < (int64_t)trial->games * FEWEST_FINISHED_PERCENT;
}

/* The subject leaves out every figure, so that a known finding stays known under another seed. */
static Where about_play(const Check *check, Where where, const CellSet *cells) {
    where.place.subject = 0;
    where.place.screen = 0;
    where.screen = check->level->screens.items;
    where.cells = cells;
    return as_warning(where);
}

static Where at_limit(const Check *check) {
    const Config *config = &check->level->config;
    return at_text(check, config->section, config->values[KEY_STEP].pair.value);
}

static Where at_goal_of_kind(const Check *check, int32_t kind) {
    FOR_EACH (const Goal, goal, check->level->goals)
        if (goal->kind == kind)
            return at_text(check, check->level->top[SECTION_TARGET], goal->pair.text);
    return at_level(check);
}

static void check_can_win(Check *check) {
    const Trial *trial = evidence(check, GAPS_THAT_HELP);
    if (!trial || !is_hardly_finished(trial))
        return;
    const CellSet cells = trial_cells_left(trial);
    report(
        check, about_play(check, at_goal_of_kind(check, trial->goal_left), &cells),
        N_("the bot met the goals in only %d of %d games, even with %d steps; it was left with %s"),
        trial->finished, trial->games, trial->cap,
        translate(check->lang, goal_spec(check->dialect, trial->goal_left).title));
    show_flow(check);
    advise(check, N_("play the level yourself, and see whether a match, a swap or a tool can get "
                     "at what is left"));
}

static const Rule bot_cannot_win = {
    .name = "bot-cannot-win",
    .title = N_("The bot gets stuck"),
    .group = GROUP_PLAY,
    .severity = SEVERITY_WARNING,
    .on_level = check_can_win,
    .summary =
        N_("The bot meets the goals in under a fifth of its games, even far past the limit."),
    .why = N_("Something is probably out of reach, such as a collectible in a niche that no legal "
              "swap can free."),
    .bad = {.prose = N_("A collectible lies in a niche of one cell, beside the board.")},
    .good = {.prose = N_("The collectible lies above an exit.")},
};

/* Returns the limit that would give this level the usual ratio of need to limit. */
static int32_t fitting_limit(const Trial *trial) {
    return (int32_t)MAX(1, lround(trial_need(trial) / trial->usual_ratio));
}

static void advise_limit(Check *check, const Trial *trial) {
    advise(check,
           trial->ratio_is_of_corpus
               ? N_("about %d steps would be in line with your other levels; play it to be sure")
               : N_("about %d steps would be usual, though too few of your levels were played to "
                    "compare with; play it to be sure"),
           fitting_limit(trial));
}

static void check_tight(Check *check) {
    const Trial *trial = evidence(check, GAPS_THAT_HELP);
    /* However generous the other levels are, a limit that the bot usually keeps is not too tight.
     */
    if (!trial || is_hardly_finished(trial) ||
        trial_need(trial) <= TOO_TIGHT * trial->usual_ratio * trial->steps ||
        2 * (int64_t)trial->wins > trial->games)
        return;
    const CellSet cells = trial_cells_left(trial);
    report(check, about_play(check, at_limit(check), &cells),
           N_("the limit is %d steps, but the bot's best games need %d, and it won %d of %d"),
           trial->steps, trial->best, trial->wins, trial->games);
    advise_limit(check, trial);
}

static const Rule limit_too_tight = {
    .name = "limit-too-tight",
    .title = N_("Too few steps"),
    .group = GROUP_PLAY,
    .severity = SEVERITY_WARNING,
    .on_level = check_tight,
    .summary = N_("For its limit, the bot needs about twice as many steps as is usual in your "
                  "levels, or more."),
    .why = N_("The limit or a goal's count may be a slip. This is no pass rate for players."),
    .bad = {.prose = N_("The bot usually needs 25 steps, and the limit is 8.")},
    .good = {.prose = N_("The bot usually needs 25 steps, and the limit is 24.")},
};

/* Anything that is left out of the games could be what the steps are for. */
static void check_loose(Check *check) {
    const Trial *trial = evidence(check, UINT32_MAX);
    if (!trial || trial_need(trial) == 0 || trial->median == NEVER ||
        trial_need(trial) >= TOO_LOOSE * trial->usual_ratio * trial->steps)
        return;
    report(check, about_play(check, at_limit(check), NULL),
           N_("the limit is %d steps, but the bot usually needs only %d"), trial->steps,
           trial->median);
    advise_limit(check, trial);
}

static const Rule limit_too_loose = {
    .name = "limit-too-loose",
    .title = N_("Too many steps"),
    .group = GROUP_PLAY,
    .severity = SEVERITY_NOTE,
    .on_level = check_loose,
    .summary = N_(
        "For its limit, the bot needs under a quarter of the steps that are usual in your levels."),
    .why = N_("The level may be over before it has begun. In a tutorial that can be meant."),
    .bad = {.prose = N_("The bot usually needs 4 steps, and the limit is 60.")},
    .good = {.prose = N_("The bot usually needs 25 steps, and the limit is 40.")},
};

/* Very short games could reach the share by chance, so there must also be a shuffle a game on
 * average. */
static void check_shuffles(Check *check) {
    const Trial *trial = evidence(check, GAPS_THAT_HELP);
    if (!trial || trial->shuffles < trial->games ||
        trial->shuffles * 100 < trial->moves * SHUFFLED_MOVES_PERCENT)
        return;
    const Screen *screen = check->level->screens.items;
    const CellSet cells = screen_live_symbols(screen, COLOR_SYMBOLS | BIT(SYMBOL_RANDOM));
    report(check, about_play(check, at_level(check), &cells),
           N_("the board had to be shuffled after %d%% of the bot's moves"),
           (int)(trial->shuffles * 100 / trial->moves));
    advise(check, N_("give the pieces more room, or use fewer colours"));
}

static const Rule often_shuffled = {
    .name = "often-shuffled",
    .title = N_("Shuffled too often"),
    .group = GROUP_PLAY,
    .severity = SEVERITY_WARNING,
    .on_level = check_shuffles,
    .summary = N_("There is no legal move after a quarter of the bot's moves, or more."),
    .why = N_("The player then watches shuffles, and has little to choose."),
    .bad = {.prose = N_("Six colours on a board of 3x4 cells.")},
    .good = {.prose = N_("Five colours on a board of 8x8 cells.")},
};

const Rule *const play_rules[] = {&bot_cannot_win, &limit_too_tight, &limit_too_loose,
                                  &often_shuffled, NULL};
