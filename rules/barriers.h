/* Says what cuts a set of cells off from the rest of the board. */
#ifndef RULES_BARRIERS_H
#define RULES_BARRIERS_H

#include "rules/rule.h"

typedef struct {
    const Entry *bar; /* This is the first such bar, or NULL. */
    int32_t bars;
    bool holes;
} Barriers;

/* The bars between the cells and others, and whether holes lie beside them, going up (+1) or down
 * (-1). */
Barriers barriers_around(const Screen *screen, const CellSet *cells, int32_t step);
void label_barriers(Check *check, const Barriers *barriers);

#endif
