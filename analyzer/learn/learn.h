/* `levellint init`: learns a studio's dialect from its levels. */
#ifndef LEARN_LEARN_H
#define LEARN_LEARN_H

#include "plan/plan.h"
#include "run/progress.h"

/* Writes a levellint.yaml for the plan's files. Returns what it had to leave open. */
Strings learn_settings(Plan *plan, size_t jobs, Progress *progress, Buffer *out);

#endif
