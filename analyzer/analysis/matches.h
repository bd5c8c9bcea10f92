/* Where matches can be made, and what they can reach. */
#ifndef ANALYSIS_MATCHES_H
#define ANALYSIS_MATCHES_H

#include "level/screen.h"

/* The cells that lie in a line of three, or a 2x2 square, of the set. */
CellSet cells_in_matches(const CellSet *set);
/* The fixed blockers beside which no match can be made, even after all that can be cleared is. */
CellSet blockers_out_of_reach(const Screen *screen, const Dialect *dialect);

#endif
