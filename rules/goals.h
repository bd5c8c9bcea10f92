/* The wording that the rules for goals and for collectibles share. */
#ifndef RULES_GOALS_H
#define RULES_GOALS_H

#include "rules/rule.h"

/* Says that the goal asks for one collectible, and the board holds only the other. */
void report_other_collectible(Check *check, Where where, const Goal *goal);

#endif
