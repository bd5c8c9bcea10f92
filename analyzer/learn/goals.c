/* Learns which mechanic each unknown goal name goes with. A wrong guess would give errors on
 * correct levels, so a name that no mechanic explains clearly is listed for the user. */
#include "learn/study.h"

#include "analysis/stock.h"

enum {
    MOST_LISTED = 30,
    EXACT_PERCENT = 60,
    FREQUENT_PERCENT = 40,
    LIFT_PERCENT = 35,
    LEAD_PERCENT = 12
};

typedef struct {
    Seen seen;
    /* For each kind, the levels with this goal that have the mechanic, have enough of it, and have
     * exactly the goal's count of it. */
    uint32_t present[MAX_GOAL_KINDS], enough[MAX_GOAL_KINDS], exact[MAX_GOAL_KINDS];
    int32_t kind;
    int64_t score;
} Name;

typedef struct {
    Tally names;
    size_t levels;
    size_t with_mechanic[MAX_GOAL_KINDS], under_own_name[MAX_GOAL_KINDS];
} Goals;

static void watch_name(Name *name, const Level *level, const Stock *stocks, int32_t count) {
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(level->dialect); kind++) {
        const Supply supply = goal_spec(level->dialect, kind).supply;
        if (stocks[kind].pieces == 0)
            continue;
        name->present[kind]++;
        name->enough[kind] +=
            count <= stocks[kind].most || (supply != SUPPLY_PLACED && supply != SUPPLY_COUNTED);
        name->exact[kind] += count == stocks[kind].pieces || count == stocks[kind].layers;
    }
}

static void watch(Study *study, void *state, const Level *level) {
    Goals *goals = state;
    if (!level_boards_are_whole(level))
        return;
    Stock stocks[MAX_GOAL_KINDS] = {{0}};
    goals->levels++;
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(level->dialect); kind++) {
        if (goal_spec(level->dialect, kind).supply != SUPPLY_ENDLESS)
            stocks[kind] = level_stock(level, kind);
        goals->with_mechanic[kind] += stocks[kind].pieces > 0;
    }
    FOR_EACH (const Goal, goal, level->goals) {
        if (!goal->pair.has_number || goal->pair.number <= 0)
            continue;
        if (goal->kind != NO_GOAL)
            goals->under_own_name[goal->kind]++;
        const size_t index = table_get(&goals->names.by_name, hash_words(goal->pair.name));
        if (goal->kind != NO_GOAL ||
            (index && goals->names.items.items[index - 1]->last_file == study->file))
            continue;
        Name *name = tally_see(study, &goals->names, goal->pair.name, sizeof(Name));
        if (name)
            watch_name(name, level, stocks, goal->pair.number);
    }
}

static int64_t percent(size_t part, size_t whole) {
    return whole > 0 ? (int64_t)(part * 100 / whole) : 0;
}

/* 0 unless the level nearly always has enough, and either the counts agree or the two come
 * together. */
static int64_t score(const Goals *goals, const Name *name, int32_t kind) {
    const size_t files = name->seen.files;
    if (files < FEWEST_FILES || !at_least_percent(name->enough[kind], files, AGREEING_PERCENT))
        return 0;
    const int64_t exact = percent(name->exact[kind], files);
    const int64_t frequency = percent(name->present[kind], goals->with_mechanic[kind]);
    const int64_t elsewhere =
        files < goals->levels
            ? percent(goals->with_mechanic[kind] - name->present[kind], goals->levels - files)
            : 100;
    const int64_t lift = percent(name->present[kind], files) - elsewhere;
    const bool together = files >= (size_t)2 * FEWEST_FILES && frequency >= FREQUENT_PERCENT &&
                          lift >= LIFT_PERCENT &&
                          !is_common(goals->under_own_name[kind], goals->with_mechanic[kind]);
    return exact >= EXACT_PERCENT || together ? exact + frequency + MAX(lift, 0) : 0;
}

static void choose_kind(const Study *study, const Goals *goals, Name *name) {
    int64_t second = 0;
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++) {
        const int64_t points = score(goals, name, kind);
        second = MAX(second, MIN(points, name->score));
        name->kind = points > name->score ? kind : name->kind;
        name->score = MAX(points, name->score);
    }
    if (name->score < second + LEAD_PERCENT)
        name->score = 0;
}

/* A mechanic's best name is taken, and another only if its counts agree as well. */
static void pin_kind(Study *study, const Goals *goals, int32_t kind) {
    int64_t best = 0;
    FOR_EACH (Seen *const, seen, goals->names.items)
        best = ((const Name *)*seen)->kind == kind ? MAX(best, ((const Name *)*seen)->score) : best;
    const char *pattern = NULL;
    size_t enough = 0;
    size_t files = 0;
    FOR_EACH (Seen *const, seen, goals->names.items) {
        Name *name = (Name *)*seen;
        if (name->kind == kind && name->score < best &&
            !at_least_percent(name->exact[kind], name->seen.files, EXACT_PERCENT))
            name->score = 0;
        if (name->kind != kind || name->score == 0)
            continue;
        pattern =
            listed(study->arena, pattern, "|", literal_pattern(study->arena, name->seen.name));
        enough += name->enough[kind];
        files += name->seen.files;
    }
    const GoalSpec spec = goal_spec(study->dialect, kind);
    if (pattern)
        pin(study, SETTING_GOALS, spec.name, yaml_quoted(study->arena, pattern),
            arena_format(study->arena, TR(study->lang, "goes with %s in %zu of %zu levels"),
                         translate(study->lang, spec.title), enough, files));
}

static void conclude(Study *study, void *state) {
    const Goals *goals = state;
    FOR_EACH (Seen *const, seen, goals->names.items)
        choose_kind(study, goals, (Name *)*seen);
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++)
        pin_kind(study, goals, kind);
    const char *unmapped = NULL;
    size_t count = 0;
    FOR_EACH (Seen *const, seen, goals->names.items)
        if (((const Name *)*seen)->score == 0 && count++ <= MOST_LISTED)
            unmapped =
                listed(study->arena, unmapped, ", ",
                       count > MOST_LISTED
                           ? "..."
                           : arena_format(study->arena, "`%s` (%zu)",
                                          text_quote(study->arena, (*seen)->name), (*seen)->files));
    if (unmapped)
        PUSH(study->arena, study->open_points,
             arena_format(study->arena,
                          TR(study->lang,
                             "These goals, with their numbers of levels, go with no mechanic; "
                             "map them under `goals`, as in `score: 'points'`: %s"),
                          unmapped));
}

const Learner goal_learner = {sizeof(Goals), watch, conclude};
