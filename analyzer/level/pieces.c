/* Where cakes, big stones and bears lie, under one choice of anchor. */
#include "level/screen.h"

typedef struct {
    Arena *arena;
    const Screen *screen;
    const Dialect *dialect;
    bool anchor_top;
    Layout *layout;
} Placing;

/* A bear's size is a setting. A big stone's follows from its code, which counts through the layers
 * of one size before it goes on to the next. */
static PieceSize size_of(const Dialect *dialect, SectionKind section, Value code) {
    enum { CAKE_SIDE = 2 };
    const SectionSpec *spec = dialect->sections[section];
    if (spec->large == LARGE_BURIED) {
        assert(bear_index(code) >= 0);
        return dialect->bear_sizes[bear_index(code)];
    }
    const int32_t side =
        spec->holds_symbols ? CAKE_SIDE : spec->smallest_side + (code - 1) / spec->codes_a_size;
    return (PieceSize){side, side, false};
}

CellSet piece_footprint(const Screen *screen, const Piece *piece) {
    const int32_t height = MIN(piece->size.height, screen->rows - piece->corner.row);
    return cells_rectangle(piece->corner, height,
                           MIN(piece->size.width, screen->cols - piece->corner.col));
}

static bool fits_grid(const Screen *screen, const Piece *piece) {
    const Cell far = {piece->corner.row + piece->size.height - 1,
                      piece->corner.col + piece->size.width - 1};
    return on_board(screen, piece->corner) && on_board(screen, far);
}

/* Returns true if each cell of the footprint holds the piece's code. If the settings say that
 * pieces are written so, a cell that could not be read is taken to hold it too. */
static bool is_written_in_full(const Placing *placing, const Piece *piece,
                               const CellSet *unplaced) {
    if (!fits_grid(placing->screen, piece))
        return false;
    const Layer *layer = placing->screen->layers[piece->section];
    const bool pinned = placing->dialect->written_in_full;
    for (int32_t i = 0; i < piece->size.height * piece->size.width; i++) {
        const Cell cell = {piece->corner.row + i / piece->size.width,
                           piece->corner.col + i % piece->size.width};
        const bool has_code = cells_has(unplaced, cell) && layer_value(layer, cell) == piece->code;
        if (!has_code && !(pinned && cells_has(&layer->unknown, cell)))
            return false;
    }
    return pinned || piece->size.height * piece->size.width > 1;
}

/* Takes every whole block of one code out of `unplaced`, from the bottom-left on. */
static void place_blocks(const Placing *placing, SectionKind section, CellSet *unplaced) {
    for (Cell cell = {0, 0}; cell.row < placing->screen->rows; cell.row++) {
        for (uint32_t rest = unplaced->rows[cell.row]; rest != 0;
             rest &= (rest - 1) & unplaced->rows[cell.row]) {
            cell.col = __builtin_ctz(rest);
            const Value code = layer_value(placing->screen->layers[section], cell);
            const Piece piece = {
                section,        code, cell, cell, size_of(placing->dialect, section, code),
                .in_full = true};
            if (!is_written_in_full(placing, &piece, unplaced))
                continue;
            *unplaced = cells_minus(*unplaced, piece_footprint(placing->screen, &piece));
            PUSH(placing->arena, placing->layout->pieces, piece);
        }
    }
}

/* What is left of a block that should be whole is known by its top-left cell. */
static void place_one(const Placing *placing, SectionKind section, Cell cell, bool partial) {
    const Value code = layer_value(placing->screen->layers[section], cell);
    Piece piece = {section,           code, cell, cell, size_of(placing->dialect, section, code),
                   .partial = partial};
    if (placing->anchor_top || partial)
        piece.corner.row -= piece.size.height - 1;
    PUSH(placing->arena, placing->layout->pieces, piece);
}

/* Unless the settings say which way pieces are written, both are accepted: whole blocks first, and
 * then single anchors. */
static void place_section(const Placing *placing, SectionKind section, CellSet unplaced) {
    if (placing->dialect->written_in_full || !is_pinned(placing->dialect, SETTING_LARGE_PIECES))
        place_blocks(placing, section, &unplaced);
    if (placing->dialect->written_in_full) {
        /* The rest of a block may be hiding in the rows that could not be read. */
        const bool judged = placing->screen->layers[section]->whole;
        FOR_EACH_REGION (region, unplaced)
            if (judged)
                place_one(placing, section, cells_first(&region), true);
    } else {
        FOR_EACH_CELL (cell, &unplaced)
            place_one(placing, section, cell, false);
    }
}

/* Overlapping pieces are grouped by union-find, so that a heap of them gets one finding. */
static uint32_t group_of(Piece *pieces, uint32_t index) {
    while (pieces[index].group != index)
        index = pieces[index].group = pieces[pieces[index].group].group;
    return index;
}

/* Notes that the later piece, `second`, lies on `first`. */
static void join(Layout *layout, uint32_t first, uint32_t second) {
    Piece *pieces = layout->pieces.items;
    const uint32_t a = group_of(pieces, first);
    const uint32_t b = group_of(pieces, second);
    pieces[MAX(a, b)].group = MIN(a, b);
    pieces[first].overlaps = pieces[second].overlaps = true;
    if (!pieces[second].overlap_is_sure)
        pieces[second].lies_on = first;
    if (pieces[first].size.open || pieces[second].size.open)
        return;
    /* Pieces of one height move together when the anchor changes. */
    if (pieces[first].size.height == pieces[second].size.height &&
        pieces[first].in_full == pieces[second].in_full)
        pieces[second].overlap_is_sure = true;
    else
        layout->fails = true;
}

/* Settles the pieces from `first` on, which all lie in one plane. */
static CellSet find_overlaps(const Placing *placing, uint32_t first) {
    assert(placing->layout->pieces.count <= UINT16_MAX);
    /* This names the last piece on each cell. It is set only where `taken` is. */
    uint16_t owners[MAX_CELLS];
    CellSet taken = NO_CELLS;
    for (uint32_t i = first; i < placing->layout->pieces.count; i++) {
        Piece *piece = &placing->layout->pieces.items[i];
        piece->group = piece->lies_on = i;
        const CellSet footprint =
            piece->partial ? NO_CELLS : piece_footprint(placing->screen, piece);
        piece->off_board = !piece->partial && (!fits_grid(placing->screen, piece) ||
                                               cells_meet(footprint, placing->screen->holes));
        FOR_EACH_CELL (cell, &footprint) {
            if (cells_has(&taken, cell))
                join(placing->layout, owners[cell_index(cell)], i);
            owners[cell_index(cell)] = (uint16_t)i;
        }
        taken = cells_or(taken, footprint);
    }
    return taken;
}

/* Bears lie under the board, so they can overlap only one another. Cakes and big stones share the
 * plane above. */
const Layout *layout_pieces(Arena *arena, const Screen *screen, const Dialect *dialect,
                            bool anchor_top) {
    static const Layout no_pieces;
    if (!(screen->symbol_kinds & BIT(SYMBOL_CAKE)) && !(screen->written & dialect->large))
        return &no_pieces;
    Layout *layout = NEW(arena, Layout);
    const Placing placing = {arena, screen, dialect, anchor_top, layout};
    place_section(&placing, SECTION_SYMBOL, screen_symbols(screen, BIT(SYMBOL_CAKE)));
    FOR_EACH_BIT (section, screen->written & dialect->solid)
        place_section(&placing, section, screen->layers[section]->filled);
    layout->solid = find_overlaps(&placing, 0);
    const uint32_t first_buried = (uint32_t)layout->pieces.count;
    FOR_EACH_BIT (section, screen->written & dialect->buried)
        place_section(&placing, section, screen->layers[section]->filled);
    find_overlaps(&placing, first_buried);
    for (uint32_t i = 0; i < layout->pieces.count; i++) {
        Piece *piece = &layout->pieces.items[i];
        piece->group = group_of(layout->pieces.items, i);
        /* An overlap is the one fault: it holds under either anchor, and so must not be hidden. */
        piece->off_board &= !piece->overlaps;
        layout->fails |= piece->off_board && !piece->size.open;
        if (piece->section == SECTION_SYMBOL)
            layout->cakes = cells_or(layout->cakes, piece_footprint(screen, piece));
        if (i < first_buried && !piece_is_faulty(piece))
            layout->under_good_pieces =
                cells_or(layout->under_good_pieces, piece_footprint(screen, piece));
    }
    return layout;
}
