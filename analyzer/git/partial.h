/* Plans for --staged and --since. Each walks all that a fresh checkout of the result would hold, as
 * a full check does, and then keeps only the files whose findings the change can have altered. */
#ifndef GIT_PARTIAL_H
#define GIT_PARTIAL_H

#include "git/repositories.h"
#include "plan/plan.h"

/* Plans for what is staged if `since` is NULL. `scopes` are paths that narrow the walk, if any.
 * Returns true if the change leaves no level at all, which a full check would refuse. */
bool plan_git_changes(Plan *plan, Repositories *repositories, const char *since,
                      const Strings *scopes);
/* Plans for every file that Git tracks or could add. */
void plan_git_files(Plan *plan, Repositories *repositories, Git *git);

#endif
