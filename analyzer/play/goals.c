/* Decides which goals are played, and how each is counted. */
#include "play/stage.h"

#include "analysis/stock.h"

static uint32_t things_of_goal(const GoalSpec *spec) {
    uint32_t things = 0;
    for (ThingKind kind = THING_X; kind < THING_WALL; kind++)
        if ((thing_rules[kind].symbols & spec->symbols) ||
            (thing_rules[kind].sections & spec->sections))
            things |= 1U << kind;
    return things;
}

/* Of two goals of one kind, the larger includes the other. */
static void add_goal(Stage *stage, PlayedGoal goal) {
    for (int32_t i = 0; i < stage->goal_count; i++) {
        if (stage->goals[i].kind == goal.kind) {
            if (goal.count > stage->goals[i].count)
                stage->goals[i] = goal;
            return;
        }
    }
    stage->goals[stage->goal_count++] = goal;
}

/* We do not know what a goal counts. It counts pieces if there are enough, and otherwise layers. If
 * even those are too few, the game must bring more by itself, and all that there is gets played. */
static PlayedGoal count_against_stock(const Level *level, PlayedGoal goal, Gaps *gaps) {
    bool repeated = false;
    const Stock placed = level_stock(level, (int32_t)goal.kind);
    const Stock scripted = level_scripted_stock(level, (int32_t)goal.kind, &repeated);
    const int32_t pieces = placed.pieces + scripted.pieces;
    if (repeated || goal.count <= pieces)
        return goal;
    goal.counts_layers =
        goal.count <= placed.layers + scripted.layers && goal.kind != GOAL_MUSHROOM;
    if (goal.counts_layers)
        return goal;
    if (goal.count > placed.most + scripted.most)
        gaps->gaps |= BIT(GAP_GOAL_BEYOND_BOARD);
    goal.count = pieces;
    return goal;
}

/* A goal that the engine cannot count is noted as a gap, and the others are played without it. */
static void choose_goal(Stage *stage, const Level *level, const Goal *written, Gaps *gaps) {
    if (written->kind == NO_GOAL || written->kind == GOAL_SCORE || written->kind == GOAL_FIREFLY ||
        written->kind >= GOAL_BUILT_INS) {
        gaps->gaps |= (uint32_t)BIT(written->kind == GOAL_SCORE ? GAP_SCORE : GAP_OTHER_GOAL);
        return;
    }
    const GoalSpec spec = goal_spec(level->dialect, written->kind);
    PlayedGoal goal = {(GoalKind)written->kind, written->count, false, things_of_goal(&spec)};
    if (goal.kind == GOAL_FOOTCLOTH && stage->start.carpet_cells == 0)
        gaps->gaps |= BIT(GAP_OTHER_GOAL);
    if (goal.kind == GOAL_FOOTCLOTH)
        return;
    if (spec.supply != SUPPLY_COLOR)
        goal = count_against_stock(level, goal, gaps);
    if (goal.count > 0)
        add_goal(stage, goal);
}

void stage_choose_goals(Stage *stage, const Level *level, Gaps *gaps) {
    FOR_EACH (const Goal, goal, level->goals)
        if (goal->verdict != GOAL_UNUSED)
            choose_goal(stage, level, goal, gaps);
    /* Wherever there is carpet, covering the board is a goal. What we never clear stays bare. */
    int32_t cells = 0;
    for (int32_t row = 0; row < stage->rows; row++)
        cells += __builtin_popcount(
            ROW(stage->playable, row) &
            (~ROW(stage->start.kinds[THING_WALL], row) | ROW(stage->start.carpet, row)));
    if (stage->start.carpet_cells > 0)
        add_goal(stage, (PlayedGoal){.kind = GOAL_FOOTCLOTH, .count = cells});
}
