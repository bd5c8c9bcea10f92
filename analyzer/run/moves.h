/* Finds out where the levels of a baseline's rows lie now. This reads and checks every level, so a
 * run does it at most once, and only when a finding's row depends on the answer. */
#ifndef RUN_MOVES_H
#define RUN_MOVES_H

#include "plan/plan.h"

/* Covers each of the plan's baselines, and `previous` unless that is NULL. */
void find_moves(Plan *plan, Baseline *previous, size_t jobs);
/* Returns true if nothing lies at the path, and Git has not merely left it out of the checkout. */
bool row_file_is_gone(const Plan *plan, const Baseline *baseline, const BaselineRow *row);

#endif
