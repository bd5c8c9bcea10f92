/* A set of cells as bit rows, like a CellSet, but with blank rows above and below. So a cell's
 * neighbours can be read without a test for the edge, and four rows can be handled at once. */
#ifndef PLAY_PLANE_H
#define PLAY_PLANE_H

#include "base/cellset.h"

enum { PLANE_MARGIN = 4, ROWS_AT_ONCE = 4, NO_PLACE = -1 };

typedef struct {
    uint32_t words[PLANE_MARGIN + MAX_SIDE + PLANE_MARGIN];
} Plane;

/* A place on the board is one number: its row times MAX_SIDE, plus its column. */
typedef int32_t CellIndex;

#define ROW(plane, row) ((plane).words[PLANE_MARGIN + (row)])

static inline int32_t row_of(CellIndex place) {
    return (int32_t)((uint32_t)place / MAX_SIDE);
}
static inline int32_t col_of(CellIndex place) {
    return (int32_t)((uint32_t)place % MAX_SIDE);
}
static inline uint32_t bit_of(CellIndex place) {
    return 1U << col_of(place);
}
static inline bool plane_has(const Plane *plane, CellIndex place) {
    return ROW(*plane, row_of(place)) >> col_of(place) & 1;
}
static inline void plane_add(Plane *plane, CellIndex place) {
    ROW(*plane, row_of(place)) |= bit_of(place);
}

/* The cells of a row that share a side with a cell of the plane. */
static inline uint32_t row_beside(const Plane *plane, int32_t row) {
    return ROW(*plane, row) << 1 | ROW(*plane, row) >> 1 | ROW(*plane, row - 1) |
           ROW(*plane, row + 1);
}

/* Walks the set bits of one row's word, from the left. The word is read once, at the start. */
#define FOR_EACH_PLACE(place, row, word)                                                           \
    for (uint32_t place##_rest = (word); place##_rest != 0; place##_rest &= place##_rest - 1)      \
        for (CellIndex place = (row)*MAX_SIDE + __builtin_ctz(place##_rest); place != NO_PLACE;    \
             place = NO_PLACE)

/* GCC and Clang turn operations on this type into vector instructions on every processor. */
typedef uint32_t FourRows __attribute__((vector_size(ROWS_AT_ONCE * sizeof(uint32_t))));

static inline FourRows load_rows(const Plane *plane, int32_t row) {
    FourRows rows;
    memcpy(&rows, &ROW(*plane, row), sizeof rows);
    return rows;
}
static inline void store_rows(Plane *plane, int32_t row, FourRows rows) {
    memcpy(&ROW(*plane, row), &rows, sizeof rows);
}

#endif
