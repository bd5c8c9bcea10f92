/* Narrows a plan of the whole checkout to the files whose findings a change may have altered. In
 * any doubt a file is kept, since the check of a change must fail whenever the full one would. */
#include "git/affected.h"

#include "base/path.h"
#include "level/canon.h"
#include "plan/detection.h"

typedef struct {
    Plan *plan;
    const Checkout *checkout;
    bool *kept; /* Each input has its own. */
    OsReader *reader;
} Narrowing;

static bool is_link_or_submodule(const GitEntry *entry) {
    return entry->kind == GIT_LINK || entry->kind == GIT_SUBMODULE;
}

static bool is_settings(const GitChange *change) {
    return strcmp(path_name(change->after.path), SETTINGS_FILE) == 0;
}

/* A path that leads nowhere counts as changed, since the change may have deleted its target. */
static bool has_changed(const Checkout *checkout, Arena *arena, const char *absolute) {
    const CheckoutEntry *entry = NULL;
    return checkout_locate(checkout, arena, absolute, &entry, &absolute) != 0 ||
           (entry && entry->changed);
}

static bool any_source_changed(const Plan *plan, const Checkout *checkout, bool with_own_settings) {
    FOR_EACH (const char *const, included, plan->included)
        if (has_changed(checkout, plan->arena, *included))
            return true;
    FOR_EACH (const char *const, source, plan->sources) {
        /* A plain levellint.yaml concerns only the folder that it lies in. */
        const bool is_own = !plan->config && strcmp(path_name(*source), SETTINGS_FILE) == 0 &&
                            !store_is_link(plan->store, plan->arena, *source);
        if ((with_own_settings || !is_own) && has_changed(checkout, plan->arena, *source))
            return true;
    }
    return false;
}

/* Most changes cannot leave the repository without a level, and then nobody needs to look for
 * one. */
bool change_may_remove_levels(Plan *plan, const Checkout *checkout, const GitChanges *changes) {
    FOR_EACH (const GitChange, change, *changes) {
        if (is_link_or_submodule(&change->before) ||
            (is_settings(change) && !plan->isolated && !plan->config))
            return true;
        Input input;
        if (change->after.kind == GIT_NOTHING &&
            plan_would_take(plan, path_join(plan->arena, checkout->git->root, change->before.path),
                            &input))
            return true;
    }
    return any_source_changed(plan, checkout, true);
}

static bool concerns_everything(const Plan *plan, const Checkout *checkout,
                                const GitChanges *changes) {
    FOR_EACH (const GitChange, change, *changes) {
        /* Attributes choose the filters, and so the content, of files that have not changed. */
        if (is_link_or_submodule(&change->before) || is_link_or_submodule(&change->after) ||
            strcmp(path_name(change->after.path), ".gitattributes") == 0)
            return true;
        /* Levels of several folders may share a baseline, and take over one another's rows. */
        if (plan->baselines.count > 0 && is_settings(change))
            return true;
    }
    /* Where levels are compared, a change to one can bring a finding to any other. */
    return (changes->count > 0 && plan_compares_levels(plan)) ||
           any_source_changed(plan, checkout, false);
}

static void keep_levels_under_changed_settings(const Narrowing *narrowing,
                                               const GitChanges *changes) {
    const Plan *plan = narrowing->plan;
    FOR_EACH (const GitChange, change, *changes) {
        if (!is_settings(change) || plan->isolated || plan->config)
            continue;
        const char *folder =
            path_parent(plan->arena,
                        path_join(plan->arena, narrowing->checkout->git->root, change->after.path));
        for (size_t i = 0; i < plan->inputs.count; i++)
            narrowing->kept[i] |= path_is_within(folder, plan->inputs.items[i].folder->absolute);
    }
}

/* A level that has rows, or the board of some row, may gain or lose them to any other level. */
static bool touches_baseline(const Narrowing *narrowing, const Input *input,
                             const HashTable *boards) {
    Plan *plan = narrowing->plan;
    const Baseline *baseline = input->folder->baseline;
    if (!baseline || baseline->rows.count == 0)
        return false;
    if (baseline_rows_of_path(
            baseline,
            baseline_path_hash(plan->arena, input_path_from(plan->arena, input, baseline->folder))))
        return true;
    Slice bytes;
    if (input_read(input, plan->arena, narrowing->reader, &bytes) != 0)
        return false;
    Level level;
    matcher_restart(plan->matcher);
    level_read(&level, plan->arena, &input->folder->settings->dialect, plan->matcher, bytes);
    return table_get(boards, level_board_hash(&level)) != 0;
}

static bool any_kept_touches_baseline(const Narrowing *narrowing) {
    /* With more, looking at each would take about as long as checking everything. */
    enum { MOST_LOOKED_AT = 200 };
    const Plan *plan = narrowing->plan;
    HashTable boards = {0};
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        FOR_EACH (const BaselineRow, row, (*baseline)->rows)
            *table_slot(plan->arena, &boards, row->board) = 1;
    size_t looked_at = 0;
    for (size_t i = 0; i < plan->inputs.count && boards.count > 0; i++)
        if (narrowing->kept[i] && (++looked_at > MOST_LOOKED_AT ||
                                   touches_baseline(narrowing, &plan->inputs.items[i], &boards)))
            return true;
    return false;
}

/* A folder is one group, and each shape of name in it is another. */
enum { GROUPS_A_FILE = 2 };
typedef enum { UNTOUCHED, TOUCHED, HAD_A_LEVEL } GroupState;

static void groups_of(const Input *input, uint64_t groups[GROUPS_A_FILE]) {
    groups[0] = hash_mix((uintptr_t)input->folder, 0);
    groups[1] = hash_mix((uintptr_t)input->folder, name_shape(path_name(input->path)));
}

static bool is_in_touched_group(const HashTable *states, const Input *input) {
    uint64_t groups[GROUPS_A_FILE];
    groups_of(input, groups);
    return table_get(states, groups[0]) == TOUCHED || table_get(states, groups[1]) == TOUCHED;
}

/* Moves the input's groups from one state to another, and returns how many it moved. */
static size_t set_groups(Arena *arena, HashTable *states, const Input *input, GroupState from,
                         GroupState to) {
    uint64_t groups[GROUPS_A_FILE];
    groups_of(input, groups);
    size_t count = 0;
    for (size_t i = 0; i < GROUPS_A_FILE; i++) {
        size_t *state = table_slot(arena, states, groups[i]);
        if (*state == from) {
            *state = to;
            count++;
        }
    }
    return count;
}

/* The first level of a group turns the other text in it into damaged levels. So unless a group had
 * a level that is unchanged, all of its files are kept. */
static void keep_groups_of_first_levels(const Narrowing *narrowing) {
    const Plan *plan = narrowing->plan;
    const Inputs *inputs = &plan->inputs;
    HashTable states = {0};
    size_t touched = 0;
    for (size_t i = 0; i < inputs->count; i++)
        if (narrowing->kept[i])
            touched += set_groups(plan->arena, &states, &inputs->items[i], UNTOUCHED, TOUCHED);
    for (size_t i = 0; i < inputs->count && touched > 0; i++)
        if (!narrowing->kept[i] && is_in_touched_group(&states, &inputs->items[i]) &&
            input_reads_as_level(&inputs->items[i], plan->arena, narrowing->reader))
            touched -= set_groups(plan->arena, &states, &inputs->items[i], TOUCHED, HAD_A_LEVEL);
    for (size_t i = 0; i < inputs->count && touched > 0; i++)
        if (!inputs->items[i].must_be_level)
            narrowing->kept[i] |= is_in_touched_group(&states, &inputs->items[i]);
}

/* Returns true if all inputs were kept. */
bool keep_affected_inputs(Plan *plan, const Checkout *checkout, const GitChanges *changes) {
    if (concerns_everything(plan, checkout, changes))
        return true;
    Inputs *inputs = &plan->inputs;
    const Narrowing narrowing = {plan, checkout, NEW_ARRAY(plan->arena, bool, inputs->count),
                                 arena_reader(plan->arena)};
    for (size_t i = 0; i < inputs->count; i++)
        narrowing.kept[i] =
            has_changed(checkout, plan->arena, input_absolute(plan->arena, &inputs->items[i]));
    keep_levels_under_changed_settings(&narrowing, changes);
    if (any_kept_touches_baseline(&narrowing))
        return true;
    keep_groups_of_first_levels(&narrowing);

    const size_t all = inputs->count;
    inputs->count = 0;
    for (size_t i = 0; i < all; i++)
        if (narrowing.kept[i])
            inputs->items[inputs->count++] = inputs->items[i];
    return inputs->count == all;
}
