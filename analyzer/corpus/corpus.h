/* Compares the levels of a plan with each other, before they are checked. Each input then has the
 * facts that the corpus rules need. */
#ifndef CORPUS_CORPUS_H
#define CORPUS_CORPUS_H

#include "plan/plan.h"
#include "rules/corpus.h"
#include "run/progress.h"

/* An audit compares all its inputs, and keeps their content for the check that follows. */
void corpus_survey_for_audit(Plan *plan, size_t jobs, Progress *progress);
/* `check` compares the levels whose settings ask for it, also with those that were not named. It
 * adds to the plan each level whose finding a named one is the cause of. */
void corpus_survey_for_check(Plan *plan, size_t jobs, Progress *progress);

/* Plays the levels, and gives each input its trial. */
void corpus_play(Plan *plan, PlayOptions options, size_t jobs, Progress *progress);

/* ---- For survey.c and numbering.c ---- */

typedef struct {
    uint64_t board, likeness, whole;
    int32_t limits[CONFIG_KEYS];
    bool is_level, comparable;
} Profile;

typedef struct {
    Arena *arena;
    Inputs inputs;
    Profile *profiles; /* There is one for each input. */
} Corpus;

void corpus_survey(Corpus *corpus, bool is_audit, size_t jobs, Progress *progress);
void follow_numbering(const Corpus *corpus, CorpusFacts *facts);

#endif
