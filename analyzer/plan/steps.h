/* What operands.c, walk.c and filter.c offer one another. Each calls only those after it. */
#ifndef PLAN_STEPS_H
#define PLAN_STEPS_H

#include "plan/plan.h"

/* Adds every level in the folder and below it. */
void plan_walk_folder(Plan *plan, const char *path);

/* These two set the reason when they return false. */
bool plan_takes_file(const Plan *plan, const Folder *folder, const char *name, SkipReason *reason);
bool plan_enters_folder(const Plan *plan, const Folder *parent, const char *name,
                        SkipReason *reason);
Input input_found_by_walk(const char *path, const Folder *folder, OsKind kind);

#endif
