/* Each operation works on whole rows, in loops that compilers turn into vector code. */
#include "base/cellset.h"

#include "base/hash.h"

/* As a table, since a shift by each row's number would keep loops from becoming vector code. */
#define FOUR_BITS(n) 1U << (n), 2U << (n), 4U << (n), 8U << (n)
const uint32_t row_bits[MAX_SIDE] = {FOUR_BITS(0),  FOUR_BITS(4),  FOUR_BITS(8),  FOUR_BITS(12),
                                     FOUR_BITS(16), FOUR_BITS(20), FOUR_BITS(24), FOUR_BITS(28)};

int32_t cells_count(const CellSet *set) {
    enum { HALF = MAX_SIDE / 2 }; /* Few boards are higher than this. */
    uint32_t upper = 0;
    for (size_t r = HALF; r < MAX_SIDE; r++)
        upper |= set->rows[r];
    uint32_t count = 0;
    for (size_t r = 0; r < (upper ? MAX_SIDE : HALF); r++) {
        /* Unlike __builtin_popcount, this needs no newer processor to be quick. */
        uint32_t bits = set->rows[r] - (set->rows[r] >> 1 & 0x55555555U);
        bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
        bits = (bits + (bits >> 4)) & 0x0F0F0F0FU;
        count += (bits + (bits >> 8) + (bits >> 16) + (bits >> 24)) & 0x3FU;
    }
    return (int32_t)count;
}

Cell cells_first(const CellSet *set) {
    CellWalk walk = cells_walk(set);
    Cell first = {0, 0};
    cells_next(&walk, &first);
    return first;
}

CellSet cells_only(Cell cell) {
    CellSet set = NO_CELLS;
    cells_add(&set, cell);
    return set;
}

/* Every row of the rectangle has the same bits. `rows` has a bit for each row that it covers,
 * without those that lie below the board. */
CellSet cells_rectangle(Cell corner, int32_t height, int32_t width) {
    CellSet set;
    const uint32_t bits = (uint32_t)((BIT(width) - 1) << corner.col);
    const uint32_t rows =
        (uint32_t)((BIT(height) - 1) << MAX(corner.row, 0) >> MAX(-corner.row, 0));
    for (size_t r = 0; r < MAX_SIDE; r++)
        set.rows[r] = rows & row_bits[r] ? bits : 0;
    return set;
}

/* Grows one row of a region from its neighbours, and then sideways. True if it grew. */
static bool grow_row(CellSet *region, const CellSet *within, int32_t r) {
    uint32_t bits = region->rows[r];
    bits |= (r > 0 ? region->rows[r - 1] : 0) | (r + 1 < MAX_SIDE ? region->rows[r + 1] : 0);
    bits &= within->rows[r];
    for (uint32_t before = 0; bits != before;) {
        before = bits;
        bits |= (bits << 1 | bits >> 1) & within->rows[r];
    }
    const bool grew = bits != region->rows[r];
    region->rows[r] = bits;
    return grew;
}

/* Floods from the first cell of the set until nothing changes. That cell is in the highest row, so
 * the region can only lie at or below it. */
bool cells_take_region(CellSet *rest, CellSet *region) {
    if (!cells_any(*rest))
        return false;
    const Cell top = cells_first(rest);
    *region = cells_only(top);
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t r = top.row; r >= 0 && (r == top.row || region->rows[r + 1] != 0); r--)
            grew |= grow_row(region, rest, r);
    }
    *rest = cells_minus(*rest, *region);
    return true;
}

/* Empty rows add nothing, so the hash does not depend on MAX_SIDE. */
uint64_t cells_hash(const CellSet *set) {
    uint64_t hash = 0;
    for (size_t r = 0; r < MAX_SIDE; r++)
        if (set->rows[r] != 0)
            hash += hash_mix(r, set->rows[r]);
    return hash;
}
