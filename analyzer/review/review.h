/* Writes what changed in pairs of levels, for `levellint diff`. */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "review/pairing.h"
#include "run/progress.h"

typedef struct {
    Arena *arena;
    Lang lang;
    Comparisons comparisons;
    Severity level;
    bool markdown, color;
    size_t jobs;
    Progress *progress;

    size_t changed, renumbered, problems;
    size_t bytes_written, left_out;
    OsError error;
} Review;

/* Writes to standard output, and sets the counts. */
void review_changes(Review *review);

#endif
