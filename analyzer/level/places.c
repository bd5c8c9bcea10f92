/* Goes between a place in the text and a cell of the board, in both directions, for editors. */
#include "level/places.h"

/* The end counts too, since a cursor may stand just after the last character. */
static bool span_holds(Span span, uint32_t offset) {
    return span.start <= offset && offset <= span.end;
}

static int32_t columns_in(const Layer *layer, const Screen *screen, int32_t row) {
    return MIN(screen->cols, (int32_t)layer->rows[row].width);
}

/* A separator counts for the cell before it. */
static bool find_in_grid(const Tree *tree, const Layer *layer, uint32_t offset, CellPlace *place) {
    const Screen *screen = place->screen;
    for (int32_t row = 0; layer_has_rows(layer, screen) && row < screen->rows; row++) {
        if (!span_holds(token_span(tree, layer->rows[row].line), offset))
            continue;
        for (int32_t col = columns_in(layer, screen, row) - 1; col >= 0; col--) {
            place->cell = (Cell){row, col};
            place->span = tree_span(tree, grid_cell_text(layer, place->cell, screen->cols));
            if (place->span.start <= offset)
                return true;
        }
    }
    return false;
}

static bool find_in_list(const Tree *tree, const Layer *layer, uint32_t offset, CellPlace *place) {
    FOR_EACH (const Entry, entry, layer->entries) {
        if (!entry_has_cells(entry) || !span_holds(token_span(tree, entry->line), offset))
            continue;
        for (int32_t i = layer->spec->cells - 1; i >= 0; i--) {
            place->cell = entry->cells[i];
            place->span = tree_span(tree, entry_cell_text(entry, (uint32_t)i));
            if (place->span.start <= offset)
                return on_board(place->screen, place->cell);
        }
    }
    return false;
}

bool level_cell_at(const Level *level, uint32_t offset, CellPlace *place) {
    FOR_EACH (const Screen, screen, level->screens) {
        place->screen = screen;
        FOR_EACH_BIT (kind, screen->written)
            if (find_in_grid(&level->tree, screen->layers[kind], offset, place) ||
                find_in_list(&level->tree, screen->layers[kind], offset, place))
                return true;
    }
    return false;
}

static void add_grids(const Level *level, CellPlace place, bool filled, CellPlaces *places) {
    const Screen *screen = place.screen;
    FOR_EACH_BIT (kind, screen->written) {
        const Layer *layer = screen->layers[kind];
        const bool is_filled = kind != SECTION_MAP && (cells_has(&layer->filled, place.cell) ||
                                                       cells_has(&layer->invalid, place.cell));
        if (is_filled != filled || !layer_has_rows(layer, screen) ||
            place.cell.col >= columns_in(layer, screen, place.cell.row))
            continue;
        place.span = tree_span(&level->tree, grid_cell_text(layer, place.cell, screen->cols));
        PUSH(level->arena, *places, place);
    }
}

static void add_entries(const Level *level, const Layer *layer, CellPlace place,
                        CellPlaces *places) {
    FOR_EACH (const Entry, entry, layer->entries) {
        for (int32_t i = 0; entry_has_cells(entry) && i < layer->spec->cells; i++) {
            if (!cell_equal(entry->cells[i], place.cell))
                continue;
            place.span = tree_span(&level->tree, entry_cell_text(entry, (uint32_t)i));
            PUSH(level->arena, *places, place);
        }
    }
}

/* The places that put something into the cell come first, since those are what a designer is
 * looking for. */
CellPlaces level_places_of(const Level *level, const Screen *screen, Cell cell) {
    assert(on_board(screen, cell));
    const CellPlace place = {.screen = screen, .cell = cell};
    CellPlaces places = {0};
    add_grids(level, place, true, &places);
    FOR_EACH_BIT (kind, screen->written)
        add_entries(level, screen->layers[kind], place, &places);
    add_grids(level, place, false, &places);
    return places;
}
