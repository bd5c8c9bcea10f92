/* One section of one screen, typed: a grid or a list. What is wrong with it is kept with it. */
#ifndef LEVEL_LAYER_H
#define LEVEL_LAYER_H

#include "base/cellset.h"
#include "level/format.h"

typedef struct {
    const Token *line;
    uint32_t width;
    bool wrong_separator;
} GridRow;

typedef enum { ITEM_SYMBOL, ITEM_TOOL, ITEM_ANYTHING } ItemType;

typedef struct {
    Slice text;
    Value value; /* a symbol or a tool code */
    uint8_t type;
    bool repeats;
} ScriptItem;

typedef VECTOR(ScriptItem) Script;

typedef enum {
    ENTRY_GOOD,
    /* Its syntax is wrong. */
    ENTRY_FIELD_COUNT,
    ENTRY_NOT_A_NUMBER,
    ENTRY_BROKEN_REPEAT,
    /* Its meaning is wrong. */
    ENTRY_MISSING_END,
    ENTRY_OUT_OF_BOUNDS,
    ENTRY_INVALID_ITEM,
    ENTRY_NOT_ADJACENT,
    ENTRY_END_ON_HOLE,
    ENTRY_TO_ITSELF,
    ENTRY_BEYOND_GRID, /* inside the size that [config] gives, which is the one at fault */
    /* An earlier entry stands for it. */
    ENTRY_REPEATED,
    ENTRY_SECOND_SCRIPT,
} EntryFault;

enum { PORTAL_EXIT, PORTAL_ENTRANCE };

typedef struct {
    const Token *line;
    Slice culprit; /* the characters at fault */
    Cell cells[MAX_ENTRY_CELLS];
    const Script *script;
    uint32_t detail; /* the number of fields, the cell at fault or the earlier entry, by fault */
    uint8_t fault;
    bool wrong_separator;
} Entry;

typedef struct {
    const SectionSpec *spec; /* NULL if the section is absent or unreadable */
    const Section *section;
    CellSet filled;  /* cells that hold something; of a list, the first cells of good entries */
    CellSet unknown; /* cells that could not be read. No rule reports on them */
    bool whole;      /* nothing is unknown, and no entry has an error */
    bool wrong_separator;

    int32_t row_count;
    GridRow *rows;             /* by board row, like `values` */
    Value (*values)[MAX_SIDE]; /* set only where `filled` is */
    CellSet invalid;
    uint32_t narrowest, widest;
    bool bottom_first; /* The first line is row 0. */
    /* These invalid values were taken to mean "nothing here", anywhere and on holes. */
    Slice filler, hole_filler;
    bool irregular; /* some row has an invalid value or a wrong separator */

    VECTOR(Entry) entries;
    uint64_t faults; /* a bit for each EntryFault that occurs */
} Layer;

static inline Value layer_value(const Layer *layer, Cell cell) {
    return cells_has(&layer->filled, cell) ? layer->values[cell.row][cell.col] : (Value)VALUE_NONE;
}

#define FOR_EACH_GOOD_ENTRY(entry, layer)                                                          \
    FOR_EACH (const Entry, entry, (layer)->entries)                                                \
        if (entry->fault == ENTRY_GOOD)

/* ---- Grids ---- */

/* Reads every row, whatever its length. grid_fit then settles which of them count. */
void grid_read(Layer *layer, Arena *arena, bool one_column);
void grid_fit(Layer *layer, int32_t rows, int32_t cols);
/* The row of the board that a grid's line with this index gives. */
static inline int32_t grid_row_of_line(const Layer *layer, int32_t index) {
    return layer->bottom_first ? index : MIN(layer->row_count, MAX_SIDE) - 1 - index;
}
/* How the line splits in a grid that is not packed. */
size_t grid_split_line(Slice line, Slice cells[MAX_SIDE]);
Slice grid_cell_text(const Layer *layer, Cell cell, int32_t cols);
/* The row with the separators that its section needs. */
Slice grid_repaired_row(Arena *arena, const Layer *layer, const GridRow *row);

/* ---- Lists ---- */

/* Reads one entry's syntax. Coordinates stay as they are written. */
void entry_read(Entry *entry, Arena *arena, const Token *line, int32_t cells,
                const SectionSpec *symbols, const SectionSpec *tools);
/* The characters of the entry's cell number `index`. */
Slice entry_cell_text(const Entry *entry, uint32_t index);
Slice entry_repaired(Arena *arena, const Entry *entry);
uint64_t script_item_hash(const ScriptItem *item);
uint64_t script_hash(const Script *script);
/* The same for entries that mean the same, such as a bar in either order. Scripts add nothing. */
uint64_t entry_place_hash(const Cell *cells, int32_t count, bool either_order);
uint64_t entry_hash(const Layer *layer, const Entry *entry);

#endif
