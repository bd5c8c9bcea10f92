/* Works out what follows from a level that has been read. */
#ifndef ANALYSIS_ANALYZE_H
#define ANALYSIS_ANALYZE_H

#include "level/level.h"

/* Fills in each screen's flow, the goals' verdicts and the level's traits. Rules need all three. */
void level_analyze(Level *level);

/* This is one of its steps. */
void goals_judge(Level *level);

#endif
