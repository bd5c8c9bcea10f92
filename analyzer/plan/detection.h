/* Tells a damaged level from other text. Neither reads as a level, so the difference lies in what
 * is left of it, in the files beside it and in its past. docs/gating.md states the rules. */
#ifndef PLAN_DETECTION_H
#define PLAN_DETECTION_H

#include "plan/plan.h"

/* What has been found out about each folder's levels. Threads share it. */
struct FolderFacts *folder_facts_new(Arena *arena);

/* Returns true if the file is no level and never was one, so that a run skips it. */
bool input_is_other_text(const Input *input, const Level *level, Slice bytes);
/* Returns true if there is a sign that these bytes, which do not read as a level, should be one.
 * Merely lying in a folder of levels is not such a sign. */
bool input_seems_damaged_level(Arena *arena, const Input *input, Slice bytes);

bool bytes_read_as_level(Arena *arena, const Dialect *dialect, Slice bytes);
bool input_reads_as_level(const Input *input, Arena *arena, OsReader *reader);
/* Names that differ only in their numbers, case and punctuation have one shape. */
uint64_t name_shape(const char *name);

/* Returns true for the few lines that Git LFS leaves in place of a file that it has not fetched. */
bool is_lfs_pointer(Slice bytes);

#endif
