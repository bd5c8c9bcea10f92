/* Decides by their names which files a walk takes, and which folders it enters. */
#include "plan/steps.h"

#include "base/path.h"

bool has_level_extension(const char *name) {
    const Slice extension = slice_of(path_extension(name));
    return slice_is(extension, ".txt") || slice_is(extension, ".lvl") ||
           slice_is(extension, ".level");
}

/* A pattern that cannot finish ends the run, since either answer could skip a level. */
static bool matches(const Patterns *patterns, Arena *arena, Matcher *matcher, Lang lang,
                    const char *path) {
    matcher_restart(matcher);
    const bool found = patterns_match(patterns, arena, matcher, path);
    require_patterns_finished(matcher, arena, lang);
    return found;
}

/* `include` takes the place of the usual extensions, and `exclude` wins over both. */
bool folder_takes_file(const Folder *folder, Arena *arena, Matcher *matcher, const char *name,
                       SkipReason *reason) {
    const Settings *settings = folder->settings;
    const bool by_pattern = settings->include.count > 0;
    *reason = SKIPPED_NAME;
    /* macOS leaves ._ files beside the real ones on shared drives and in zips. */
    if (slice_starts(slice_of(name), "._"))
        return false;
    if (!by_pattern && !folder->plan->takes_every_file && !has_level_extension(name))
        return false;
    if (!by_pattern && settings->exclude.count == 0)
        return true;

    const char *path = path_join(arena, folder->from_settings, name);
    *reason = SKIPPED_NOT_INCLUDED;
    if (by_pattern && (strcmp(name, SETTINGS_FILE) == 0 ||
                       !matches(&settings->include, arena, matcher, settings->lang, path)))
        return false;
    *reason = SKIPPED_EXCLUDED;
    return !matches(&settings->exclude, arena, matcher, settings->lang, path);
}

bool plan_takes_file(const Plan *plan, const Folder *folder, const char *name, SkipReason *reason) {
    return folder_takes_file(folder, plan->arena, plan->matcher, name, reason);
}

/* A folder is entered unless `exclude` matches whatever may lie in it. */
bool plan_enters_folder(const Plan *plan, const Folder *parent, const char *name,
                        SkipReason *reason) {
    *reason = SKIPPED_HIDDEN;
    if (name[0] == '.')
        return false;
    *reason = SKIPPED_EXCLUDED;
    FOR_EACH (const Pattern *const, pattern, parent->settings->exclude) {
        matcher_restart(plan->matcher);
        const char *path =
            arena_format(plan->arena, "%s/", path_join(plan->arena, parent->from_settings, name));
        if (pattern_match_any_ending(*pattern, plan->matcher, plan->arena,
                                     pattern_subject(*pattern, plan->arena, path)))
            return false;
    }
    return true;
}

const char *describe_skipped(const Plan *plan, const Skipped *skipped) {
    static const char *const reasons[] = {
        [SKIPPED_NAME] = N_("its name is not that of a level"),
        [SKIPPED_NOT_INCLUDED] = N_("`include` does not match it"),
        [SKIPPED_EXCLUDED] = N_("`exclude` matches it"),
        [SKIPPED_HIDDEN] = N_("it is a hidden folder"),
        [SKIPPED_LINKED_FOLDER] = N_("it is a link to a folder; name it to have it checked")};
    const char *absolute = path_join(plan->arena, skipped->folder->absolute, skipped->name);
    return arena_format(plan->arena, TR(plan->lang, "skipped %s: %s"), plan_shown(plan, absolute),
                        translate(plan->lang, reasons[skipped->reason]));
}

Input input_found_by_walk(const char *path, const Folder *folder, OsKind kind) {
    return (Input){.path = path,
                   .folder = folder,
                   .listed = (uint8_t)kind,
                   .must_be_level = folder->settings->include.count > 0};
}

static bool lies_in_hidden_folder(const char *folder) {
    Slice rest = slice_of(folder);
    for (Slice part; slice_split(&rest, '/', &part);)
        if (slice_starts(part, ".") && !slice_is(part, ".."))
            return true;
    return false;
}

/* A file that a hook names is skipped if a walk would never have reached it. */
bool plan_would_take(Plan *plan, const char *path, Input *input) {
    const Folder *folder = plan_folder_of(plan, path);
    *input = input_found_by_walk(path, folder, OS_UNKNOWN);
    const bool outside = !folder->repository && slice_starts(slice_of(folder->from_anchor), "..");
    SkipReason reason = SKIPPED_HIDDEN;
    if ((outside || !lies_in_hidden_folder(folder->from_anchor)) &&
        plan_takes_file(plan, folder, path_name(path), &reason))
        return true;
    PUSH(plan->arena, plan->skipped, (Skipped){folder, path_name(path), reason, false});
    return false;
}
