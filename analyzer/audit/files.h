/* The files in an audit's folder, and how to know that an audit wrote them. */
#ifndef AUDIT_FILES_H
#define AUDIT_FILES_H

#include "plan/plan.h"

#define FINDINGS_FILE "findings.csv"
#define LEVELS_FILE "levels.csv"
#define RULES_FILE "rules.csv"
#define SNAPSHOT_FILE "snapshot.csv"
#define CHANGES_FILE "changes.csv"
#define PAGE_FILE "index.html"

/* Passes each file through the guard, and gives up if one is there that no audit wrote. */
void audit_guard_folder(Plan *plan, const char *folder, bool with_changes);
/* Removes an earlier audit's changes.csv, which would describe some other comparison. */
void audit_remove_changes(const Plan *plan, const char *folder);

#endif
