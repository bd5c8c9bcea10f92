/* Plans a run over what Git says has changed. `scopes` are paths that narrow it, if any. */
#ifndef GIT_CHANGES_H
#define GIT_CHANGES_H

#include "git/git.h"
#include "plan/plan.h"

/* What is staged, with the staged settings and baseline, if `since` is NULL. */
void plan_git_changes(Plan *plan, const char *since, const Strings *scopes);
/* Every file that Git tracks or could add. */
void plan_git_files(Plan *plan, Git *git);

typedef struct {
    const Input *before, *after; /* one may be NULL */
    bool renamed;
} Comparison;

typedef VECTOR(Comparison) Comparisons;

/* The working tree against its merge base with the revision. */
Comparisons compare_with_revision(Plan *plan, const char *revision, const Strings *scopes);

#endif
