/* Learns how each kind of goal relates to what the level holds. */
#include "learn/habits.h"

#include "analysis/analyze.h"

typedef enum { PIECES, LAYERS, AREA, MEASURES } Measure;
static const char *const measure_groups[MEASURES] = {"count", "layers", "area"};

/* A relation may hold in all levels with the goal, or only where no script or egg adds more. */
typedef enum { ALL_LEVELS, WITHOUT_SOURCES, SCOPES } HabitScope;
typedef enum { EQUAL, AT_MOST, COMPARISONS } Comparison;

typedef struct {
    HabitScope scope;
    Comparison comparison;
    Measure measure;
} Relation;

/* A kind of goal with fewer levels than a habit needs may share one with others, if it has this
 * many. */
enum { FEWEST_TO_SHARE = 10 };

typedef struct {
    const ViewName *goal, *sources, *scripted, *measures[MEASURES];
    size_t levels[SCOPES];
    size_t holding[SCOPES][COMPARISONS][MEASURES];
} Evidence;

typedef struct {
    const View *view;
    Evidence kinds[MAX_GOAL_KINDS];
    VECTOR(uint64_t) goals_of_levels; /* Each level has a bit for each of its kinds of goal. */
    VECTOR(uint64_t) sources_of_levels;
} Goals;

static void begin(const Study *study, Goals *goals) {
    goals->view = view_make(study->arena, study->dialect);
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++) {
        Evidence *evidence = &goals->kinds[kind];
        evidence->goal = name_of_kind(study, goals->view, "goal", kind);
        evidence->sources = name_of_kind(study, goals->view, "sources", kind);
        evidence->scripted = name_of_kind(study, goals->view, "scripted", kind);
        for (size_t i = 0; i < MEASURES; i++)
            evidence->measures[i] = name_of_kind(study, goals->view, measure_groups[i], kind);
    }
}

static void weigh(Evidence *evidence, const ViewedLevel *viewed, HabitScope scope) {
    const int32_t goal = view_value(viewed, evidence->goal);
    evidence->levels[scope]++;
    for (size_t i = 0; i < MEASURES; i++) {
        const int32_t supply =
            view_value(viewed, evidence->measures[i]) + view_value(viewed, evidence->scripted);
        evidence->holding[scope][EQUAL][i] += goal == supply;
        evidence->holding[scope][AT_MOST][i] += goal <= supply;
    }
}

/* A goal that is already reported as impossible says nothing about a habit. */
static bool is_evidence(const Goal *goal) {
    const bool is_proved_wrong = !goal->doubtful && (goal->verdict == GOAL_EXCEEDS_SUPPLY ||
                                                     goal->verdict == GOAL_CANNOT_EXIT);
    return goal->kind >= GOAL_JELLY && goal->count > 0 && goal->verdict != GOAL_BAD_COUNT &&
           !is_proved_wrong;
}

static void watch(Study *study, void *state, const Level *parsed) {
    Goals *goals = state;
    if (!goals->view)
        begin(study, goals);
    if (!level_boards_are_whole(parsed))
        return;
    /* The other learners need no analysis, so it is made here, on a copy. */
    Level level = *parsed;
    level_analyze(&level);
    const ViewedLevel viewed = {goals->view, &level, ""};
    uint64_t kinds = 0;
    uint64_t with_sources = 0;
    FOR_EACH (const Goal, goal, level.goals)
        if (is_evidence(goal) && goals->kinds[goal->kind].sources)
            kinds |= BIT(goal->kind);
    FOR_EACH_BIT (kind, kinds) {
        weigh(&goals->kinds[kind], &viewed, ALL_LEVELS);
        if (view_value(&viewed, goals->kinds[kind].sources) == 0)
            weigh(&goals->kinds[kind], &viewed, WITHOUT_SOURCES);
        else
            with_sources |= BIT(kind);
    }
    PUSH(study->arena, goals->goals_of_levels, kinds);
    PUSH(study->arena, goals->sources_of_levels, with_sources);
}

static size_t exceptions(const Evidence *evidence, Relation relation) {
    return evidence->levels[relation.scope] -
           evidence->holding[relation.scope][relation.comparison][relation.measure];
}

static bool holds_alone(const Evidence *evidence, Relation relation) {
    const size_t levels = evidence->levels[relation.scope];
    return is_habit(levels - exceptions(evidence, relation), levels);
}

/* The one exception may be the very fault that we are looking for. */
static bool may_share(const Evidence *evidence, Relation relation) {
    return holds_alone(evidence, relation) ||
           (evidence->levels[relation.scope] >= FEWEST_TO_SHARE &&
            exceptions(evidence, relation) <= 1);
}

/* Returns the evidence if the relation is a habit for this kind, and otherwise NULL. */
static const char *support_for(const Study *study, const Goals *goals, int32_t kind,
                               Relation relation) {
    const Evidence *own = &goals->kinds[kind];
    const size_t own_levels = own->levels[relation.scope];
    const char *text = habit_evidence(study, own_levels - exceptions(own, relation), own_levels);
    if (holds_alone(own, relation))
        return text;
    if (!may_share(own, relation))
        return NULL;

    /* The kind is too rare to show a habit alone, so it is counted together with all that agree. */
    uint64_t sharing = 0;
    size_t broken = 0;
    for (int32_t other = GOAL_JELLY; other < goal_kind_count(study->dialect); other++) {
        if (may_share(&goals->kinds[other], relation)) {
            sharing |= BIT(other);
            broken += exceptions(&goals->kinds[other], relation);
        }
    }
    size_t levels = 0;
    for (size_t i = 0; i < goals->goals_of_levels.count; i++) {
        const uint64_t left_out =
            relation.scope == WITHOUT_SOURCES ? goals->sources_of_levels.items[i] : 0;
        levels += (goals->goals_of_levels.items[i] & sharing & ~left_out) != 0;
    }
    if (!is_habit(levels - broken, levels))
        return NULL;
    return arena_format(study->arena,
                        TR(study->lang, "%s, and with other kinds of goal in %zu of %zu"), text,
                        levels - broken, levels);
}

/* Writes the habit as a house rule, which the studio can read, change or delete. */
static void write_relation(const Study *study, int32_t kind, Relation relation,
                           const char *condition, const char *evidence) {
    static const char *const units[MEASURES] = {N_("pieces"), N_("layers"), N_("cells")};
    Arena *arena = study->arena;
    const GoalSpec spec = goal_spec(study->dialect, kind);
    const bool is_equal = relation.comparison == EQUAL;
    const char *goal = kind_in_lua(study, "goal", kind);
    const char *supply = kind_in_lua(study, measure_groups[relation.measure], kind);
    if (relation.scope == ALL_LEVELS && spec.symbols)
        supply = arena_format(arena, "%s + %s", supply, kind_in_lua(study, "scripted", kind));
    const char *when = arena_format(arena, "%s > 0", goal);
    if (condition)
        when = arena_format(arena, "%s and %s %s", when, kind_in_lua(study, "sources", kind),
                            condition);
    const char *format = is_equal
                             ? TR(study->lang, "the goal for %s is {%s}, but the board has {%s} "
                                               "%s; in your other levels the two are equal")
                             : TR(study->lang, "the goal for %s is {%s}, but the board has only "
                                               "{%s} %s; your other levels never ask for more");
    write_habit(
        study,
        (Habit){arena_format(arena, "habit-%.40s-%s", spec.name, is_equal ? "goal" : "supply"),
                when, arena_format(arena, "%s %s %s", goal, is_equal ? "==" : "<=", supply),
                arena_format(arena, format, kind_in_message(study, kind), goal, supply,
                             translate(study->lang, units[relation.measure])),
                evidence});
}

/* Of the measures that make a habit, the one with the fewest exceptions is written. */
static bool try_relation(const Study *study, const Goals *goals, int32_t kind, Relation relation,
                         const char *condition) {
    const Evidence *own = &goals->kinds[kind];
    Relation best = relation;
    const char *evidence = NULL;
    for (relation.measure = PIECES; relation.measure < MEASURES; relation.measure++) {
        const char *support = support_for(study, goals, kind, relation);
        const bool is_better = !evidence || (relation.comparison == EQUAL &&
                                             exceptions(own, relation) < exceptions(own, best));
        if (support && is_better) {
            best = relation;
            evidence = support;
        }
    }
    if (evidence)
        write_relation(study, kind, best, condition, evidence);
    return evidence != NULL;
}

/* The rules of one kind never apply to the same level, so that one fault gives one finding. */
static void conclude(Study *study, void *state) {
    const Goals *goals = state;
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++) {
        if (try_relation(study, goals, kind, (Relation){ALL_LEVELS, EQUAL, PIECES}, NULL))
            continue;
        const bool is_equal_without_sources =
            try_relation(study, goals, kind, (Relation){WITHOUT_SOURCES, EQUAL, PIECES}, "== 0");
        if (try_relation(study, goals, kind, (Relation){ALL_LEVELS, AT_MOST, PIECES},
                         is_equal_without_sources ? "> 0" : NULL))
            continue;
        if (!is_equal_without_sources)
            try_relation(study, goals, kind, (Relation){WITHOUT_SOURCES, AT_MOST, PIECES}, "== 0");
    }
}

const Learner goal_habit_learner = {sizeof(Goals), watch, conclude};
