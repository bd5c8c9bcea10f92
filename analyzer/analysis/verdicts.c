/* Weighs each goal against what the level can supply. docs/analysis.md gives the bounds. */
#include "analysis/stock.h"

#include "analysis/analyze.h"

/* What may bring pieces of one kind beyond those that are placed. */
typedef struct {
    int32_t scripted_once; /* Scripts that run once list this many. */
    bool endless;          /* A script repeats it, or the settings say that `radio` makes it. */
    Maker unknown;         /* This may make it, for all that we know. */
    bool unknown_can_exit;
    bool radio_is_open;
    bool known; /* All the sections that tell this could be read. */
} Sources;

/* Sources on any screen count, since goals belong to the whole level. */
static Sources find_sources(const Level *level, int32_t kind) {
    const Dialect *dialect = level->dialect;
    Sources sources = {.known = true,
                       .endless = level->has_radio && (dialect->radio_makes & BIT(kind)),
                       .radio_is_open =
                           level->has_radio && !is_pinned(dialect, SETTING_RADIO_MAKES)};
    sources.scripted_once = level_scripted_stock(level, kind, &sources.endless).most;
    FOR_EACH (const Screen, screen, level->screens) {
        const Makers makers = screen_makers(screen, dialect);
        if (makers.scripted_anything)
            sources.unknown = MAKER_SCRIPT;
        else if (cells_any(makers.placed_anything))
            sources.unknown = MAKER_PIECE;
        sources.unknown_can_exit |= cells_meet(makers.placed_anything, screen->flow.to_exit);
        sources.known &= makers.known;
    }
    return sources;
}

/* We know no bound for the goal, so it is neither passed nor failed. */
static Verdict unbounded_by(Goal *goal, Maker maker) {
    goal->maker = maker;
    return GOAL_UNBOUNDED;
}

/* [radio] may bring pieces. Until a setting says which, a shortfall is only a warning. */
static void doubt_by_radio(Goal *goal, const Sources *sources) {
    if (!sources->radio_is_open)
        return;
    goal->doubtful = true;
    goal->rests_on = SETTING_RADIO_MAKES;
}

/* The board holds too few of a piece that does not come by itself. */
static Verdict judge_counted(const Level *level, Goal *goal) {
    const Sources sources = find_sources(level, goal->kind);
    goal->supply += sources.scripted_once;
    if (sources.endless || goal->count <= goal->supply)
        return GOAL_FINE;
    if (sources.unknown)
        return unbounded_by(goal, sources.unknown);
    doubt_by_radio(goal, &sources);
    return sources.known ? GOAL_EXCEEDS_SUPPLY : GOAL_SKIPPED;
}

/* The board holds too few of a piece that may multiply, or that the game may bring. */
static Verdict judge_sourced(const Level *level, Goal *goal, Supply supply) {
    const Sources sources = find_sources(level, goal->kind);
    goal->supply += sources.scripted_once;
    if (sources.endless || goal->count <= goal->supply ||
        (supply == SUPPLY_SPREADING && goal->supply > 0))
        return GOAL_FINE;
    if (goal->supply > 0)
        return unbounded_by(goal, MAKER_GAME);
    if (sources.unknown || sources.radio_is_open)
        return unbounded_by(goal, sources.unknown ? sources.unknown : MAKER_RADIO);
    return sources.known ? GOAL_WITHOUT_SOURCE : GOAL_SKIPPED;
}

static Verdict judge_color(const Level *level, Goal *goal) {
    const Value color = (Value)(goal->kind - GOAL_COLOR);
    const ConfigValue *colors = &level->config.values[KEY_COLOR];
    if (color < colors->number || color == 0)
        return GOAL_FINE;
    /* The colour never spawns, so it has only its placed pieces, its stones and its baskets. */
    const Stock stock = level_stock(level, goal->kind);
    const Sources sources = find_sources(level, goal->kind);
    bool known = colors->state == CONFIG_KNOWN && stock.known && sources.known;
    goal->supply = stock.most + sources.scripted_once;
    FOR_EACH (const Screen, screen, level->screens) {
        if (cells_any(layer_cells_of(screen->layers[SECTION_FACTORY], color)))
            return GOAL_FINE;
        const CellSet stones = layer_cells_of(screen->layers[SECTION_STONE_COLOR], color);
        goal->supply += cells_count(&stones);
        known &= screen->layers[SECTION_FACTORY]->whole;
    }
    if (sources.endless || goal->count <= goal->supply)
        return GOAL_FINE;
    if (!known)
        return GOAL_SKIPPED;
    /* That the lowest colours are the ones in play is only assumed, so this is never an error. */
    goal->doubtful = true;
    doubt_by_radio(goal, &sources);
    return goal->supply > 0 ? GOAL_EXCEEDS_SUPPLY : GOAL_WITHOUT_SOURCE;
}

/* Carpet spreads, so a single piece of it can cover every playable cell. A goal of 100 may be a
 * percentage. */
static Verdict judge_carpet(const Level *level, Goal *goal) {
    enum { AS_PERCENT = 100 };
    if (goal->supply == 0)
        return judge_sourced(level, goal, SUPPLY_SPREADING);
    goal->supply = 0;
    FOR_EACH (const Screen, screen, level->screens)
        goal->supply += cells_count(&screen->playable);
    goal->doubtful = goal->count == AS_PERCENT;
    return goal->count <= goal->supply ? GOAL_FINE : GOAL_EXCEEDS_SUPPLY;
}

/* One that lies under a cake has its own finding, and still counts here. */
static int32_t count_exiting(const Screen *screen, uint64_t symbols) {
    const CellSet stranded =
        cells_minus(screen_live_symbols(screen, symbols), screen->flow.to_exit);
    const CellSet exiting =
        cells_minus(screen_symbols(screen, symbols), cells_or(stranded, screen->holes));
    return cells_any(screen->flow.exits) ? cells_count(&exiting) : 0;
}

bool holds_only_other_collectible(const Level *level, const Goal *goal) {
    const int32_t other = goal->kind == GOAL_X ? GOAL_Y : GOAL_X;
    return level_stock(level, goal->kind).pieces == 0 &&
           find_sources(level, goal->kind).scripted_once == 0 &&
           level_stock(level, other).pieces > 0;
}

static bool asks_for_both_collectibles(const Level *level) {
    uint64_t kinds = 0;
    FOR_EACH (const Goal, goal, level->goals)
        if (goal->kind != NO_GOAL && goal->verdict != GOAL_UNUSED)
            kinds |= BIT(goal->kind);
    return (kinds & BIT(GOAL_X)) && (kinds & BIT(GOAL_Y));
}

/* Fewer are placed than the goal asks for, so the rest must come from the spawners. */
static Verdict judge_spawned(const Level *level, Goal *goal, const Sources *sources) {
    if (sources->endless || goal->count <= goal->supply + sources->scripted_once)
        return GOAL_FINE;
    if (sources->known && holds_only_other_collectible(level, goal) &&
        !asks_for_both_collectibles(level))
        return GOAL_WITHOUT_SOURCE;
    goal->supply += sources->scripted_once;
    return unbounded_by(goal, MAKER_GAME);
}

/* A collectible counts only if it can get to an exit. */
static Verdict judge_collected(const Level *level, Goal *goal, int32_t placed) {
    bool spawner_has_way = false;
    bool any_exit = false;
    goal->supply = 0;
    FOR_EACH (const Screen, screen, level->screens) {
        goal->supply += count_exiting(screen, goal_spec(level->dialect, goal->kind).symbols);
        spawner_has_way |= cells_meet(screen->flow.spawners, screen->flow.to_exit);
        any_exit |= cells_any(screen->flow.exits);
    }
    if (goal->count <= goal->supply)
        return GOAL_FINE;
    if (!any_exit)
        return GOAL_CANNOT_EXIT;

    const Sources sources = find_sources(level, goal->kind);
    if (spawner_has_way && placed < goal->count)
        return judge_spawned(level, goal, &sources);
    const bool may_be_dropped =
        sources.endless || sources.scripted_once > 0 || sources.unknown == MAKER_SCRIPT;
    goal->doubtful = sources.unknown_can_exit || (spawner_has_way && may_be_dropped);
    if (!goal->doubtful && spawner_has_way)
        doubt_by_radio(goal, &sources);
    return sources.known ? GOAL_CANNOT_EXIT : GOAL_SKIPPED;
}

/* A goal of 0 gets this far only under `goal-zero: all`, where it asks for all that the level
 * holds. */
static Verdict judge(const Level *level, Goal *goal) {
    const Supply supply = goal_spec(level->dialect, goal->kind).supply;
    const bool wants_all = goal->pair.number == 0;
    if (wants_all && (supply == SUPPLY_ENDLESS || supply == SUPPLY_COLOR))
        return GOAL_UNUSED;
    if (supply == SUPPLY_ENDLESS)
        return GOAL_FINE;
    if (!level->sound)
        return GOAL_SKIPPED;
    if (supply == SUPPLY_COLOR)
        return judge_color(level, goal);

    const Stock stock = level_stock(level, goal->kind);
    goal->supply = stock.most;
    if (wants_all) {
        goal->count = stock.pieces + find_sources(level, goal->kind).scripted_once;
        if (goal->count == 0)
            return stock.known ? GOAL_UNUSED : GOAL_SKIPPED;
    }
    if (supply == SUPPLY_COLLECTED)
        return judge_collected(level, goal, stock.pieces);
    if (goal->count <= stock.most)
        return GOAL_FINE;
    if (!stock.known)
        return GOAL_SKIPPED;
    switch (supply) {
    case SUPPLY_PLACED:
        return GOAL_EXCEEDS_SUPPLY;
    case SUPPLY_COUNTED:
        return judge_counted(level, goal);
    case SUPPLY_CARPET:
        return judge_carpet(level, goal);
    default:
        return judge_sourced(level, goal, supply);
    }
}

void goals_judge(Level *level) {
    FOR_EACH (Goal, goal, level->goals)
        if (goal->verdict == GOAL_FINE)
            goal->verdict = judge(level, goal);
}
