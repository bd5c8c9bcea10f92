/* Sets of cells by what they hold. */
#include "level/screen.h"

/* Sorts the cells of [symbol] by kind once, since most rules ask for one kind or another. A
 * playable cell with no symbol gets a random piece. */
void screen_index_contents(Screen *screen, Arena *arena, const Dialect *dialect) {
    const Layer *symbol = screen->layers[SECTION_SYMBOL];
    CellSet *const sets = screen->symbols = NEW_ARRAY(arena, CellSet, SYMBOL_KINDS);
    uint64_t kinds = BIT(SYMBOL_RANDOM);
    FOR_EACH_CELL (cell, &symbol->filled) {
        const SymbolKind kind = symbol_kind(symbol->values[cell.row][cell.col]);
        kinds |= BIT(kind);
        cells_add(&sets[kind], cell);
    }
    screen->symbol_kinds = kinds;
    sets[SYMBOL_RANDOM] = cells_minus(screen->playable, cells_or(symbol->filled, symbol->unknown));
    screen->replaced = screen_filled(screen, dialect->replacing);
}

CellSet screen_symbols(const Screen *screen, uint64_t kinds) {
    CellSet cells = NO_CELLS;
    FOR_EACH_BIT (kind, kinds & screen->symbol_kinds)
        cells = cells_or(cells, screen->symbols[kind]);
    return cells;
}

CellSet screen_live_symbols(const Screen *screen, uint64_t kinds) {
    const CellSet voided = cells_or(screen->replaced, screen->layout->solid);
    return cells_minus(cells_and(screen_symbols(screen, kinds), screen->playable), voided);
}

CellSet screen_filled(const Screen *screen, uint64_t sections) {
    CellSet cells = NO_CELLS;
    FOR_EACH_BIT (kind, sections & screen->written)
        cells = cells_or(cells, screen->layers[kind]->filled);
    return cells;
}

/* A symbol that another layer replaces blocks nothing itself. */
CellSet screen_fixed_blockers(const Screen *screen, const Dialect *dialect) {
    const CellSet symbols = cells_minus(screen_symbols(screen, FIXED_SYMBOLS), screen->replaced);
    return cells_or(cells_or(symbols, screen->layout->solid),
                    screen_filled(screen, dialect->fixed));
}

CellSet layer_cells_of(const Layer *layer, Value value) {
    CellSet cells = NO_CELLS;
    FOR_EACH_CELL (cell, &layer->filled)
        if (layer->values[cell.row][cell.col] == value)
            cells_add(&cells, cell);
    return cells;
}

bool screen_first_playable(const Screen *screen, Cell *cell, int32_t step) {
    while (on_board(screen, *cell) && !cells_has(&screen->playable, *cell))
        cell->row += step;
    return on_board(screen, *cell);
}
