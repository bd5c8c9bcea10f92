/* Whether a match can be made: ever, at once, or with the first move. */
#include "rules/rule.h"

#include "analysis/flow.h"
#include "analysis/matches.h"
#include "analysis/stock.h"

/* A tool can be used without a match, so any doubt about one keeps these rules quiet. */
static bool may_have_tool(const Screen *screen, const Makers *makers) {
    return !makers->known || cells_any(screen->layers[SECTION_TOOL]->filled) ||
           cells_any(makers->placed_anything);
}

/* If the screen lacks the section, the screen's own tag stands in for it. */
static Where at_section_or_screen(const Check *check, const Screen *screen, SectionKind kind) {
    if (screen_has(screen, kind))
        return at_section(check, screen->layers[kind]->section);
    return at_section(check, screen->node);
}

static void check_any_match(Check *check, const Screen *screen) {
    if (cells_any(cells_in_matches(&screen->playable)))
        return;
    const Makers makers = screen_makers(screen, check->dialect);
    if (may_have_tool(screen, &makers) || makers.scripted_tool || makers.scripted_anything)
        return;
    Where where = at_section_or_screen(check, screen, SECTION_MAP);
    where.place.screen = screen->index;
    where.screen = screen;
    where.cells = &screen->playable;
    report(check, where,
           N_("no match can ever be made: the map has no three playable cells in a line, no 2x2 "
              "square, and the level has no tool"));
    advise(check, N_("turn some holes into playable cells"));
}

static const Rule no_match_possible = {
    .name = "no-match-possible",
    .title = N_("No match possible"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_ERROR,
    .on_flow = check_any_match,
    .reads = ALL_SECTIONS,
    .summary = N_("The map has no place for a match, and no tool is placed or scripted."),
    .why = N_("The player can never clear a piece."),
    .bad = {.board = "[map]\n110\n011\n001\n[map]"},
    .good = {.board = "[map]\n111\n011\n001\n[map]"},
};

static void check_opening_matches(Check *check, const Screen *screen) {
    FOR_EACH_BIT (color, screen->symbol_kinds & COLOR_SYMBOLS) {
        const CellSet pieces = screen_live_symbols(screen, BIT(color));
        CellSet matched = cells_in_matches(&pieces);
        FOR_EACH_REGION (region, matched) {
            report(check, at_region(check, screen, SECTION_SYMBOL, &region),
                   N_("colour %d already matches at %s"), color,
                   region_name(check, screen, &region));
            advise(check,
                   N_("change one of these pieces, unless the level should start with a cascade"));
        }
    }
}

static const Rule opening_match = {
    .name = "opening-match",
    .title = N_("Match before the first move"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_NOTE,
    .on_flow = check_opening_matches,
    .reads = ALL_GRIDS,
    .summary = N_("Fixed colours already form a match."),
    .why = N_("They clear before the player has moved."),
    .bad = {.board = "[symbol]\n***\n***\n111\n[symbol]"},
    .good = {.board = "[symbol]\n***\n***\n112\n[symbol]"},
};

/* `pieces` are the cells of one colour. A swap changes them only if it moves exactly one. */
static bool moving_makes_match(CellSet pieces, Cell a, Cell b) {
    if (cells_has(&pieces, a) == cells_has(&pieces, b))
        return false;
    pieces.rows[a.row] ^= 1U << a.col;
    pieces.rows[b.row] ^= 1U << b.col;
    return cells_any(cells_in_matches(&pieces));
}

/* Tries every swap once: each cell with its right neighbour, and with the one below. */
static bool color_can_match(const Screen *screen, int32_t color, const CellSet *movable) {
    const Terrain *terrain = screen->flow.terrain;
    /* Any random piece may turn out to have the colour. */
    const CellSet pieces = screen_live_symbols(screen, BIT(color) | BIT(SYMBOL_RANDOM));
    if (cells_any(cells_in_matches(&pieces)))
        return true;
    FOR_EACH_CELL (cell, movable) {
        const Cell right = {cell.row, cell.col + 1};
        const Cell below = {cell.row - 1, cell.col};
        if (cells_has(&terrain->swaps_right, cell) && cells_has(movable, right) &&
            moving_makes_match(pieces, cell, right))
            return true;
        if (cells_has(&terrain->swaps_down, cell) && cells_has(movable, below) &&
            moving_makes_match(pieces, cell, below))
            return true;
    }
    return false;
}

static void check_opening_move(Check *check, const Screen *screen) {
    /* Enough random pieces together may get any colours, and an empty cell changes the board at
     * once. */
    const CellSet random = screen_live_symbols(screen, BIT(SYMBOL_RANDOM));
    if (cells_any(cells_in_matches(&random)) ||
        cells_any(screen_live_symbols(screen, BIT(SYMBOL_EMPTY))))
        return;
    if (cells_any(cells_minus(screen->layout->solid, screen->layout->under_good_pieces)))
        return; /* A faulty piece may not lie where it seems to. */
    const Makers makers = screen_makers(screen, check->dialect);
    if (may_have_tool(screen, &makers) || !cells_any(cells_in_matches(&screen->playable)))
        return;
    const CellSet held =
        cells_or(screen_fixed_blockers(screen, check->dialect),
                 screen_filled(screen, BIT(SECTION_MOVEOIL) | BIT(SECTION_MOVE_STATIC_STONE)));
    const CellSet movable = cells_minus(screen->playable, held);
    for (int32_t color = 0; color < MAX_COLORS; color++)
        if (color_can_match(screen, color, &movable))
            return;
    Where where = at_section_or_screen(check, screen, SECTION_SYMBOL);
    where.place.screen = screen->index;
    if (cells_any(random)) {
        report(check, where,
               N_("the player has no first move: the pieces are walled in, so that no colours "
                  "could make a match"));
        advise(check,
               N_("remove some blockers, so that one swap can bring three pieces into a line"));
        return;
    }
    report(check, where,
           N_("the player has no first move: every piece is fixed, and no swap makes a match"));
    advise(check,
           N_("change a colour so that one swap matches, or make some pieces random with *"));
}

static const Rule no_opening_move = {
    .name = "no-opening-move",
    .title = N_("No first move"),
    .group = GROUP_FLOW,
    .severity = SEVERITY_WARNING,
    .on_flow = check_opening_move,
    .reads = ALL_SECTIONS,
    .presumes = FACT_PIECES_FIT,
    .summary = N_("There is no tool and no match, and no swap makes one, whatever colours the "
                  "random pieces get."),
    .why = N_("The game must shuffle the layout away, or is stuck."),
    .bad = {.board = "[symbol]\n012\n231\n103\n[symbol]"},
    .good = {.board = "[symbol]\n012\n231\n113\n[symbol]"},
};

const Rule *const match_rules[] = {&no_match_possible, &opening_match, &no_opening_move, NULL};
