/* The notes give no value for "no tool", and say nothing of what a grid holds on a hole. So a value
 * that a grid does not allow is no error where it is plainly the editor's filler. */
#include "level/level.h"

bool may_be_filler(Slice text) {
    int32_t number = 0;
    if (slice_to_number(text, &number))
        return number < 0;
    return text.size == 1 && strchr(".-_*~", text.data[0]);
}

/* A studio declares the blank of a section of its own. */
static bool has_documented_blank(const Layer *layer) {
    return layer->section->kind >= BUILT_IN_SECTIONS || layer->spec->blank_is_documented;
}

static CellSet invalid_cells_with(const Layer *layer, const Screen *screen, Slice text) {
    CellSet cells = NO_CELLS;
    FOR_EACH_CELL (cell, &layer->invalid)
        if (slice_equal(grid_cell_text(layer, cell, screen->cols), text))
            cells_add(&cells, cell);
    return cells;
}

/* The cells then count as read, and as empty. */
static void take_as_blank(Layer *layer, CellSet cells) {
    layer->invalid = cells_minus(layer->invalid, cells);
    layer->unknown = cells_minus(layer->unknown, cells);
    layer->whole = !cells_any(layer->unknown);
}

/* A filler for holes stands on every one of them. */
static void find_hole_filler(Layer *layer, const Screen *screen) {
    if (!cells_any(screen->holes) || cells_any(cells_minus(screen->holes, layer->invalid)))
        return;
    const Slice text = grid_cell_text(layer, cells_first(&screen->holes), screen->cols);
    if (!may_be_filler(text) ||
        cells_any(cells_minus(screen->holes, invalid_cells_with(layer, screen, text))))
        return;
    layer->hole_filler = text;
    take_as_blank(layer, screen->holes);
}

/* A filler stands in most of the playable cells that hold nothing else, and in more than one. */
static void find_grid_filler(Layer *layer, const Screen *screen) {
    const CellSet unfilled = cells_minus(screen->playable, layer->filled);
    FOR_EACH_CELL (cell, &layer->invalid) {
        const Slice text = grid_cell_text(layer, cell, screen->cols);
        if (!may_be_filler(text))
            continue;
        const CellSet cells = invalid_cells_with(layer, screen, text);
        const CellSet in_play = cells_and(cells, unfilled);
        if (cells_count(&in_play) > 1 && cells_count(&in_play) * 2 > cells_count(&unfilled)) {
            layer->filler = text;
            take_as_blank(layer, cells);
        }
        return;
    }
}

/* A filler that the settings name is taken wherever it stands. Any other must show by how it is
 * spread. The map and the timers never have one. */
void grid_take_fillers(Layer *layer, const Screen *screen, const Dialect *dialect) {
    const SectionKind kind = layer->section->kind;
    if (layer->whole || kind == SECTION_MAP || kind == SECTION_TIMER || !cells_any(layer->invalid))
        return;
    if (dialect->fillers[kind])
        take_as_blank(layer, invalid_cells_with(layer, screen, slice_of(dialect->fillers[kind])));
    else if (!has_documented_blank(layer))
        find_grid_filler(layer, screen);
    if (dialect->hole_filler)
        take_as_blank(layer,
                      cells_and(screen->holes,
                                invalid_cells_with(layer, screen, slice_of(dialect->hole_filler))));
    else
        find_hole_filler(layer, screen);
}
