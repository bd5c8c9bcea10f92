/* Decides which files a change can have given other findings. When in doubt, that is all of them.
 */
#ifndef GIT_AFFECTED_H
#define GIT_AFFECTED_H

#include "git/checkout.h"
#include "plan/plan.h"

/* Drops the plan's other inputs. Returns true if the change concerns them all. */
bool keep_affected_inputs(Plan *plan, const Checkout *checkout, const GitChanges *changes);
/* Returns true if levels that a walk took before the change may be gone or hidden after it. */
bool change_may_remove_levels(Plan *plan, const Checkout *checkout, const GitChanges *changes);

#endif
