/* Lets other threads read levels as soon as they are listed, while the walk lists more, sorts them
 * and goes on. The threads cannot check the files yet: a mistake in some later folder's settings
 * must end the run before anything is printed, and baselines need the whole plan.
 *
 * Nothing depends on how far they get. What they have not read, or could not, is read later. */
#ifndef PLAN_EARLY_READING_H
#define PLAN_EARLY_READING_H

#include "plan/plan.h"

/* Calls `add_paths`, which adds paths to the plan, with up to `jobs` threads in all; 0 means one
 * for each core. Afterwards, the inputs that were read have their content. */
void plan_while_reading(Plan *plan, size_t jobs, void (*add_paths)(void *context), void *context);

/* ---- For the walk ---- */

typedef struct {
    const char *path, *absolute;
    OsEntries entries;
    VECTOR(const struct EarlyBatch *) batches; /* These hold the entries that were offered. */
} Listing;

/* Fills in the entries. Those of a large folder are offered to the threads as they come. */
OsError listing_read(Listing *listing, Plan *plan);
/* Offers the remaining entries. The walk calls this once it knows the folder's settings. */
void listing_offer(Listing *listing, Plan *plan, const Folder *folder);
/* Returns where a thread would put the entry's content, or NULL if none will. */
const Slice *listing_content(const Listing *listing, size_t index);

#endif
