/* One board: its layers, and the facts that follow from them. */
#ifndef LEVEL_SCREEN_H
#define LEVEL_SCREEN_H

#include "level/dialect.h"
#include "level/layer.h"

/* A cake (of SECTION_SYMBOL), a big stone or a bear. */
typedef struct {
    SectionKind section;
    Value code;
    Cell written; /* This cell holds its code. */
    Cell corner;  /* This is the bottom-left cell of its footprint, which may lie off the board. */
    PieceSize size;
    bool in_full, partial, off_board;
    bool overlaps;
    bool overlap_is_sure; /* The overlap is there under either anchor. */
    uint32_t lies_on;     /* This is an earlier piece that it overlaps, or else itself. */
    uint32_t group;       /* This is the first of the pieces that overlap one another. */
} Piece;

typedef struct {
    VECTOR(Piece) pieces;
    CellSet solid; /* A cake or a big stone lies here. */
    CellSet cakes;
    CellSet under_good_pieces; /* A cake or a big stone that has no fault lies here. */
    bool fails;                /* It has an error that may be the anchor's fault. */
} Layout;

/* The portals by one of their ends: `targets[i]` is valid where `sources` has cell i. */
typedef struct {
    CellSet sources;
    CellSet **targets;
} Links;

/* Each mask holds the cells from which that move can be made. */
typedef struct {
    const struct Screen *screen;
    CellSet passable; /* A falling piece crosses these holes. */
    CellSet slides_left, slides_right;
    CellSet swaps_right, swaps_down;
    Links forward, backward;
} Terrain;

/* Where pieces can go, under the most generous physics that the settings allow. */
typedef struct {
    CellSet spawners, exits; /* These are the playable cells that they feed, or collect from. */
    CellSet refilled;
    /* These three are set only if the screen has exits or collectibles. */
    CellSet to_exit; /* From these cells a collectible has a way to an exit. */
    CellSet from_spawners, from_placed;
    const Terrain *terrain;
} Flow;

typedef struct Screen {
    const Section *node;
    int32_t index, rows, cols;
    bool rows_from_top;
    bool differs_from_config;
    uint64_t written;                       /* It has a bit for each section that was read. */
    const Layer *layers[MAX_SECTION_KINDS]; /* None is NULL for a section that the dialect has. */

    CellSet playable, holes; /* A cell that could not be read is in neither. */
    /* A bar under the cell, and one on its right. */
    CellSet bar_below, bar_right;
    CellSet listed_spawners; /* These come from [new], or else are the top row. */

    /* As [symbol] is written, whatever covers it. `symbol_kinds` says which occur. */
    uint64_t symbol_kinds;
    CellSet *symbols;
    CellSet replaced; /* A layer replaces the symbol in these cells. */
    const Layout *assumed_layout;
    const Layout *layout; /* It is the same, unless only the other anchor makes the file clean. */

    bool sound; /* The map, portals, bars, spawners and exits have no error, and `flow` is set. */
    Flow flow;
} Screen;

static inline bool on_board(const Screen *screen, Cell cell) {
    return cell_within(cell, screen->rows, screen->cols);
}

/* Between the board's rows and the file's way of counting them, in either direction. */
static inline Cell as_counted(const Screen *screen, Cell cell) {
    if (screen->rows_from_top && on_board(screen, cell))
        cell.row = screen->rows - 1 - cell.row;
    return cell;
}

static inline bool screen_has(const Screen *screen, int32_t kind) {
    return screen->written & BIT(kind);
}

/* The cells whose symbol is of one of the kinds. */
CellSet screen_symbols(const Screen *screen, uint64_t kinds);
/* Of those, the ones that are in play: on a playable cell, and neither covered nor replaced. */
CellSet screen_live_symbols(const Screen *screen, uint64_t kinds);
/* The cells that one of the sections fills. */
CellSet screen_filled(const Screen *screen, uint64_t sections);
CellSet screen_fixed_blockers(const Screen *screen, const Dialect *dialect);
/* The cells of a grid that hold this value. */
CellSet layer_cells_of(const Layer *layer, Value value);
void screen_index_contents(Screen *screen, Arena *arena, const Dialect *dialect);
/* The first playable cell from this one on, going down (-1) or up (+1). */
bool screen_first_playable(const Screen *screen, Cell *cell, int32_t step);

/* `bounds` is the size in [config], which may be larger than the grids. */
void list_read(Layer *layer, Arena *arena, Screen *screen, const Dialect *dialect, Cell bounds);

const Layout *layout_pieces(Arena *arena, const Screen *screen, const Dialect *dialect,
                            bool anchor_top);
/* The part of it that lies on the grid. */
CellSet piece_footprint(const Screen *screen, const Piece *piece);

static inline bool piece_is_faulty(const Piece *piece) {
    return piece->partial || piece->off_board || piece->overlaps;
}

#endif
