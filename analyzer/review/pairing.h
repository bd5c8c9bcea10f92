/* Decides which old level each new one is a version of. */
#ifndef REVIEW_PAIRING_H
#define REVIEW_PAIRING_H

#include "plan/plan.h"

typedef struct {
    const Input *before, *after; /* One of them may be NULL. */
    bool renamed;
    bool renumbered; /* It has another path, and the same content. */
} Comparison;

typedef VECTOR(Comparison) Comparisons;

/* Takes pairs that were made by path, and pairs them again: first by content, then by board, and
 * only then as they were. So inserting a level does not make all the later ones look changed. */
Comparisons pair_by_content(Arena *arena, const Comparisons *by_path, size_t jobs);

#endif
