/* Keeps a command from writing over a level, settings or a baseline, under any name or through any
 * link. */
#include "plan/guard.h"

#include "base/path.h"
#include "plan/detection.h"

/* This also works for a file that does not exist yet. */
static const char *real_path(const Plan *plan, Arena *arena, const char *path) {
    const char *absolute = path_absolute(arena, plan->current_folder, path);
    const char *real = os_real_path(arena, path);
    if (real)
        return real;
    const char *parent = path_parent(arena, absolute);
    const char *real_parent = parent ? os_real_path(arena, parent) : NULL;
    return real_parent ? path_join(arena, real_parent, path_name(absolute)) : absolute;
}

static bool is_same_place(const Plan *plan, Arena *arena, const char *a, const char *b) {
    return os_same_file(a, b) || strcmp(real_path(plan, arena, a), real_path(plan, arena, b)) == 0;
}

static bool is_baseline(const Plan *plan, Arena *arena, const char *path) {
    FOR_EACH (Baseline *const, baseline, plan->baselines)
        if (is_same_place(plan, arena, (*baseline)->path, path))
            return true;
    FOR_EACH (const Settings *const, settings, plan->settings)
        if ((*settings)->baseline && is_same_place(plan, arena, (*settings)->baseline, path))
            return true;
    return false;
}

static bool is_source(const Plan *plan, const char *path) {
    FOR_EACH (const char *const, source, plan->sources)
        if (os_same_file(*source, path))
            return true;
    return slice_is(slice_of(path_name(path)), SETTINGS_FILE);
}

/* The file is judged as a walk would judge it, in a plan of its own, since its folder's settings
 * must not join the run. An empty one in a folder of levels may be last time's clean report. */
static bool holds_level(const Plan *plan, Arena *arena, const char *path) {
    Buffer *bytes = arena_buffer(arena);
    const OsError error = os_read_file(path, OS_UNKNOWN, MAX_FILE_SIZE + 1, bytes);
    if (error)
        fail_to_read(arena, plan->lang, path, error);
    Plan *side = NEW(arena, Plan);
    *side = (Plan){.arena = arena,
                   .lang = plan->lang,
                   .choices = plan->choices,
                   .config = plan->config,
                   .isolated = plan->isolated,
                   .ignores_baseline = true,
                   .history = plan->history};
    plan_begin(side);
    Input input;
    const bool taken = plan_would_take(side, path, &input);
    if (input_seems_damaged_level(arena, &input, buffer_slice(bytes)))
        return true;
    Level level;
    level_read(&level, arena, &input.folder->settings->dialect, side->matcher, buffer_slice(bytes));
    const Refusal refusal = level.tree.refusal;
    if (refusal == NOT_REFUSED || refusal == REFUSED_CONFLICT)
        return true;
    return taken && refusal != REFUSED_EMPTY && refusal != REFUSED_TOO_LARGE &&
           !input_is_other_text(&input, &level, buffer_slice(bytes));
}

/* Only a link, or a file of the same name, can be the target. That spares a look at every input. */
static bool leads_to(const Input *input, const char *path, const char *real) {
    const char *name = path_name(input->path);
    const bool may_be = input->listed == OS_LINK || strcmp(name, path_name(path)) == 0 ||
                        strcmp(name, path_name(real)) == 0;
    return may_be && os_same_file(input->path, path);
}

/* A file that the user named as a level is one, whatever it holds. */
static bool is_level(const Plan *plan, Arena *arena, const char *path) {
    OsIdentity identity;
    if (!os_identify(path, &identity))
        return false;
    const char *real = real_path(plan, arena, path);
    FOR_EACH (const Input, input, plan->inputs) {
        if (!leads_to(input, path, real))
            continue;
        const bool was_named = input->must_be_level && input->folder->settings->include.count == 0;
        if (was_named || (input->listed == OS_LINK && holds_level(plan, arena, input->path)))
            return true;
    }
    return holds_level(plan, arena, path) || (os_is_link(path) && holds_level(plan, arena, real));
}

/* A device such as /dev/null may take any number of reports. */
static bool is_target(const Plan *plan, Arena *arena, const char *path) {
    OsKind kind = OS_FILE;
    os_kind(path, &kind);
    FOR_EACH (const char *const, target, plan->targets)
        if (kind == OS_FILE && is_same_place(plan, arena, *target, path))
            return true;
    return false;
}

static const char *find_objection(const Plan *plan, Arena *arena, const char *path,
                                  TargetKind kind) {
    const char *const holds_settings =
        N_("%s holds settings or a baseline, and will not be overwritten");
    if (kind == TARGET_FIXED_LEVEL)
        return is_source(plan, path) ? holds_settings : NULL;
    if (is_target(plan, arena, path))
        return N_("two reports cannot both go to %s");
    if (kind == TARGET_REPORT && (is_baseline(plan, arena, path) || is_source(plan, path)))
        return holds_settings;
    FOR_EACH (const Settings *const, settings, plan->settings)
        if ((*settings)->path && os_same_file((*settings)->path, path))
            return holds_settings;
    if (is_level(plan, arena, path))
        return N_("%s is a level, and will not be overwritten with a report");
    return NULL;
}

const char *guard_objection(const Plan *plan, Arena *arena, const char *path, TargetKind kind) {
    const char *objection = find_objection(plan, arena, path, kind);
    if (!objection)
        return NULL;
    return arena_format(arena, translate(plan->lang, objection), text_visible(arena, path));
}

void guard_target(Plan *plan, const char *path, TargetKind kind) {
    const char *objection = guard_objection(plan, plan->arena, path, kind);
    if (objection)
        give_up(plan->arena, "%s", objection);
    PUSH(plan->arena, plan->targets, path);
    OsIdentity identity;
    if (!os_identify(path, &identity))
        return;
    const char *real = real_path(plan, plan->arena, path);
    /* Last time's report may lie among the levels, and must not be checked as one. */
    size_t kept = 0;
    FOR_EACH (const Input, input, plan->inputs)
        if (!leads_to(input, path, real))
            plan->inputs.items[kept++] = *input;
    plan->inputs.count = kept;
}
