/* Every file that a command will write passes here first, so that none replaces an input or another
 * output. Files are compared by identity, which sees through every kind of link. */
#ifndef PLAN_GUARD_H
#define PLAN_GUARD_H

#include "plan/plan.h"

typedef enum { TARGET_REPORT, TARGET_BASELINE, TARGET_FIXED_LEVEL } TargetKind;

/* Returns why the file must not be written, as a translated sentence with the path in it, or NULL.
 * Any thread may ask about a TARGET_FIXED_LEVEL. */
const char *guard_objection(const Plan *plan, Arena *arena, const char *path, TargetKind kind);
/* Gives up on the arena if there is an objection. Otherwise the plan notes the file as a target,
 * and does not check it. */
void guard_target(Plan *plan, const char *path, TargetKind kind);

#endif
