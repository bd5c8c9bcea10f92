/* Most boards are mirror-symmetric, so one cell that differs from its twin is likely a stray click.
 * Fixed colours, tools, collectibles and bears are often placed freely, and are left out. */
#include "rules/rule.h"

/* With fewer pairs of cells that match in some feature, the symmetry may be chance. */
enum { FEWEST_MATCHING_PAIRS = 3 };

typedef struct {
    const Screen *screen;
    int32_t axis;                /* A cell's column and its twin's add up to this. */
    CellSet differing, featured; /* These hold only the cells left of the axis. */
    SectionKind section;         /* The first difference is in this section. */
    CellSet odd;                 /* These cells of that section hold something. */
} Mirror;

static Cell twin_of(const Mirror *mirror, Cell cell) {
    return (Cell){cell.row, mirror->axis - cell.col};
}

/* With a layer, the cells' values must agree too. Returns the cells that agree with their twins. */
static CellSet compare(Mirror *mirror, SectionKind section, CellSet cells, const Layer *layer) {
    CellSet agreeing = NO_CELLS;
    FOR_EACH_CELL (cell, &cells) {
        const Cell twin = twin_of(mirror, cell);
        if (twin.col == cell.col || !on_board(mirror->screen, twin))
            continue;
        const Cell left = cell.col < twin.col ? cell : twin;
        if (cells_has(&cells, twin) &&
            (!layer || layer_value(layer, cell) == layer_value(layer, twin))) {
            cells_add(&agreeing, left);
            continue;
        }
        if (!cells_any(mirror->differing)) {
            mirror->section = section;
            mirror->odd = cells;
        }
        cells_add(&mirror->differing, left);
    }
    return agreeing;
}

static void compare_feature(Mirror *mirror, SectionKind section, CellSet cells,
                            const Layer *layer) {
    mirror->featured = cells_or(mirror->featured, compare(mirror, section, cells, layer));
}

/* Spawners and exits can break the symmetry, but are no evidence for it, since nearly every board
 * has them in every column. */
static Mirror look_in_mirror(const Screen *screen, const Dialect *dialect, int32_t axis) {
    Mirror mirror = {.screen = screen, .axis = axis};
    compare_feature(&mirror, SECTION_MAP, screen->holes, NULL);
    /* A stray hole moves the spawner or the exit of its column, which is no second difference. */
    const bool same_holes = !cells_any(mirror.differing);
    const uint64_t grids = BIT(SECTION_JELLY) | BIT(SECTION_FOOTCLOTH) | BIT(SECTION_MOVEOIL) |
                           dialect->replacing | dialect->fixed;
    FOR_EACH_BIT (kind, grids & screen->written & ~dialect->large) {
        /* A basket's value is its colour. */
        const Layer *values = dialect->sections[kind]->holds_color ? NULL : screen->layers[kind];
        compare_feature(&mirror, kind, cells_and(screen->layers[kind]->filled, screen->playable),
                        values);
    }
    compare_feature(&mirror, SECTION_SYMBOL, screen_live_symbols(screen, BLOCKER_SYMBOLS),
                    screen->layers[SECTION_SYMBOL]);
    compare_feature(&mirror, SECTION_SYMBOL, screen->layout->solid, NULL);
    if (same_holes) {
        compare(&mirror, SECTION_NEW, screen->flow.spawners, NULL);
        compare(&mirror, SECTION_EXIT, screen->flow.exits, NULL);
    }
    return mirror;
}

/* Returns the sum of the leftmost and the rightmost playable column. */
static int32_t axis_of_playable_cells(const Screen *screen) {
    uint32_t columns = 0;
    for (int32_t r = 0; r < screen->rows; r++)
        columns |= screen->playable.rows[r];
    if (columns == 0)
        return screen->cols - 1;
    const int32_t leftmost = __builtin_ctz(columns);
    const int32_t rightmost = MAX_SIDE - 1 - __builtin_clz(columns);
    return leftmost + rightmost;
}

/* Of the two cells, the one that holds something is reported. A list has no grid to point into, so
 * the map stands in. */
static void report_slip(Check *check, const Mirror *mirror) {
    const Screen *screen = mirror->screen;
    const Cell left = cells_first(&mirror->differing);
    const Cell cell = cells_has(&mirror->odd, left) ? left : twin_of(mirror, left);
    const Cell twin = twin_of(mirror, cell);
    const bool in_list = check->dialect->lists & BIT(mirror->section);
    const SectionKind shown = in_list ? SECTION_MAP : mirror->section;
    const char *what = title_of_section(check, mirror->section);
    if (mirror->section == SECTION_MAP)
        what = TR(check->lang, "hole");
    else if (mirror->section == SECTION_SYMBOL)
        what = title_of_symbol(check, screen, cell);
    report(check, at_cell(check, screen, shown, cell),
           N_("the board is mirror-symmetric, except that the %s at %s has no equal at %s"), what,
           cell_name(check, screen, cell), cell_name(check, screen, twin));
    mark_cell(check, twin);
    label(check, cell_span(check, screen, shown, twin), N_("its twin"));
    advise(check, N_("if that was a stray click, make the two cells alike"));
}

static void check_symmetry(Check *check, const Screen *screen) {
    FOR_EACH_BIT (kind, screen->written)
        if (!screen->layers[kind]->whole)
            return;
    /* A board may lie off the middle of its grid. */
    const int32_t axes[] = {screen->cols - 1, axis_of_playable_cells(screen)};
    Mirror best = look_in_mirror(screen, check->dialect, axes[0]);
    if (axes[1] != axes[0]) {
        const Mirror other = look_in_mirror(screen, check->dialect, axes[1]);
        if (cells_count(&other.differing) < cells_count(&best.differing))
            best = other;
    }
    if (cells_count(&best.differing) == 1 && cells_count(&best.featured) >= FEWEST_MATCHING_PAIRS)
        report_slip(check, &best);
}

static const Rule symmetry_slip = {
    .name = "symmetry-slip",
    .title = N_("One cell breaks the symmetry"),
    .group = GROUP_PIECES,
    .severity = SEVERITY_NOTE,
    .on_flow = check_symmetry,
    .reads = ALL_SECTIONS,
    .summary = N_("The screen is mirror-symmetric but for one cell."),
    .why = N_("It is often a stray click in the editor. The map, ice, carpet, blockers, spawners "
              "and exits count; boards that are too plain to tell are left out."),
    .bad = {.board = "[jelly]\n101\n101\n101\n[jelly]\n[symbol]\n***\n***\nA**\n[symbol]"},
    .good = {.board = "[jelly]\n101\n101\n101\n[jelly]\n[symbol]\n***\n***\nA*A\n[symbol]"},
};

const Rule *const symmetry_rules[] = {&symmetry_slip, NULL};
