/* Learns which mechanics always lie with ice or with carpet, as a bear lies under ice. */
#include "learn/habits.h"

static const int32_t grounds[] = {GOAL_JELLY, GOAL_FOOTCLOTH};

typedef struct {
    const ViewName *name;
    size_t levels, on_ground[COUNT_OF(grounds)];
} Evidence;

typedef struct {
    const View *view;
    Evidence kinds[MAX_GOAL_KINDS];
} Grounds;

static void watch(Study *study, void *state, const Level *level) {
    Grounds *all = state;
    if (!all->view) {
        all->view = view_make(study->arena, study->dialect);
        for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++)
            all->kinds[kind].name = name_of_kind(study, all->view, "count", kind);
    }
    if (!level_boards_are_whole(level))
        return;
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++) {
        Evidence *evidence = &all->kinds[kind];
        if (!evidence->name ||
            view_value(&(ViewedLevel){all->view, level, ""}, evidence->name) <= 0)
            continue;
        evidence->levels++;
        /* The cells that a kind shares with itself are all of its cells. */
        const int32_t area = view_shared_cells(level, evidence->name, evidence->name);
        for (size_t i = 0; i < COUNT_OF(grounds); i++)
            evidence->on_ground[i] +=
                area == view_shared_cells(level, evidence->name, all->kinds[grounds[i]].name);
    }
}

static void conclude(Study *study, void *state) {
    const Grounds *all = state;
    Arena *arena = study->arena;
    for (int32_t kind = GOAL_JELLY; kind < goal_kind_count(study->dialect); kind++) {
        const Evidence *evidence = &all->kinds[kind];
        for (size_t i = 0; i < COUNT_OF(grounds); i++) {
            if (kind == grounds[i] || !is_habit(evidence->on_ground[i], evidence->levels))
                continue;
            const char *name = evidence->name->name;
            const char *ground = goal_spec(study->dialect, grounds[i]).name;
            write_habit(
                study,
                (Habit){arena_format(arena, "habit-%.40s-with-%s", name, ground),
                        arena_format(arena, "%s > 0", kind_in_lua(study, "count", kind)),
                        arena_format(arena, "shared(\"%s\", \"%s\") == %s", name, ground,
                                     kind_in_lua(study, "area", kind)),
                        arena_format(
                            arena,
                            TR(study->lang,
                               "in your other levels every cell with %s also has %s, but not here"),
                            kind_in_message(study, kind), kind_in_message(study, grounds[i])),
                        habit_evidence(study, evidence->on_ground[i], evidence->levels)});
        }
    }
}

const Learner ground_habit_learner = {sizeof(Grounds), watch, conclude};
