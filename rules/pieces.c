/* Layers that disagree about what one cell holds. What lies on a hole has its own rule. */
#include "rules/rule.h"

static int32_t first_layer_at(const Screen *screen, uint64_t sections, Cell cell) {
    FOR_EACH_BIT (kind, sections & screen->written)
        if (cells_has(&screen->layers[kind]->filled, cell))
            return kind;
    return UNKNOWN_SECTION;
}

/* Returns the cake or big stone that covers the cell. Bears lie under the board, and cover
 * nothing. */
static const Piece *piece_over(const Screen *screen, Cell cell) {
    FOR_EACH (const Piece, piece, screen->layout->pieces)
        if (piece->section != SECTION_JELLYBEAR &&
            cell_within((Cell){cell.row - piece->corner.row, cell.col - piece->corner.col},
                        piece->size.height, piece->size.width))
            return piece;
    return NULL;
}

static void report_hidden(Check *check, const Screen *screen, Cell cell, int32_t section,
                          bool by_large_piece) {
    const Piece *piece = by_large_piece ? piece_over(screen, cell) : NULL;
    const int32_t cover =
        piece ? piece->section : first_layer_at(screen, check->dialect->replacing, cell);
    const char *what = title_at(check, screen, section, cell);
    const char *by = title_of_piece(check, cover);
    report(check, at_cell(check, screen, section, cell),
           N_("the %s at %s is lost, because the %s takes its cell"), what,
           cell_name(check, screen, cell), by);
    label(check, cell_span(check, screen, cover, piece ? piece->written : cell), N_("the %s"), by);
    advise(check, N_("move one of them to another cell, or remove it"));
}

/* A plain colour under another piece is a filler, and is no loss. Only what the designer placed on
 * purpose is reported. */
static void check_hidden(Check *check, const Screen *screen) {
    if (screen->layout->pieces.count == 0 && !(screen->written & check->dialect->replacing))
        return;
    const CellSet cakes = screen_symbols(screen, BIT(SYMBOL_CAKE));
    const CellSet covered = cells_minus(screen->layout->under_good_pieces, cakes);
    const CellSet voided = cells_and(cells_or(covered, screen->replaced), screen->playable);
    const CellSet symbols = screen_symbols(screen, BLOCKER_SYMBOLS | COLLECTIBLE_SYMBOLS);
    const CellSet hidden =
        cells_and(voided, cells_or(cells_or(symbols, screen->layers[SECTION_TOOL]->filled),
                                   cells_and(covered, screen->replaced)));
    FOR_EACH_CELL (cell, &hidden) {
        int32_t section = SECTION_SYMBOL;
        if (!cells_has(&symbols, cell))
            section = first_layer_at(screen, check->dialect->replacing | BIT(SECTION_TOOL), cell);
        report_hidden(check, screen, cell, section, cells_has(&covered, cell));
    }
}

static const Rule hidden_piece = {
    .name = "hidden-piece",
    .title = N_("Covered piece"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_hidden,
    .reads = ALL_GRIDS,
    .presumes = FACT_PIECES_FIT,
    .summary = N_("A blocker, collectible or tool is voided by a cake, a big stone or a layer that "
                  "replaces the symbol."),
    .why = N_("The player never sees it, and it cannot count towards a goal."),
    .bad = {.board = "[symbol]\n*,*,*\n*,A,*\nG,*,*\n[symbol]"},
    .good = {.board = "[symbol]\n*,*,*\n*,*,A\nG,*,*\n[symbol]"},
};

/* Reports the cells that two of the sections fill, and takes them out of `cells`. */
static void check_exclusive(Check *check, const Screen *screen, uint64_t sections, CellSet *cells) {
    CellSet taken = NO_CELLS;
    FOR_EACH_BIT (kind, sections & screen->written) {
        const CellSet both = cells_and(cells_and(taken, screen->layers[kind]->filled), *cells);
        FOR_EACH_CELL (cell, &both) {
            const int32_t other = first_layer_at(screen, sections, cell);
            report(check, at_cell(check, screen, kind, cell), N_("%s holds both %s and %s"),
                   cell_name(check, screen, cell), title_of_section(check, other),
                   title_of_section(check, kind));
            label(check, cell_span(check, screen, other, cell), N_("the %s"),
                  title_of_section(check, other));
            advise(check, N_("keep only one of them in this cell"));
        }
        *cells = cells_minus(*cells, both);
        taken = cells_or(taken, screen->layers[kind]->filled);
    }
}

/* Layers that replace the symbol exclude one another, and so do the two kinds of oil. */
static void check_conflicts(Check *check, const Screen *screen) {
    CellSet cells = screen->playable;
    check_exclusive(check, screen, check->dialect->replacing, &cells);
    if (screen_has(screen, SECTION_MOVEOIL))
        check_exclusive(check, screen, BIT(SECTION_OIL) | BIT(SECTION_MOVEOIL), &cells);
}

static const Rule layer_conflict = {
    .name = "layer-conflict",
    .title = N_("Two things on one cell"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_conflicts,
    .reads = ALL_GRIDS,
    .summary =
        N_("Two layers that each replace the symbol, or both kinds of oil, are on one cell."),
    .why = N_("The cell can hold only one of them, and the other is lost."),
    .bad = {.board =
                "[firefly]\n000\n010\n000\n[firefly]\n[hardstone]\n000\n010\n000\n[hardstone]"},
    .good = {.board =
                 "[firefly]\n000\n010\n000\n[firefly]\n[hardstone]\n000\n001\n000\n[hardstone]"},
};

/* A tool that a cake or another layer covers is left to hidden-piece. */
static void check_tools(Check *check, const Screen *screen) {
    const CellSet no_piece = cells_or(
        screen_live_symbols(screen, BLOCKER_SYMBOLS | COLLECTIBLE_SYMBOLS | BIT(SYMBOL_EMPTY)),
        cells_minus(screen_symbols(screen, BIT(SYMBOL_CAKE)), screen->replaced));
    const CellSet cells =
        cells_and(screen->layers[SECTION_TOOL]->filled, cells_and(no_piece, screen->playable));
    FOR_EACH_CELL (cell, &cells) {
        const Value tool = layer_value(screen->layers[SECTION_TOOL], cell);
        const bool needs_color =
            tool == TOOL_ROW || tool == TOOL_COLUMN || tool == TOOL_BOMB || tool == TOOL_BUTTERFLY;
        const bool empty = cells_has(&screen->symbols[SYMBOL_EMPTY], cell);
        if (empty && !needs_color)
            continue;
        const Where where = at_cell(check, screen, SECTION_TOOL, cell);
        if (empty)
            report(check, where, N_("tool %d at %s needs a colour, but its cell starts empty"),
                   tool, cell_name(check, screen, cell));
        else
            report(check, where,
                   N_("tool %d at %s lies on a %s, not on a piece that can be matched"), tool,
                   cell_name(check, screen, cell), title_of_symbol(check, screen, cell));
        label(check, cell_span(check, screen, SECTION_SYMBOL, cell), N_("what the cell holds"));
        advise(check, N_("move the tool, or give its cell the symbol * or 0-5"));
    }
}

static const Rule tool_without_piece = {
    .name = "tool-without-piece",
    .title = N_("Tool without a piece"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_tools,
    .sections = BIT(SECTION_TOOL),
    .reads = ALL_GRIDS,
    .summary = N_(
        "A tool lies on a blocker or a collectible, or needs a colour and lies on an empty cell."),
    .why = N_("A tool turns an ordinary piece into a special one, so it needs such a piece."),
    .bad = {.board = "[symbol]\n***\n*A*\n***\n[symbol]\n[tool]\n000\n040\n000\n[tool]"},
    .good = {.board = "[symbol]\n***\n*2*\n***\n[symbol]\n[tool]\n000\n040\n000\n[tool]"},
};

static void check_stone_colors(Check *check, const Screen *screen) {
    const CellSet stones = cells_or(screen_symbols(screen, BIT(SYMBOL_STONE)),
                                    screen->layers[SECTION_SYMBOL]->unknown);
    const CellSet cells = cells_minus(screen->layers[SECTION_STONE_COLOR]->filled, stones);
    FOR_EACH_CELL (cell, &cells) {
        report(check, at_cell(check, screen, SECTION_STONE_COLOR, cell),
               N_("%s has stone colour %d, but no stone"), cell_name(check, screen, cell),
               layer_value(screen->layers[SECTION_STONE_COLOR], cell));
        label(check, cell_span(check, screen, SECTION_SYMBOL, cell), N_("what the cell holds"));
        advise(check, N_("put a stone A-E there in [symbol], or remove the colour"));
    }
}

static const Rule stone_color_without_stone = {
    .name = "stone-color-without-stone",
    .title = N_("Stone colour without a stone"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_stone_colors,
    .sections = BIT(SECTION_STONE_COLOR),
    .reads = BIT(SECTION_SYMBOL) | BIT(SECTION_STONE_COLOR),
    .summary = N_("A stone colour 1-5 is on a cell that holds no stone A-E."),
    .why = N_("The colour has no effect. The stone was probably moved without it."),
    .bad =
        {.board =
             "[symbol]\n***\nA**\n***\n[symbol]\n[stone_0_color]\nZZZ\nZ3Z\nZZZ\n[stone_0_color]"},
    .good =
        {.board =
             "[symbol]\n***\nA**\n***\n[symbol]\n[stone_0_color]\nZZZ\n3ZZ\nZZZ\n[stone_0_color]"},
};

const Rule *const piece_rules[] = {&hidden_piece, &layer_conflict, &tool_without_piece,
                                   &stone_color_without_stone, NULL};
