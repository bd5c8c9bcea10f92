/* Matches one file's findings to a baseline's rows. It only looks rows up in tables. */
#include "baseline/baseline.h"

#include "level/canon.h"

typedef struct {
    const Baseline *baseline;
    uint64_t path_hash, board;
    bool needs_moves;
} Lookup;

/* Finds the row that has the finding under both this path and this board. */
static BaselineRow *row_of_this_level(const Lookup *lookup, uint64_t identity) {
    BaselineRow *row = baseline_rows_of_finding(lookup->baseline, lookup->path_hash, identity);
    while (row && row->board != lookup->board)
        row = row->next_of_finding;
    return row;
}

/* Following moved levels needs a pass over all of them. It is put off until a finding gets here
 * that only such a pass can decide. */
static BaselineRow *find_row(Lookup *lookup, uint64_t identity) {
    const Baseline *baseline = lookup->baseline;
    BaselineRow *row = row_of_this_level(lookup, identity);
    if (row)
        return row;

    /* Either the level came here from another path, or it was edited, or the finding is new. */
    row = baseline_rows_of_finding(baseline, lookup->path_hash, identity);
    if (!row && !baseline_rows_of_board(baseline, lookup->board, identity))
        return NULL;
    if (!baseline->moves_known) {
        lookup->needs_moves = true;
        return NULL;
    }
    const size_t followed = table_get(&baseline->moves, hash_mix(lookup->path_hash, identity));
    if (followed)
        return &baseline->rows.items[followed - 1];
    while (row && row->moved)
        row = row->next_of_finding;
    return row;
}

/* A row that matched no finding is stale only if its rule could have found the fault. */
static void judge_rows(const Lookup *lookup, const Checked *checked) {
    BaselineRow *row = baseline_rows_of_path(lookup->baseline, lookup->path_hash);
    if (!row)
        return;
    const Knowledge known = level_knowledge(&checked->level);
    for (; row; row = row->next_of_path) {
        row->file_seen = true;
        if (!row->matched)
            row->judged = checked_rule_ran(checked, &known, row->fields[COLUMN_RULE]);
    }
}

bool baseline_match(BaselineMatch *match, const Baseline *baseline, const char *path,
                    const Checked *checked) {
    Arena *arena = checked->level.arena;
    const Findings *findings = &checked->findings;
    Lookup lookup = {.baseline = baseline, .path_hash = baseline_path_hash(arena, path)};
    if (findings->count > 0)
        lookup.board = level_board_hash(&checked->level);
    *match = (BaselineMatch){baseline, path, lookup.board,
                             NEW_ARRAY(arena, const BaselineRow *, findings->count)};
    for (size_t i = 0; i < findings->count; i++) {
        BaselineRow *row = find_row(&lookup, findings->items[i].identity);
        /* An earlier release may have known this finding by another hash. */
        if (!row && findings->items[i].former_identity)
            row = find_row(&lookup, findings->items[i].former_identity);
        if (lookup.needs_moves)
            return false;
        if (row)
            row->matched = true;
        match->rows[i] = row;
    }
    judge_rows(&lookup, checked);
    return true;
}

bool baseline_hides(const BaselineMatch *match, const Checked *checked, size_t index) {
    if (!match->rows[index])
        return false;
    const Acceptance now = acceptance_of(checked->level.arena, &checked->findings.items[index]);
    return acceptance_covers(&match->rows[index]->accepted, &now);
}

bool baseline_mark_known(BaselineMatch *match, const Baseline *baseline, const char *path,
                         Checked *checked) {
    if (!baseline_match(match, baseline, path, checked))
        return false;
    for (size_t i = 0; i < checked->findings.count; i++) {
        Finding *finding = &checked->findings.items[i];
        finding->known = baseline_hides(match, checked, i);
        if (finding->known)
            finding->reason = match->rows[i]->fields[COLUMN_REASON];
    }
    return true;
}
