/* What an audit has learnt about one level by comparing it with all the others. */
#ifndef RULES_CORPUS_H
#define RULES_CORPUS_H

#include "level/level.h"

typedef struct {
    /* Each names the earliest level of its kind, and is NULL if there is none before this one. */
    const char *same_as, *similar_to, *same_number_as;
    size_t copies;
    bool same_board; /* The board is that of `similar_to`, so only limits or goals differ. */
    int32_t number;
    int32_t missing_before; /* This many numbers are missing just below this level's. */
    /* One is set for a limit that is far from its neighbours'. */
    int32_t usual_limits[CONFIG_KEYS];
} CorpusFacts;

#endif
