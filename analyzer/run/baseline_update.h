/* Writes a run's findings into its baselines. */
#ifndef RUN_BASELINE_UPDATE_H
#define RUN_BASELINE_UPDATE_H

#include "run/run.h"

/* Opens a stream for each of the plan's baselines, which the run must then fill. */
void open_baseline_updates(Run *run, const Admission *admission);
/* Puts the files in place, and appends to `messages` what was written and which reasons went. */
void close_baseline_updates(Run *run, Buffer *messages);

#endif
