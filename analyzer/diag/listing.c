/* Chooses the findings that a report lists. A rule may have only so many in one file, and new and
 * grave ones get the places first. */
#include "diag/listing.h"

#include <stdlib.h>

/* Groups findings by rule, and puts those of one rule in the order in which they deserve a place.
 */
static int by_rule_and_priority(const void *left, const void *right) {
    const Finding *a = *(Finding *const *)left;
    const Finding *b = *(Finding *const *)right;
    const int order = strcmp(a->rule, b->rule);
    if (order != 0)
        return order;
    if (a->known != b->known)
        return a->known ? 1 : -1;
    if (a->severity != b->severity)
        return a->severity < b->severity ? 1 : -1;
    return (a->order > b->order) - (a->order < b->order);
}

/* The findings are those of one rule, by priority. One that is left out gets SEVERITY_OFF. */
static void cap_rule(Arena *arena, Lang lang, Finding *const *findings, size_t count) {
    size_t left_out = 0;
    Finding *last_in_file = findings[0];
    for (size_t i = 0; i < count; i++) {
        left_out += findings[i]->unlisted;
        if (i < MOST_FINDINGS_OF_A_RULE) {
            last_in_file = MAX(last_in_file, findings[i]);
        } else {
            findings[i]->severity = SEVERITY_OFF;
            left_out++;
        }
    }
    if (left_out > 0)
        last_in_file->message =
            arena_format(arena, TR(lang, "%s (and %zu more of this rule, not listed)"),
                         last_in_file->message, left_out);
}

/* Pointers are sorted, and not the findings, so that the list stays in the order of the file. */
static void cap_each_rule(Arena *arena, Lang lang, Findings *listed) {
    Finding **sorted = NEW_ARRAY(arena, Finding *, listed->count);
    for (size_t i = 0; i < listed->count; i++)
        sorted[i] = &listed->items[i];
    qsort(sorted, listed->count, sizeof *sorted, by_rule_and_priority);
    for (size_t first = 0, end = 0; first < listed->count; first = end) {
        while (end < listed->count && strcmp(sorted[end]->rule, sorted[first]->rule) == 0)
            end++;
        cap_rule(arena, lang, sorted + first, end - first);
    }
    size_t kept = 0;
    FOR_EACH (const Finding, finding, *listed)
        if (finding->severity != SEVERITY_OFF)
            listed->items[kept++] = *finding;
    listed->count = kept;
}

Findings findings_to_list(Arena *arena, const Findings *all, ListingRules rules) {
    Findings listed = {0};
    if (all->count == 0)
        return listed;
    RESERVE(arena, listed, all->count);
    FOR_EACH (const Finding, finding, *all)
        if (finding->severity >= rules.lowest && (rules.with_known || !finding->known))
            listed.items[listed.count++] = *finding;
    if (listed.count >= MOST_FINDINGS_OF_A_RULE)
        cap_each_rule(arena, rules.lang, &listed);
    return listed;
}
