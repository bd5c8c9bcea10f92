/* A set of board cells, one word a row. Row 0 is the bottom, whatever the file counts from. */
#ifndef BASE_CELLSET_H
#define BASE_CELLSET_H

#include "base/slice.h"

enum { MAX_SIDE = 32, MAX_CELLS = MAX_SIDE * MAX_SIDE };
static_assert(MAX_SIDE == 32, "A row of cells is one 32-bit word.");

typedef struct {
    int32_t row, col;
} Cell;

typedef struct {
    uint32_t rows[MAX_SIDE];
} CellSet;

#define NO_CELLS ((CellSet){{0}})

static inline bool cell_equal(Cell a, Cell b) {
    return a.row == b.row && a.col == b.col;
}
static inline uint32_t cell_index(Cell cell) {
    return (uint32_t)(cell.row * MAX_SIDE + cell.col);
}
static inline Cell cell_at_index(uint32_t index) {
    return (Cell){(int32_t)index / MAX_SIDE, (int32_t)index % MAX_SIDE};
}
static inline bool cell_within(Cell cell, int32_t rows, int32_t cols) {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
}

static inline bool cells_has(const CellSet *set, Cell cell) {
    return cell_within(cell, MAX_SIDE, MAX_SIDE) && (set->rows[cell.row] >> cell.col & 1U);
}
static inline void cells_add(CellSet *set, Cell cell) {
    set->rows[cell.row] |= 1U << cell.col;
}
static inline void cells_remove(CellSet *set, Cell cell) {
    set->rows[cell.row] &= ~(1U << cell.col);
}

static inline CellSet cells_or(CellSet a, CellSet b) {
    for (size_t r = 0; r < MAX_SIDE; r++)
        a.rows[r] |= b.rows[r];
    return a;
}
static inline CellSet cells_and(CellSet a, CellSet b) {
    for (size_t r = 0; r < MAX_SIDE; r++)
        a.rows[r] &= b.rows[r];
    return a;
}
static inline CellSet cells_minus(CellSet a, CellSet b) {
    for (size_t r = 0; r < MAX_SIDE; r++)
        a.rows[r] &= ~b.rows[r];
    return a;
}
static inline bool cells_any(CellSet set) {
    uint32_t any = 0;
    for (size_t r = 0; r < MAX_SIDE; r++)
        any |= set.rows[r];
    return any != 0;
}
static inline bool cells_meet(CellSet a, CellSet b) {
    return cells_any(cells_and(a, b));
}

/* Walks a set in the order of a grid's text: the top row first, each from the left. */
typedef struct {
    const CellSet *set;
    uint32_t rows_left, rest;
    int32_t row;
} CellWalk;

extern const uint32_t row_bits[MAX_SIDE];

static inline CellWalk cells_walk(const CellSet *set) {
    uint32_t rows = 0;
    for (size_t r = 0; r < MAX_SIDE; r++)
        rows |= row_bits[r] & (0U - (set->rows[r] != 0));
    return (CellWalk){.set = set, .rows_left = rows};
}

static inline bool cells_next(CellWalk *walk, Cell *cell) {
    if (walk->rest == 0) {
        if (walk->rows_left == 0)
            return false;
        walk->row = MAX_SIDE - 1 - __builtin_clz(walk->rows_left);
        walk->rows_left ^= 1U << walk->row;
        walk->rest = walk->set->rows[walk->row];
    }
    *cell = (Cell){walk->row, __builtin_ctz(walk->rest)};
    walk->rest &= walk->rest - 1;
    return true;
}

#define FOR_EACH_CELL(cell, cells)                                                                 \
    for (CellWalk cell##_walk = cells_walk(cells); cell##_walk.set; cell##_walk.set = NULL)        \
        for (Cell cell; cells_next(&cell##_walk, &cell);)

/* Cells that share a side form a region. `rest` is a variable, and is used up. */
#define FOR_EACH_REGION(region, rest) for (CellSet region; cells_take_region(&(rest), &(region));)

bool cells_take_region(CellSet *rest, CellSet *region);
int32_t cells_count(const CellSet *set);
/* The set must not be empty. */
Cell cells_first(const CellSet *set);
CellSet cells_only(Cell cell);
/* The part of a rectangle, given by its bottom-left cell, that lies within MAX_SIDE. */
CellSet cells_rectangle(Cell corner, int32_t height, int32_t width);

uint64_t cells_hash(const CellSet *set);

#endif
