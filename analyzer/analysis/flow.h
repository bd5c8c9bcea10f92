/* Reachability on bit rows. docs/analysis.md says what it proves and what it assumes. */
#ifndef ANALYSIS_FLOW_H
#define ANALYSIS_FLOW_H

#include "level/screen.h"

void flow_compute(Screen *screen, Arena *arena, const Dialect *dialect);
/* Every cell that a collectible can get to from `start`. Its way ends at an exit. */
CellSet flow_collectible_reach(const Screen *screen, CellSet start);

typedef VECTOR(CellSet) Loops;

/* Cycles of portals and falls that have no spawner, where an entrance feeds only its
 * portals. Cycles that share a cell are one. */
Loops flow_portal_loops(const Screen *screen, Arena *arena, const Dialect *dialect);

#endif
