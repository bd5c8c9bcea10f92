/* Pairs the levels of the working tree with their versions in an earlier commit, for `diff`. */
#ifndef GIT_COMPARE_H
#define GIT_COMPARE_H

#include "git/repositories.h"
#include "review/pairing.h"

/* REV compares the working tree with its merge base with REV. OLD..NEW compares two commits, and
 * OLD...NEW starts from their merge base. NULL compares the index with HEAD. `scopes` are paths
 * that narrow it. */
Comparisons compare_with_revision(Plan *plan, Repositories *repositories, const char *revision,
                                  const Strings *scopes);

#endif
