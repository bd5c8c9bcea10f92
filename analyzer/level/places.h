/* Leads from a place in a level's text to a cell of its board, and back. */
#ifndef LEVEL_PLACES_H
#define LEVEL_PLACES_H

#include "level/level.h"

typedef struct {
    const Screen *screen;
    Cell cell;
    Span span; /* These characters stand for the cell. */
} CellPlace;

typedef VECTOR(CellPlace) CellPlaces;

/* Finds the cell that a grid or a list entry has at this offset. Returns false if there is none. */
bool level_cell_at(const Level *level, uint32_t offset, CellPlace *place);
/* Lists where a cell is written: once in each grid, and in each entry that names it. The places
 * that say the most about it come first. */
CellPlaces level_places_of(const Level *level, const Screen *screen, Cell cell);

/* A grid's lines can be told by row only if it has as many as the board. */
static inline bool layer_has_rows(const Layer *layer, const Screen *screen) {
    return layer->spec && layer->spec->shape == SHAPE_GRID && layer->row_count == screen->rows;
}

#endif
