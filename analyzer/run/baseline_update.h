/* Writes a run's findings into its baselines. */
#ifndef RUN_BASELINE_UPDATE_H
#define RUN_BASELINE_UPDATE_H

#include "run/run.h"

/* Opens the stream that writes one baseline, which the run must then fill. */
Stream *open_baseline_update(Run *run, const Baseline *baseline, const Admission *admission);
/* Puts the files in place, and appends to `messages` what was written and which reasons went. */
void close_baseline_updates(Run *run, Buffer *messages);

#endif
