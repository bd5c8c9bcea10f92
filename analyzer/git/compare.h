/* Pairs the levels of the working tree with their versions in an earlier commit, for `diff`. */
#ifndef GIT_COMPARE_H
#define GIT_COMPARE_H

#include "git/repositories.h"
#include "plan/plan.h"

typedef struct {
    const Input *before, *after; /* One of them may be NULL. */
    bool renamed;
} Comparison;

typedef VECTOR(Comparison) Comparisons;

/* Compares with the merge base of HEAD and the revision. `scopes` are paths that narrow it. */
Comparisons compare_with_revision(Plan *plan, Repositories *repositories, const char *revision,
                                  const Strings *scopes);

#endif
