/* An audit makes two passes. The survey compares the levels with each other; then an ordinary run
 * checks them, with the survey's facts for the corpus rules and with the writers below. */
#ifndef AUDIT_AUDIT_H
#define AUDIT_AUDIT_H

#include "analysis/figures.h"
#include "audit/files.h"
#include "corpus/corpus.h"
#include "run/result.h"

/* One settings file's figure for each of the audit's columns; NULL where it has none. */
typedef struct {
    const Dialect *dialect;
    const Figure **by_column;
} ColumnMap;

typedef struct {
    const Plan *plan;

    Figures columns; /* They come from all the settings files. */
    VECTOR(ColumnMap) column_maps;

    /* Snapshots are baselines whose paths are from the audited folder, so that two checkouts, or a
     * CI artifact and a designer's copy, can be compared. */
    Baseline snapshot;
    Baseline *previous;
    atomic_size_t new_count;
    size_t fixed_count, gone_count;

    Buffer *page_help;
    bool plays;
} Audit;

Audit *audit_begin(Plan *plan, const char *folder, const char *previous_folder);

/* Fills `values`, which has room for every column. */
void audit_figures(const Audit *audit, const Level *level, int32_t *values);

enum { MOST_COLUMNS = 512 };

/* The state of each is the Audit. */
extern const Writer levels_writer, rules_writer;
extern const Recorder snapshot_recorder, changes_recorder;

#endif
