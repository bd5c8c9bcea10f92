/* Cakes, big stones and bears: pieces that are written in one cell and cover several. */
#include "rules/rule.h"

/* Bears of an open size have no say in the anchor, so they are judged under the one that fits. */
static const Layout *layout_of(const Check *check, const Screen *screen, SectionKind section) {
    if (section == SECTION_JELLYBEAR && !is_pinned(check->dialect, SETTING_BEAR_SIZES))
        return screen->layout;
    return screen->assumed_layout;
}

static Span span_of(const Check *check, const Screen *screen, const Piece *piece) {
    return cell_span(check, screen, piece->section, piece->written);
}

static void mark_piece(Check *check, const Screen *screen, const Piece *piece) {
    const CellSet footprint = piece_footprint(screen, piece);
    mark_cells(check, &footprint);
}

/* Returns the open setting under whose other reading a large piece might fit after all. */
static OpenSetting assumption_behind(const Check *check, bool size_is_open) {
    if (size_is_open)
        return SETTING_BEAR_SIZES;
    return check->level->anchor_in_doubt ? SETTING_ANCHOR : SETTING_NONE;
}

static Where at_piece(const Check *check, const Screen *screen, const Piece *piece,
                      OpenSetting doubt) {
    Where where = assuming(at_cell(check, screen, piece->section, piece->written), doubt);
    if (doubt == SETTING_ANCHOR && piece->section == SECTION_SYMBOL)
        where.place.assumption = N_("G is written in the cake's bottom-left cell");
    return where;
}

/* Pieces that overlap one another. The finding names the two that matter most. */
typedef struct {
    const Piece *upper, *lower;
    CellSet written, covered, shared;
    bool open_size;
} Pile;

/* Cakes come first in a layout, so two that overlap are named even if a big stone lies on them. */
static Pile gather(const Screen *screen, const Layout *layout, const Piece *first) {
    Pile pile = {.upper = first, .lower = first};
    for (const Piece *piece = first; piece < layout->pieces.items + layout->pieces.count; piece++) {
        if (piece->group != first->group)
            continue;
        const Piece *under = &layout->pieces.items[piece->lies_on];
        if (under != piece &&
            (pile.upper == first || (piece->overlap_is_sure && !pile.upper->overlap_is_sure))) {
            pile.upper = piece;
            pile.lower = under;
        }
        pile.open_size |= piece->size.open;
        cells_add(&pile.written, piece->written);
        pile.shared =
            cells_or(pile.shared, cells_and(pile.covered, piece_footprint(screen, piece)));
        pile.covered = cells_or(pile.covered, piece_footprint(screen, piece));
    }
    return pile;
}

static void label_piece(Check *check, const Screen *screen, const Piece *piece) {
    label(check, span_of(check, screen, piece), N_("this %s covers %dx%d cells"),
          title_of_piece(check, piece->section), piece->size.height, piece->size.width);
}

static void report_pile(Check *check, const Screen *screen, const Pile *pile) {
    const OpenSetting doubt =
        pile->upper->overlap_is_sure ? SETTING_NONE : assumption_behind(check, pile->open_size);
    /* Of two alike, the one that is written under the other is the one that the game loses. */
    const CellSet footprint = piece_footprint(screen, pile->upper);
    const bool lower_is_lost =
        pile->lower->section == pile->upper->section && cells_has(&footprint, pile->lower->written);
    const Piece *main = lower_is_lost ? pile->lower : pile->upper;
    const Piece *other = lower_is_lost ? pile->upper : pile->lower;
    Where where = at_piece(check, screen, main, doubt);
    where.place.subject = cells_hash(&pile->written);
    if (!report(check, where, N_("the %s at %s overlaps the %s at %s"),
                title_of_piece(check, main->section), cell_name(check, screen, main->written),
                title_of_piece(check, other->section), cell_name(check, screen, other->written)))
        return;
    label_piece(check, screen, main);
    label_piece(check, screen, other);
    mark_cell(check, other->written);
    mark_cells(check, &pile->covered);
    shade_cells(check, &pile->shared, N_("the cells that they share"));
    advise(check, N_("move or remove one of them, so that they share no cell"));
}

/* Without the setting, a block of equal codes may be one piece or several that overlap. The kinder
 * reading is taken, and the finding says so. */
static void report_written_in_full(Check *check, const Screen *screen, const Piece *piece) {
    report(check,
           assuming(at_cell(check, screen, piece->section, piece->written), SETTING_LARGE_PIECES),
           N_("the %s at %s is written in each of its cells, and is read as one piece"),
           title_of_piece(check, piece->section), cell_name(check, screen, piece->written));
    mark_piece(check, screen, piece);
    advise(check, N_("if your editor writes them so, set `large-pieces: full` in levellint.yaml; "
                     "otherwise keep the code in one cell only"));
}

/* A pile is reported once, at its first piece, by the rule for the kind of its upper piece. */
static void check_overlaps(Check *check, const Screen *screen, SectionKind section) {
    const Layout *layout = layout_of(check, screen, section);
    FOR_EACH (const Piece, piece, layout->pieces) {
        if (piece->overlaps && piece == &layout->pieces.items[piece->group]) {
            const Pile pile = gather(screen, layout, piece);
            if (pile.upper->section == section)
                report_pile(check, screen, &pile);
        } else if (piece->section == section && piece->in_full && !piece_is_faulty(piece) &&
                   !check->dialect->written_in_full) {
            report_written_in_full(check, screen, piece);
        }
    }
}

static void report_off_board(Check *check, const Screen *screen, const Piece *piece) {
    const OpenSetting doubt = assumption_behind(check, piece->size.open);
    const Where where = at_piece(check, screen, piece, doubt);
    const CellSet holes = cells_and(piece_footprint(screen, piece), screen->holes);
    const char *name = cell_name(check, screen, piece->written);
    if (cells_any(holes)) {
        report(check, where, N_("the %s at %s covers a hole at %s"),
               title_of_piece(check, piece->section), name,
               cell_name(check, screen, cells_first(&holes)));
        label(check, cell_span(check, screen, SECTION_MAP, cells_first(&holes)), N_("the hole"));
    } else {
        report(check, where, N_("the %s at %s sticks out over the edge of the board"),
               title_of_piece(check, piece->section), name);
    }
    mark_piece(check, screen, piece);
    const bool downwards = piece->corner.row < piece->written.row;
    advise(check,
           downwards ? N_("it covers %dx%d cells, from this one down and to the right; move it to "
                          "where all of them are playable")
                     : N_("it covers %dx%d cells, from this one up and to the right; move it to "
                          "where all of them are playable"),
           piece->size.height, piece->size.width);
}

static void check_off_board(Check *check, const Screen *screen, SectionKind section) {
    FOR_EACH (const Piece, piece, layout_of(check, screen, section)->pieces)
        if (piece->section == section && piece->off_board)
            report_off_board(check, screen, piece);
}

static void check_cake_overlaps(Check *check, const Screen *screen) {
    check_overlaps(check, screen, SECTION_SYMBOL);
}

static const Rule cake_overlap = {
    .name = "cake-overlap",
    .title = N_("Overlapping cakes"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_cake_overlaps,
    .needs = HAS_ODD_PIECE,
    .reads = BIT(SECTION_SYMBOL),
    .summary = N_("Two cakes share a cell."),
    .why = N_("A cake is written as one G and covers 2x2 cells. The game loses a second cake that "
              "is written under it."),
    .bad = {.board = "[symbol]\n*,*,*\n*,G,*\nG,*,*\n[symbol]"},
    .good = {.board = "[symbol]\n*,*,*\n*,*,*\nG,*,*\n[symbol]"},
};

static void check_cakes_on_board(Check *check, const Screen *screen) {
    check_off_board(check, screen, SECTION_SYMBOL);
}

static const Rule cake_off_board = {
    .name = "cake-off-board",
    .title = N_("Cake off the board"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_cakes_on_board,
    .depends_on_first_line = true,
    .needs = HAS_ODD_PIECE,
    .reads = BIT(SECTION_MAP) | BIT(SECTION_SYMBOL),
    .presumes = FACT_SHAPES | FACT_PIECES_APART,
    .summary = N_("A cake covers a hole or leaves the grid."),
    .why = N_("All four of its cells must be playable. If it fits with the other corner as its "
              "anchor, this is a warning until `anchor` is set."),
    .bad = {.board = "[symbol]\n*,*,*\n*,*,G\n*,*,*\n[symbol]"},
    .good = {.board = "[symbol]\n*,*,*\n*,G,*\n*,*,*\n[symbol]"},
};

static void check_stone_overlaps(Check *check, const Screen *screen) {
    check_overlaps(check, screen, SECTION_BIGSTONE);
}

static const Rule bigstone_overlap = {
    .name = "bigstone-overlap",
    .title = N_("Overlapping big stone"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_stone_overlaps,
    .depends_on_first_line = true,
    .sections = BIT(SECTION_BIGSTONE),
    .needs = HAS_ODD_PIECE,
    .reads = BIT(SECTION_SYMBOL) | BIT(SECTION_BIGSTONE),
    .summary = N_("A big stone shares a cell with another, or with a cake."),
    .why = N_(
        "Big stones 1-4 cover 2x2 cells and 5-8 cover 3x3. A cell can hold only one large piece."),
    .bad = {.board = "[bigstone]\n0,0,0\n1,2,0\n0,0,0\n[bigstone]"},
    .good = {.board = "[bigstone]\n0,0,0\n1,0,0\n0,0,0\n[bigstone]"},
};

static void check_stones_on_board(Check *check, const Screen *screen) {
    check_off_board(check, screen, SECTION_BIGSTONE);
}

static const Rule bigstone_off_board = {
    .name = "bigstone-off-board",
    .title = N_("Big stone off the board"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_stones_on_board,
    .depends_on_first_line = true,
    .sections = BIT(SECTION_BIGSTONE),
    .needs = HAS_ODD_PIECE,
    .reads = BIT(SECTION_MAP) | BIT(SECTION_BIGSTONE),
    .presumes = FACT_SHAPES | FACT_PIECES_APART,
    .summary = N_("A big stone covers a hole or leaves the grid."),
    .why =
        N_("Big stones 1-4 cover 2x2 cells and 5-8 cover 3x3, and all of them must be playable."),
    .bad = {.board = "[bigstone]\n0,0,0\n0,5,0\n0,0,0\n[bigstone]"},
    .good = {.board = "[bigstone]\n0,0,0\n0,4,0\n0,0,0\n[bigstone]"},
};

static void check_bear_overlaps(Check *check, const Screen *screen) {
    check_overlaps(check, screen, SECTION_JELLYBEAR);
}

#define ALL_ICE "[jelly]\n111\n111\n111\n[jelly]\n"
#define BEAR_A_PINNED "format: {bear-sizes: {A: 1x2}}"

static const Rule bear_overlap = {
    .name = "bear-overlap",
    .title = N_("Overlapping bears"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_bear_overlaps,
    .depends_on_first_line = true,
    .sections = BIT(SECTION_JELLYBEAR),
    .needs = HAS_ODD_PIECE,
    .reads = BIT(SECTION_JELLYBEAR),
    .summary = N_("Two bears share a cell. A warning until `bear-sizes` is set."),
    .why = N_("A bear is written in one cell and covers several. A cell can hide only one bear."),
    .bad = {.board = ALL_ICE "[jellybear]\n000\n000\nA10\n[jellybear]", .settings = BEAR_A_PINNED},
    .good = {.board = ALL_ICE "[jellybear]\n000\n000\nA01\n[jellybear]", .settings = BEAR_A_PINNED},
};

static void check_bears_on_board(Check *check, const Screen *screen) {
    check_off_board(check, screen, SECTION_JELLYBEAR);
}

static const Rule bear_off_board = {
    .name = "bear-off-board",
    .title = N_("Bear off the board"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_bears_on_board,
    .depends_on_first_line = true,
    .sections = BIT(SECTION_JELLYBEAR),
    .needs = HAS_ODD_PIECE,
    .reads = BIT(SECTION_MAP) | BIT(SECTION_JELLYBEAR),
    .presumes = FACT_SHAPES | FACT_PIECES_APART,
    .summary = N_("A bear covers a hole or leaves the grid. A warning until `bear-sizes` is set."),
    .why = N_("The player frees a bear by clearing the ice on all its cells, so all of them must "
              "be playable."),
    .bad = {.board = ALL_ICE "[jellybear]\n000\n000\n00A\n[jellybear]", .settings = BEAR_A_PINNED},
    .good = {.board = ALL_ICE "[jellybear]\n000\n000\n0A0\n[jellybear]", .settings = BEAR_A_PINNED},
};

/* A bear that is at fault may not lie where it seems to, so it is left alone. */
static void check_bears_covered(Check *check, const Screen *screen) {
    const Layer *ice = screen->layers[SECTION_JELLY];
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        if (piece->section != SECTION_JELLYBEAR || piece_is_faulty(piece) ||
            cells_meet(piece_footprint(screen, piece), cells_or(ice->filled, ice->unknown)))
            continue;
        report(check, at_cell(check, screen, SECTION_JELLYBEAR, piece->written),
               N_("the bear at %s has no ice on any of its cells"),
               cell_name(check, screen, piece->written));
        mark_piece(check, screen, piece);
        advise(check,
               N_("cover it with ice in [jelly], unless it is meant to be free at the start"));
    }
}

static const Rule bear_uncovered = {
    .name = "bear-uncovered",
    .title = N_("Bear without ice"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_NOTE,
    .on_screen = check_bears_covered,
    .sections = BIT(SECTION_JELLYBEAR),
    .reads = BIT(SECTION_JELLY) | BIT(SECTION_JELLYBEAR),
    .presumes = FACT_PIECES_FIT,
    .summary = N_("A bear has no ice on any of its cells."),
    .why = N_("It is freed as soon as the level starts."),
    .bad = {.board = "[jelly]\n000\n000\n001\n[jelly]\n[jellybear]\n000\n000\nA00\n[jellybear]"},
    .good = {.board = "[jelly]\n000\n000\n010\n[jelly]\n[jellybear]\n000\n000\nA00\n[jellybear]"},
};

const Rule *const large_piece_rules[] = {
    &cake_overlap, &cake_off_board, &bigstone_overlap, &bigstone_off_board,
    &bear_overlap, &bear_off_board, &bear_uncovered,   NULL};
