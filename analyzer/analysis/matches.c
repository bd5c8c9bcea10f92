/* A match is three in a line, or a square of two by two. */
#include "analysis/matches.h"

CellSet cells_in_matches(const CellSet *set) {
    /* Two empty rows on each side spare the loop its edge cases. */
    uint32_t padded[MAX_SIDE + 4] = {0};
    memcpy(padded + 2, set->rows, sizeof set->rows);
    CellSet matched;
    for (size_t r = 0; r < MAX_SIDE; r++) {
        const uint32_t row = padded[r + 2];
        const uint32_t below = row & padded[r + 1];
        const uint32_t above = row & padded[r + 3];
        /* These mark the leftmost cell of each line across and of each square, and every cell of an
         * upright line. */
        const uint32_t across = row & row >> 1 & row >> 2;
        const uint32_t upright = (below & padded[r]) | (below & above) | (above & padded[r + 4]);
        const uint32_t square = (below & below >> 1) | (above & above >> 1);
        matched.rows[r] = across | across << 1 | across << 2 | upright | square | square << 1;
    }
    return matched;
}

static CellSet with_neighbours(const CellSet *set) {
    CellSet wider = *set;
    for (size_t r = 0; r < MAX_SIDE; r++) {
        wider.rows[r] |= set->rows[r] << 1 | set->rows[r] >> 1;
        if (r > 0)
            wider.rows[r] |= set->rows[r - 1];
        if (r + 1 < MAX_SIDE)
            wider.rows[r] |= set->rows[r + 1];
    }
    return wider;
}

/* Clears every blocker that has a possible match beside it, which opens more cells, until none is
 * left that can be cleared. */
CellSet blockers_out_of_reach(const Screen *screen, const Dialect *dialect) {
    CellSet blockers = cells_and(screen_fixed_blockers(screen, dialect), screen->playable);
    while (cells_any(blockers)) {
        const CellSet open = cells_minus(screen->playable, blockers);
        const CellSet matches = cells_in_matches(&open);
        CellSet cleared = cells_and(blockers, with_neighbours(&matches));
        if (!cells_any(cleared))
            break;
        /* A large piece goes as a whole. */
        FOR_EACH (const Piece, piece, screen->layout->pieces)
            if (piece->section != SECTION_JELLYBEAR &&
                cells_meet(cleared, piece_footprint(screen, piece)))
                cleared = cells_or(cleared, piece_footprint(screen, piece));
        blockers = cells_minus(blockers, cleared);
    }
    return blockers;
}
