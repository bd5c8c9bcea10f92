/* What a level's games show, alone and beside the other levels'. */
#include "play/trial.h"

#include <math.h>
#include <stdlib.h>

enum { BEST_PERCENT = 5, FEWEST_TO_COMPARE = 10 };

/* With too few levels, this stands in. It is the ratio of one published game of 100 levels. */
#define ASSUMED_RATIO 0.6

/* Returns the number of steps within which that share of all games met the goals. */
static int32_t percentile(const GameTally *tally, int32_t percent) {
    int64_t games = 0;
    for (int32_t steps = 0; steps <= LARGEST_CAP; steps++) {
        games += tally->needed[steps];
        if (games * 100 >= (int64_t)tally->games * percent)
            return steps;
    }
    return NEVER;
}

void trial_conclude(Trial *trial, const GameTally *tally) {
    trial->games = tally->games;
    trial->wins = tally->wins;
    trial->finished = tally->finished;
    trial->explosions = tally->explosions;
    trial->moves = tally->moves;
    trial->shuffles = tally->shuffles;
    trial->best = percentile(tally, BEST_PERCENT);
    trial->median = percentile(tally, 50);
    for (int32_t kind = 0; kind < GOAL_BUILT_INS; kind++) {
        if (tally->goals_left[kind] > trial->games_with_goal_left) {
            trial->goal_left = kind;
            trial->games_with_goal_left = tally->goals_left[kind];
        }
    }
    for (size_t i = 0; i < MAX_CELLS; i++)
        trial->heat[i] = (uint8_t)((int64_t)tally->cells_left[i] * 100 / tally->games);
}

/* The best games say the most, but are few. So the figure lies halfway to the median, by ratio. */
double trial_need(const Trial *trial) {
    if (trial->status != PLAYED || trial->steps == 0 || trial->best == NEVER)
        return 0;
    return sqrt((double)MAX(trial->best, 1) *
                (trial->median == NEVER ? trial->cap : MAX(trial->median, 1)));
}

static int by_value(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

/* The usual ratio is the median over the levels that were played with nothing left out. */
void trials_compare(Trial *trials, size_t count, Arena *arena) {
    double *ratios = NEW_ARRAY(arena, double, count);
    size_t judged = 0;
    for (size_t i = 0; i < count; i++)
        if (trial_need(&trials[i]) > 0 && trials[i].gaps.gaps == 0)
            ratios[judged++] = trial_need(&trials[i]) / trials[i].steps;
    if (judged > 0)
        qsort(ratios, judged, sizeof *ratios, by_value);
    for (size_t i = 0; i < count; i++) {
        trials[i].ratio_is_of_corpus = judged >= FEWEST_TO_COMPARE;
        trials[i].usual_ratio = judged >= FEWEST_TO_COMPARE ? ratios[judged / 2] : ASSUMED_RATIO;
    }
}

/* This is Wilson's interval, which also holds for shares of 0 and 1. */
void trial_interval(const Trial *trial, int32_t *low, int32_t *high) {
    const double z = 1.96;
    const double games = trial->games;
    const double middle = (trial->wins + z * z / 2) / (games + z * z);
    const double spread =
        z * sqrt(trial->wins * (games - trial->wins) / games + z * z / 4) / (games + z * z);
    *low = trial->wins == 0 ? 0 : (int32_t)floor(100 * (middle - spread));
    *high = trial->wins == trial->games ? 100 : (int32_t)ceil(100 * (middle + spread));
}

/* A cell counts if it was left at least two thirds as often as the worst one. */
CellSet trial_cells_left(const Trial *trial) {
    uint8_t hottest = 0;
    for (size_t i = 0; i < MAX_CELLS; i++)
        hottest = MAX(hottest, trial->heat[i]);
    CellSet cells = NO_CELLS;
    for (uint32_t i = 0; i < MAX_CELLS; i++)
        if (trial->heat[i] > 0 && 3 * trial->heat[i] >= 2 * hottest)
            cells_add(&cells, cell_at_index(i));
    return cells;
}

const char *trial_reason(const Trial *trial, Lang lang) {
    switch (trial->status) {
    case UNPLAYED_ERROR:
        return TR(lang, "it has an error, which `levellint check` shows");
    case UNPLAYED_SCREENS:
        return TR(
            lang,
            "it has several screens, and we do not know how the game goes from one to the next");
    case UNPLAYED_COLORS:
        return TR(lang, "its number of colours is 1, or cannot be read");
    case UNPLAYED_NO_GOAL:
        return TR(lang, "it has no goal that can be played");
    default:
        return "";
    }
}

const char *trial_gaps(const Trial *trial, Arena *arena, Lang lang) {
    const char *text = "";
    FOR_EACH_BIT (gap, trial->gaps.gaps) {
        const char *title = translate(lang, gap_title((Gap)gap));
        if (gap == GAP_SECTION && trial->gaps.section)
            title = arena_format(arena, "[%s]", trial->gaps.section);
        text = arena_format(arena, "%s%s%s", text, *text ? TR(lang, ", ") : "", title);
    }
    return text;
}
