/* Portal cycles, by Tarjan's algorithm for strongly connected components. */
#include "analysis/flow.h"

typedef struct {
    const Screen *screen;
    Arena *arena;
    Loops loops;
    bool over_holes;
    CellSet seen; /* Spawners start out seen, which keeps them out of every cycle. */
    CellSet on_stack;
    uint16_t stack[MAX_CELLS];
    uint16_t depth_of[MAX_CELLS];
    uint16_t depth;
} Search;

/* Takes a finished component off the stack. A single cell is no cycle, since no portal leads to
 * itself. */
static void close_component(Search *search, uint16_t from_depth) {
    CellSet loop = NO_CELLS;
    const bool is_cycle = search->depth - from_depth > 1;
    while (search->depth > from_depth) {
        const Cell cell = cell_at_index(search->stack[--search->depth]);
        cells_remove(&search->on_stack, cell);
        cells_add(&loop, cell);
    }
    if (is_cycle)
        PUSH(search->arena, search->loops, loop);
}

/* Moves to the cell on which a piece lands next. Returns false if it cannot fall. */
static bool fall_from(const Search *search, Cell *cell) {
    const Screen *screen = search->screen;
    do {
        if (cells_has(&screen->bar_below, *cell))
            return false;
        cell->row--;
    } while (search->over_holes && cells_has(&screen->holes, *cell));
    return cells_has(&screen->playable, *cell);
}

static uint16_t visit(Search *search, Cell cell);

/* The lowest place on the stack that can be reached by way of `next`. */
/* NOLINTNEXTLINE(misc-no-recursion): MAX_CELLS deep */
static uint16_t step_to(Search *search, Cell next) {
    if (!cells_has(&search->seen, next))
        return visit(search, next);
    return cells_has(&search->on_stack, next) ? search->depth_of[cell_index(next)] : UINT16_MAX;
}

/* A cell's depth on the stack serves as Tarjan's index. Returns the lowest depth that the cell
 * leads back to, or UINT16_MAX if its component is finished. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static uint16_t visit(Search *search, Cell cell) {
    const Terrain *terrain = search->screen->flow.terrain;
    const uint16_t depth = search->depth++;
    search->stack[depth] = (uint16_t)cell_index(cell);
    search->depth_of[cell_index(cell)] = depth;
    cells_add(&search->seen, cell);
    cells_add(&search->on_stack, cell);
    uint16_t lowest = UINT16_MAX;
    if (cells_has(&terrain->forward.sources, cell)) {
        FOR_EACH_CELL (next, terrain->forward.targets[cell_index(cell)]) {
            const uint16_t reached = step_to(search, next);
            lowest = MIN(lowest, reached);
        }
    } else if (fall_from(search, &cell)) {
        lowest = step_to(search, cell);
    }
    if (lowest >= depth)
        close_component(search, depth);
    return lowest < depth ? lowest : UINT16_MAX;
}

Loops flow_portal_loops(const Screen *screen, Arena *arena, const Dialect *dialect) {
    Search search;
    /* That pieces fall over holes is otherwise a generous guess, on which no finding may rest. */
    search.over_holes =
        dialect->fall_through_holes && is_pinned(dialect, SETTING_FALL_THROUGH_HOLES);
    search.screen = screen;
    search.arena = arena;
    search.loops = (Loops){0};
    search.seen = screen->flow.spawners;
    search.on_stack = NO_CELLS;
    search.depth = 0;
    /* Falls only go down, so every cycle has a portal that does not. */
    FOR_EACH_GOOD_ENTRY (portal, screen->layers[SECTION_FROM])
        if (portal->cells[PORTAL_EXIT].row >= portal->cells[PORTAL_ENTRANCE].row)
            step_to(&search, portal->cells[PORTAL_ENTRANCE]);
    return search.loops;
}
