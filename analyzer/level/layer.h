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
    Value value; /* It is a symbol or a tool's code. */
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
    ENTRY_BEYOND_GRID, /* It lies inside the size that [config] gives, so that size is at fault. */
    /* An earlier entry stands for it. */
    ENTRY_REPEATED,
    ENTRY_SECOND_SCRIPT,
} EntryFault;

static_assert(ENTRY_GOOD == 0 && ENTRY_SECOND_SCRIPT < 64, "Layer.faults has a bit for each.");

enum { PORTAL_EXIT, PORTAL_ENTRANCE };

typedef struct {
    const Token *line;
    Slice culprit; /* These are the characters at fault. */
    Cell cells[MAX_ENTRY_CELLS];
    const Script *script;
    /* Depending on the fault, it counts the fields, or names a cell or an earlier entry. */
    uint32_t detail;
    uint8_t fault;
    bool wrong_separator;
} Entry;

/* An entry whose syntax is right has its cells, though they may lie off the board. */
static inline bool entry_has_cells(const Entry *entry) {
    static_assert(ENTRY_BROKEN_REPEAT + 1 == ENTRY_MISSING_END, "Faults of syntax come first.");
    return entry->fault == ENTRY_GOOD || entry->fault > ENTRY_BROKEN_REPEAT;
}

typedef struct {
    const SectionSpec *spec; /* It is NULL if the section is absent or unreadable. */
    const Section *section;
    /* These cells hold something. In a list they are the first cells of good entries. */
    CellSet filled;
    CellSet unknown; /* These cells could not be read, and no rule reports on them. */
    bool whole;      /* Nothing is unknown, and no entry has an error. */
    bool wrong_separator;

    int32_t row_count;
    GridRow *rows;             /* Like `values`, they are indexed by the board's row. */
    Value (*values)[MAX_SIDE]; /* They are set only where `filled` is. */
    CellSet invalid;
    uint32_t narrowest, widest;
    bool bottom_first; /* The first line is row 0. */
    /* These invalid values were taken to mean "nothing here", anywhere and on holes. */
    Slice filler, hole_filler;
    bool irregular; /* Some row has an invalid value or a wrong separator. */

    VECTOR(Entry) entries;
    uint64_t faults; /* It has a bit for each EntryFault that occurs. */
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
