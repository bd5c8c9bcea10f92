/* Learns which mechanic each unknown goal name goes with. A wrong guess would give errors on
 * correct levels, so a name that no mechanic explains clearly is listed for the user. */
#include "learn/goal_names.h"

#include "analysis/stock.h"

enum {
    NAMED_POINTS = 300,
    EXACT_PERCENT = 60,
    FREQUENT_PERCENT = 40,
    LIFT_PERCENT = 35,
    LEAD_PERCENT = 12
};

typedef struct {
    Tally names;
    size_t levels;
    size_t with_mechanic[MAX_GOAL_KINDS], under_own_name[MAX_GOAL_KINDS];
} Goals;

/* For each mechanic, notes whether the level has it, has enough of it for the count, and has
 * exactly that many. */
static void watch_name(GoalName *name, const Level *level, const Stock *stocks, int32_t count) {
    name->judged++;
    /* A level whose colours could not be read speaks against no colour. */
    const int32_t colors = level->config.values[KEY_COLOR].number;
    name->by_colors[colors > 0 ? colors : MAX_COLORS]++;
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(level->dialect); kind++) {
        const Supply supply = goal_spec(level->dialect, kind).supply;
        bool repeated = false;
        const Stock scripted = level_scripted_stock(level, kind, &repeated);
        if (stocks[kind].pieces + scripted.pieces == 0)
            continue;
        name->present[kind]++;
        name->enough[kind] += count <= stocks[kind].most + scripted.most ||
                              (supply != SUPPLY_PLACED && supply != SUPPLY_COUNTED);
        name->exact[kind] += count == stocks[kind].pieces + scripted.pieces ||
                             count == stocks[kind].layers + scripted.layers;
    }
}

/* A name counts once for each level, however often it stands there. */
static void watch_goal(Study *study, Goals *goals, const Level *level, const Stock *stocks,
                       const Goal *goal) {
    const bool is_color = goal->kind != NO_GOAL && goal->kind < GOAL_SCORE;
    const bool counts =
        stocks && goal->pair.has_number &&
        (goal->pair.number > 0 || (goal->pair.number == 0 && level->dialect->zero_means_all));
    if (goal->kind != NO_GOAL && counts)
        goals->under_own_name[goal->kind]++;
    /* Our own names for the colours are watched too, since a studio may count them from 1. */
    if ((goal->kind != NO_GOAL && !is_color) || goal->verdict == GOAL_UNUSED)
        return;
    const size_t index = table_get(&goals->names.by_name, hash_words(goal->pair.name));
    if (index && goals->names.items.items[index - 1]->last_file == study->file)
        return;
    GoalName *name = tally_see(study, &goals->names, goal->pair.name, sizeof(GoalName));
    if (!name)
        return;
    name->is_built_in = is_color;
    if (counts)
        watch_name(name, level, stocks, goal->pair.number);
}

static void watch(Study *study, void *state, const Level *level) {
    Goals *goals = state;
    const bool whole = level_boards_are_whole(level);
    Stock stocks[MAX_GOAL_KINDS] = {{0}};
    goals->levels += whole;
    for (int32_t kind = GOAL_JELLY; whole && kind < goal_kind_count(level->dialect); kind++) {
        if (goal_spec(level->dialect, kind).supply != SUPPLY_ENDLESS)
            stocks[kind] = level_stock(level, kind);
        goals->with_mechanic[kind] += stocks[kind].pieces > 0;
    }
    FOR_EACH (const Goal, goal, level->goals)
        watch_goal(study, goals, level, whole ? stocks : NULL, goal);
}

static int64_t percent(size_t part, size_t whole) {
    return whole > 0 ? (int64_t)(part * 100 / whole) : 0;
}

/* The name is one of the kind's letters in [symbol], or is what designers call the kind. */
static bool is_named_after(const Dialect *dialect, Slice name, int32_t kind) {
    const GoalSpec spec = goal_spec(dialect, kind);
    const Value symbol = section_spec_value(dialect->sections[SECTION_SYMBOL], name);
    if (symbol != VALUE_INVALID && (spec.symbols & BIT(symbol_kind(symbol))))
        /* Stone oil counts as a stone too, but is oil first. */
        return symbol_kind(symbol) != SYMBOL_STONE_OIL || kind == GOAL_OIL;
    return slice_is(name, spec.title) || slice_is(name, translate(LANG_ZH, spec.title));
}

/* It is 0 unless the level nearly always has enough, and besides the counts agree, the two come
 * together, or the name says so. */
static int64_t score(const Study *study, const Goals *goals, const GoalName *name, int32_t kind) {
    const size_t files = name->judged;
    const bool named = is_named_after(study->dialect, name->seen.name, kind);
    if (named && at_least_percent(name->present[kind], files, 50))
        return NAMED_POINTS + percent(name->present[kind], files);
    if (files < FEWEST_FILES || !at_least_percent(name->enough[kind], files, AGREEING_PERCENT))
        return 0;
    /* `frequency` is how often the mechanic comes with this name. `lift` is how much more often
     * levels with the name have the mechanic than other levels do. */
    const int64_t exact = percent(name->exact[kind], files);
    const int64_t frequency = percent(name->present[kind], goals->with_mechanic[kind]);
    int64_t elsewhere = 100;
    if (files < goals->levels)
        elsewhere =
            percent(goals->with_mechanic[kind] - name->present[kind], goals->levels - files);
    const int64_t lift = percent(name->present[kind], files) - elsewhere;
    const bool together = files >= (size_t)2 * FEWEST_FILES && frequency >= FREQUENT_PERCENT &&
                          lift >= LIFT_PERCENT &&
                          !is_common(goals->under_own_name[kind], goals->with_mechanic[kind]);
    return exact >= EXACT_PERCENT || together ? exact + frequency + MAX(lift, 0) : 0;
}

/* The best kind must lead the second clearly, or the name stays unmapped. */
static void choose_kind(const Study *study, const Goals *goals, GoalName *name) {
    int64_t second = 0;
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++) {
        const int64_t points = score(study, goals, name, kind);
        second = MAX(second, MIN(points, name->score));
        if (points > name->score)
            name->kind = kind;
        name->score = MAX(points, name->score);
    }
    if (name->score < second + LEAD_PERCENT)
        name->score = 0;
}

/* A mechanic's best name is taken, and another only if its counts agree as well. */
static void pin_kind(Study *study, const Goals *goals, int32_t kind) {
    int64_t best = 0;
    FOR_EACH (Seen *const, seen, goals->names.items)
        if (((const GoalName *)*seen)->kind == kind)
            best = MAX(best, ((const GoalName *)*seen)->score);
    const char *pattern = NULL;
    size_t enough = 0;
    size_t files = 0;
    FOR_EACH (Seen *const, seen, goals->names.items) {
        GoalName *name = (GoalName *)*seen;
        if (name->kind == kind && name->score < MIN(best, NAMED_POINTS) &&
            !at_least_percent(name->exact[kind], name->judged, EXACT_PERCENT))
            name->score = 0;
        if (name->kind != kind || name->score == 0)
            continue;
        pattern =
            listed(study->arena, pattern, "|", literal_pattern(study->arena, name->seen.name));
        enough += name->enough[kind];
        files += name->judged;
    }
    const GoalSpec spec = goal_spec(study->dialect, kind);
    if (pattern && kind < GOAL_SCORE)
        pin(study, SETTING_GOALS, spec.name, yaml_quoted(study->arena, pattern),
            arena_format(study->arena,
                         TR(study->lang,
                            "one of a numbered family that stays within the colours; levels: %zu"),
                         files));
    else if (pattern)
        pin(study, SETTING_GOALS, spec.name, yaml_quoted(study->arena, pattern),
            arena_format(study->arena, TR(study->lang, "goes with %s in %zu of %zu levels"),
                         translate(study->lang, spec.title), enough, files));
}

static void list_unmapped(Study *study, const Goals *goals) {
    Buffer *list = arena_buffer(study->arena);
    FOR_EACH (Seen *const, seen, goals->names.items) {
        const GoalName *name = (const GoalName *)*seen;
        if (name->score == 0 && !name->is_built_in)
            buffer_format(list, "%s`%s` (%zu)", list->size > 0 ? ", " : "",
                          text_quote(study->arena, name->seen.name), name->seen.files);
    }
    if (arena_buffer_bytes(study->arena, list).size > 0)
        PUSH(study->arena, study->open_points,
             arena_format(study->arena,
                          TR(study->lang,
                             "These goals, with their numbers of levels, go with no mechanic; "
                             "map them under `goals`, as in `score: 'points'`: %s"),
                          arena_string(study->arena, arena_buffer_bytes(study->arena, list))));
}

/* Colours go first, since they are told by their names. Every other name is then weighed against
 * each mechanic. */
static void conclude(Study *study, void *state) {
    const Goals *goals = state;
    map_color_names(&goals->names);
    FOR_EACH (Seen *const, seen, goals->names.items) {
        GoalName *name = (GoalName *)*seen;
        if (name->score == 0 && !name->is_built_in)
            choose_kind(study, goals, name);
    }
    for (int32_t kind = GOAL_COLOR; kind < goal_kind_count(study->dialect); kind++)
        pin_kind(study, goals, kind);
    list_unmapped(study, goals);
}

const Learner goal_learner = {sizeof(Goals), watch, conclude};
