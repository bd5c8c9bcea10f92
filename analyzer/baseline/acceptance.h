/* How grave and how large a fault was when it was accepted. The column `accepted_as` holds this as
 * the severity's initial, and then eight hexadecimal digits for each part of the finding's extent.
 */
#ifndef BASELINE_ACCEPTANCE_H
#define BASELINE_ACCEPTANCE_H

#include "diag/finding.h"

typedef struct {
    Severity severity; /* It is SEVERITY_OFF in rows of format 1, which accept any finding. */
    size_t count;
    const uint32_t *parts; /* They are sorted. */
} Acceptance;

Acceptance acceptance_of(Arena *arena, const Finding *finding);
/* A fault may become milder or smaller, but not graver, larger or different. */
bool acceptance_covers(const Acceptance *accepted, const Acceptance *now);

void acceptance_write(Buffer *out, const Acceptance *acceptance);
/* Returns false if the text is not one that acceptance_write gives. */
bool acceptance_read(Acceptance *acceptance, Arena *arena, Slice text);

#endif
