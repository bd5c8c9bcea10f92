/* What the levels show about each name of a goal that is not understood. */
#ifndef LEARN_GOAL_NAMES_H
#define LEARN_GOAL_NAMES_H

#include "learn/study.h"

typedef struct {
    Seen seen;
    size_t judged; /* So many levels with this goal have a count and boards without errors. */
    /* For each kind, these count the levels with this goal that have the mechanic, that have enough
     * of it, and that have exactly the goal's count of it. */
    uint32_t present[MAX_GOAL_KINDS], enough[MAX_GOAL_KINDS], exact[MAX_GOAL_KINDS];
    uint32_t by_colors[MAX_COLORS + 1]; /* This counts them by their number of colours. */
    bool is_built_in;                   /* It is one of color0 to color5. */

    int32_t kind;
    int64_t score; /* It is 0 unless the name is mapped to `kind`. */
} GoalName;

/* Maps a numbered family of names, such as 0-5 or gem1-gem6, to the colours. */
void map_color_names(const Tally *names);

#endif
