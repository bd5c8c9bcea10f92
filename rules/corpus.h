/* What an audit has learnt about one level by comparing it with all the others. */
#ifndef RULES_CORPUS_H
#define RULES_CORPUS_H

#include "rules/rule.h"

typedef struct CorpusFacts {
    /* Each names the earliest level of its kind, and is NULL if there is none before this one. */
    const char *same_as, *similar_to, *same_number_as;
    size_t copies;
    bool same_board; /* as `similar_to`, so that only limits or goals differ */
    int32_t number;
    int32_t missing_before;            /* how many numbers are missing just below this level's */
    int32_t usual_limits[CONFIG_KEYS]; /* set for a limit that is far from its neighbours' */
} CorpusFacts;

#endif
