/* A habit is a relation that nearly all of a studio's levels keep. `init` writes each as a house
 * rule that only warns, since an exception may be meant. */
#include "learn/habits.h"

enum { FEWEST_LEVELS = 30, HABIT_PERCENT = 97 };

bool is_habit(size_t holding, size_t levels) {
    return levels >= FEWEST_LEVELS && at_least_percent(holding, levels, HABIT_PERCENT);
}

const char *habit_evidence(const Study *study, size_t holding, size_t levels) {
    return arena_format(study->arena, TR(study->lang, "holds in %zu of %zu levels"), holding,
                        levels);
}

void write_habit(const Study *study, Habit habit) {
    if (study->habits->size == 0)
        buffer_text(study->habits, "house-rules:\n");
    buffer_format(
        study->habits,
        "  %s:  # %s\n    when: %s\n    expect: %s\n    message: %s\n    severity: warning\n",
        habit.name, habit.evidence, yaml_quoted(study->arena, habit.when),
        yaml_quoted(study->arena, habit.expect), yaml_quoted(study->arena, habit.message));
}

const ViewName *name_of_kind(const Study *study, const View *view, const char *group,
                             int32_t kind) {
    return view_find(view, slice_of(arena_format(study->arena, "%s.%s", group,
                                                 goal_spec(study->dialect, kind).name)));
}

/* A studio's section may have a name that Lua cannot take after a dot. */
const char *kind_in_lua(const Study *study, const char *group, int32_t kind) {
    return arena_format(study->arena, kind < GOAL_BUILT_INS ? "%s.%s" : "%s[\"%s\"]", group,
                        goal_spec(study->dialect, kind).name);
}

/* A title may be the user's text, in which a brace would start a value. */
const char *kind_in_message(const Study *study, int32_t kind) {
    const GoalSpec spec = goal_spec(study->dialect, kind);
    return strpbrk(spec.title, "{}") ? spec.name : translate(study->lang, spec.title);
}
