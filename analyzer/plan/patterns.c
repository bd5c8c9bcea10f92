/* Reviews the settings' path patterns after a walk. One that matches nothing turns a part of the
 * check off without a sound, most often because it was typed as a glob. */
#include "plan/plan.h"

#include "base/path.h"
#include "rules/house.h"
#include "settings/glob.h"

#include <stdio.h>

typedef struct {
    Plan *plan;
    const Settings *settings;
} Review;

static bool matches_path(const Review *review, const Pattern *pattern, const Folder *folder,
                         const char *name, bool is_folder) {
    const char *from_settings = folder->from_settings;
    if (folder->settings != review->settings) {
        /* The pattern also holds in a folder whose own settings extend the ones under review. */
        const char *outermost = folder->settings->outermost_folder;
        const char *ours = review->settings->folder;
        if (!outermost || !path_is_within(outermost, ours) ||
            !path_is_within(ours, folder->absolute))
            return false;
        from_settings = path_relative(review->plan->arena, ours, folder->absolute);
    }
    /* The path is built on the stack, since a pattern that matches nothing meets every file. */
    char path[LONGEST_SUBJECT];
    const int size = snprintf(path, sizeof path, "%s%s%s%s", from_settings,
                              *from_settings ? "/" : "", name, is_folder ? "/" : "");
    matcher_restart(review->plan->matcher);
    const bool found = pattern_match(pattern, review->plan->matcher, review->plan->arena,
                                     (Slice){path, MIN((size_t)size, sizeof path - 1)}, NULL);
    require_patterns_finished(review->plan->matcher, review->plan->arena, review->plan->lang);
    return found;
}

static bool matches_any_path(const Review *review, const Pattern *pattern) {
    FOR_EACH (const Input, input, review->plan->inputs)
        if (matches_path(review, pattern, input->folder, path_name(input->path), false))
            return true;
    FOR_EACH (const Skipped, skipped, review->plan->skipped)
        if (matches_path(review, pattern, skipped->folder, skipped->name, skipped->is_folder))
            return true;
    return false;
}

/* Returns the pattern that was meant, if the text would match some path as a glob. */
static const char *meant_pattern(const Review *review, const Pattern *pattern) {
    Arena *arena = review->plan->arena;
    Pattern *meant = NEW(arena, Pattern);
    meant->source = pattern_for_glob(arena, pattern->source);
    meant->owner = pattern->owner;
    if (!meant->source || pattern_compile(arena, meant, PATTERN_SEARCH) != NULL)
        return NULL;
    return matches_any_path(review, meant) ? text_visible(arena, meant->source) : NULL;
}

/* An `exclude` that matches nothing only has more checked, so it never fails the run. */
static void review_patterns(const Review *review, const Patterns *patterns, bool hides_faults) {
    Plan *plan = review->plan;
    FOR_EACH (const Pattern *const, pattern, *patterns) {
        if ((*pattern)->inherited || matches_any_path(review, *pattern))
            continue;
        const char *source = text_quote(plan->arena, slice_of((*pattern)->source));
        const char *meant = meant_pattern(review, *pattern);
        Strings *list = meant && hides_faults ? &plan->problems : &plan->warnings;
        if (meant)
            PUSH(plan->arena, *list,
                 arena_format(plan->arena,
                              TR(plan->lang, "the pattern '%s' of %s matches nothing, since it is "
                                             "read as PCRE2 and not as a glob; write '%s'"),
                              source, (*pattern)->owner, meant));
        else if (plan_has_walked(plan, review->settings->folder))
            PUSH(plan->arena, *list,
                 arena_format(plan->arena, TR(plan->lang, "the pattern '%s' of %s matches nothing"),
                              source, (*pattern)->owner));
    }
}

/* As a pattern, `_*` means any number of underscores, and every path has at least none. */
static void review_exclusion(Plan *plan, const Pattern *pattern) {
    const char *meant = pattern_for_glob(plan->arena, pattern->source);
    matcher_restart(plan->matcher);
    if (!meant || strstr(pattern->source, ".*") ||
        !pattern_match(pattern, plan->matcher, plan->arena, NO_TEXT, NULL))
        return;
    PUSH(plan->arena, plan->problems,
         arena_format(plan->arena,
                      TR(plan->lang, "the pattern '%s' of %s matches every path, since it is read "
                                     "as PCRE2 and not as a glob; write '%s'"),
                      text_quote(plan->arena, slice_of(pattern->source)), pattern->owner,
                      text_visible(plan->arena, meant)));
}

void plan_review_patterns(Plan *plan) {
    FOR_EACH (const Settings *const, settings, plan->settings) {
        const Review review = {plan, *settings};
        FOR_EACH (const Pattern *const, pattern, (*settings)->exclude)
            review_exclusion(plan, *pattern);
        review_patterns(&review, &(*settings)->include, true);
        review_patterns(&review, &(*settings)->exclude, false);
        FOR_EACH (const Override, override, (*settings)->overrides)
            review_patterns(&review, &override->paths, true);
        FOR_EACH (const Rule *const, rule, (*settings)->rules)
            if ((*rule)->house)
                review_patterns(&review, &(*rule)->house->paths, true);
    }
}
