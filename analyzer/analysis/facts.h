/* What is known of a level that has faults. Rules keep silent about what could not be read, so the
 * absence of a finding proves nothing unless all that its rule needs is known. */
#ifndef ANALYSIS_FACTS_H
#define ANALYSIS_FACTS_H

#include "level/level.h"

enum {
    FACT_TAGS = 1 << 0,     /* Every section has both of its tags, and there is a board. */
    FACT_SECTIONS = 1 << 1, /* No section is unreadable, and none stands twice. */
    FACT_SHAPES = 1 << 2,   /* Besides, every grid has the size that [config] gives. */
    FACT_COLORS = 1 << 3,
    FACT_LIMITS = 1 << 4,
    FACT_GOALS = 1 << 5,             /* Every goal was weighed against the board. */
    FACT_COLLECTIBLES_EXIT = 1 << 6, /* No goal fails for lack of a way to an exit. */
    FACT_PIECES_APART = 1 << 7,      /* No two large pieces overlap. */
    FACT_PIECES_FIT = 1 << 8,        /* No large piece has any fault. */
};

typedef struct {
    uint32_t facts;
    uint64_t whole_sections; /* A section is whole if it is absent, or was read without an error. */
} Knowledge;

Knowledge level_knowledge(const Level *level);

#endif
