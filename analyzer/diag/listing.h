/* Chooses which of a file's findings a report lists. */
#ifndef DIAG_LISTING_H
#define DIAG_LISTING_H

#include "diag/sink.h"

typedef struct {
    Severity lowest;
    bool with_known; /* An audit also lists the findings that the baseline knows. */
    Lang lang;
} ListingRules;

/* Keeps the order, and at most MOST_FINDINGS_OF_A_RULE of each rule. New and grave findings are
 * kept first, so that the cap never hides a failure. A rule's last says how many are left out. */
Findings findings_to_list(Arena *arena, const Findings *all, ListingRules rules);

#endif
