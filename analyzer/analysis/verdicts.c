/* Weighs each goal against what the level can supply. */
#include "analysis/stock.h"

/* What may bring pieces of one kind beyond those that are placed. */
typedef struct {
    bool scripted, anything, known;
    bool anything_can_exit;
    bool radio, radio_is_open;
} Sources;

static Sources find_sources(const Level *level, int32_t kind) {
    const Dialect *dialect = level->dialect;
    Sources sources = {.known = true,
                       .radio_is_open =
                           level->has_radio && !is_pinned(dialect, SETTING_RADIO_MAKES)};
    sources.radio = level->has_radio && (dialect->radio_makes & BIT(kind));
    FOR_EACH (const Screen, screen, level->screens) {
        const Makers makers = screen_makers(screen, dialect);
        sources.scripted |=
            makers.scripted_anything || (makers.scripted & goal_spec(dialect, kind).symbols);
        sources.anything |= cells_any(makers.placed_anything);
        sources.anything_can_exit |= cells_meet(makers.placed_anything, screen->flow.to_exit);
        sources.known &= makers.known;
    }
    return sources;
}

static Verdict judge_counted(const Level *level, Goal *goal, Supply supply) {
    const Stock stock = level_stock(level, goal->kind);
    goal->supply = stock.most;
    if (goal->pair.number <= stock.most)
        return GOAL_FINE;
    const Sources none = {.known = true};
    const Sources sources = supply == SUPPLY_PLACED ? none : find_sources(level, goal->kind);
    if (sources.scripted || sources.anything || sources.radio)
        return GOAL_FINE;
    goal->doubtful = sources.radio_is_open;
    goal->rests_on = sources.radio_is_open ? SETTING_RADIO_MAKES : SETTING_NONE;
    return stock.known && sources.known ? GOAL_EXCEEDS_SUPPLY : GOAL_SKIPPED;
}

/* The verdict on a colour by the number of colours and the baskets alone. */
static Verdict judge_color(const Level *level, int32_t color) {
    const ConfigValue *colors = &level->config.values[KEY_COLOR];
    if (color < colors->number || color == 0)
        return GOAL_FINE;
    bool known = colors->state == CONFIG_KNOWN;
    FOR_EACH (const Screen, screen, level->screens) {
        if (cells_any(layer_cells_of(screen->layers[SECTION_FACTORY], (Value)color)))
            return GOAL_FINE;
        known &= screen->layers[SECTION_FACTORY]->whole;
    }
    return known ? GOAL_WITHOUT_SOURCE : GOAL_SKIPPED;
}

static Verdict judge_sourced(const Level *level, const Goal *goal) {
    const Verdict so_far =
        goal->kind < GOAL_SCORE ? judge_color(level, goal->kind - GOAL_COLOR) : GOAL_WITHOUT_SOURCE;
    if (so_far == GOAL_FINE)
        return GOAL_FINE;
    const Stock stock = level_stock(level, goal->kind);
    const Sources sources = find_sources(level, goal->kind);
    if (sources.scripted || sources.anything || sources.radio || sources.radio_is_open)
        return GOAL_FINE;
    return stock.known && sources.known ? so_far : GOAL_SKIPPED;
}

/* One that lies on a hole or under a cake has its own finding, and still counts here. */
static int32_t count_exiting(const Screen *screen, uint64_t symbols) {
    const CellSet stranded =
        cells_minus(screen_live_symbols(screen, symbols), screen->flow.to_exit);
    const CellSet exiting = cells_minus(screen_symbols(screen, symbols), stranded);
    return cells_any(screen->flow.exits) ? cells_count(&exiting) : 0;
}

static Verdict judge_collected(const Level *level, Goal *goal) {
    bool spawner_has_way = false;
    bool any_exit = false;
    FOR_EACH (const Screen, screen, level->screens) {
        goal->supply += count_exiting(screen, goal_spec(level->dialect, goal->kind).symbols);
        spawner_has_way |= cells_meet(screen->flow.spawners, screen->flow.to_exit);
        any_exit |= cells_any(screen->flow.exits);
    }
    if (goal->pair.number <= goal->supply)
        return GOAL_FINE;
    if (!any_exit)
        return GOAL_CANNOT_EXIT;
    const Stock stock = level_stock(level, goal->kind);
    const Sources sources = find_sources(level, goal->kind);
    if (spawner_has_way && stock.pieces < goal->pair.number)
        return GOAL_FINE;
    goal->doubtful =
        sources.anything_can_exit || (spawner_has_way && (sources.scripted || sources.radio));
    if (!goal->doubtful && spawner_has_way && sources.radio_is_open) {
        goal->doubtful = true;
        goal->rests_on = SETTING_RADIO_MAKES;
    }
    return sources.known ? GOAL_CANNOT_EXIT : GOAL_SKIPPED;
}

static Verdict judge(const Level *level, Goal *goal) {
    const Supply supply = goal_spec(level->dialect, goal->kind).supply;
    if (supply == SUPPLY_ENDLESS)
        return GOAL_FINE;
    if (!level->sound)
        return GOAL_SKIPPED;
    if (supply == SUPPLY_COLLECTED)
        return judge_collected(level, goal);
    if (level_stock_at_least(level, goal->kind) >=
        (supply == SUPPLY_SOURCED ? 1 : goal->pair.number))
        return GOAL_FINE;
    return supply == SUPPLY_SOURCED ? judge_sourced(level, goal)
                                    : judge_counted(level, goal, supply);
}

void goals_judge(Level *level) {
    FOR_EACH (Goal, goal, level->goals)
        if (goal->verdict == GOAL_FINE)
            goal->verdict = judge(level, goal);
}
