/* What the files of a plan looked like at one moment. Comparing snapshots needs nothing but folder
 * listings, so it works on any system and on network drives. */
#ifndef WATCH_SNAPSHOT_H
#define WATCH_SNAPSHOT_H

#include "plan/plan.h"

typedef struct {
    uint64_t all;      /* It changes with any file in the plan's folders, or behind its settings. */
    uint64_t settings; /* It changes with the files that settings and baselines come from. */
    HashTable stamps;
} Snapshot;

/* Only a snapshot that is taken `with_files` can tell of a single file. */
Snapshot snapshot_take(Arena *arena, const Plan *plan, bool with_files);
/* Returns 0 for a file that was not there. */
size_t snapshot_stamp(const Snapshot *snapshot, const Input *input);

#endif
