/* Follows levels that were renumbered, by their boards. */
#include "baseline/baseline.h"

#include "level/canon.h"

/* A finding claims a row if the baseline knows it on this board, but only under another path. */
static void add_claim(Buffer *claims, const Baseline *baseline, Claim claim) {
    if (!baseline_rows_of_board(baseline, claim.board, claim.identity))
        return;
    const BaselineRow *own = baseline_rows_of_finding(baseline, claim.path_hash, claim.identity);
    for (; own; own = own->next_of_finding)
        if (own->board == claim.board)
            return;
    buffer_add(claims, (Slice){(const char *)&claim, sizeof claim});
}

void baseline_add_claims(Buffer *claims, const Baseline *baseline, const char *path,
                         const Checked *checked) {
    if (checked->findings.count == 0)
        return;
    const uint64_t path_hash = baseline_path_hash(checked->level.arena, path);
    const uint64_t board = level_board_hash(&checked->level);
    FOR_EACH (const Finding, finding, checked->findings) {
        add_claim(claims, baseline, (Claim){path_hash, board, finding->identity});
        if (finding->former_identity)
            add_claim(claims, baseline, (Claim){path_hash, board, finding->former_identity});
    }
}

/* Each claim takes the first free row whose level has left its path. A row goes to one claim only,
 * so a copy of a faulty level is new. */
void baseline_follow_moves(Baseline *baseline, Arena *arena, Slice claims,
                           bool (*has_left)(void *context, const BaselineRow *row), void *context) {
    /* For each chain of rows, this is the last that was tried, so that none is tried twice. */
    HashTable tried = {0};
    for (; claims.size > 0; claims = slice_after(claims, sizeof(Claim))) {
        Claim claim;
        memcpy(&claim, claims.data, sizeof claim);
        size_t *last = table_slot(arena, &tried, hash_mix(claim.board, claim.identity));
        BaselineRow *row = NULL;
        if (*last == 0)
            row = baseline_rows_of_board(baseline, claim.board, claim.identity);
        else
            row = baseline->rows.items[*last - 1].next_of_board;
        for (; row; row = row->next_of_board) {
            *last = (size_t)(row - baseline->rows.items) + 1;
            if (has_left(context, row))
                break;
        }
        if (!row)
            continue;
        row->moved = true;
        *table_slot(arena, &baseline->moves, hash_mix(claim.path_hash, claim.identity)) = *last;
    }
    baseline->moves_known = true;
}
