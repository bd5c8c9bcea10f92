/* Each flood works on a whole row of cells at a time, as the bits of one word. A pass down the
 * board follows every fall, and it is repeated only if a portal or a swap led back up. */
#include "analysis/flow.h"

/* `from` says which end of each portal is the source, so that the links can be followed either
 * way. */
static void link_portals(Links *links, Arena *arena, const Layer *portals, size_t from) {
    if (portals->entries.count > 0)
        links->targets = arena_alloc(arena, MAX_CELLS * sizeof(CellSet *));
    FOR_EACH_GOOD_ENTRY (entry, portals) {
        const Cell source = entry->cells[from];
        if (!cells_has(&links->sources, source))
            links->targets[cell_index(source)] = NEW(arena, CellSet);
        cells_add(&links->sources, source);
        cells_add(links->targets[cell_index(source)], entry->cells[1 - from]);
    }
}

/* A slide has two two-step paths, across and then down or down and then across. One must be free.
 */
static void survey_row(Terrain *terrain, int32_t r, bool slides) {
    const Screen *screen = terrain->screen;
    const uint32_t here = screen->playable.rows[r];
    const uint32_t wall = screen->bar_right.rows[r];
    terrain->swaps_right.rows[r] = here & here >> 1 & ~wall;
    if (r == 0)
        return;
    const uint32_t below = screen->playable.rows[r - 1];
    const uint32_t floor = screen->bar_below.rows[r];
    const uint32_t wall_below = screen->bar_right.rows[r - 1];
    terrain->swaps_down.rows[r] = here & below & ~floor;
    if (!slides)
        return;
    terrain->slides_right.rows[r] =
        here & below >> 1 & ~((wall | floor >> 1) & (floor | wall_below));
    terrain->slides_left.rows[r] =
        here & below << 1 & ~((wall << 1 | floor << 1) & (floor | wall_below << 1));
}

/* Works out once which moves each cell allows, from the holes and the bars. */
static Terrain *survey(const Screen *screen, Arena *arena, const Dialect *dialect) {
    Terrain *terrain = NEW(arena, Terrain);
    terrain->screen = screen;
    if (dialect->fall_through_holes)
        terrain->passable = screen->holes;
    for (int32_t r = 0; r < screen->rows; r++)
        survey_row(terrain, r, dialect->diagonal_slide);
    link_portals(&terrain->forward, arena, screen->layers[SECTION_FROM], PORTAL_ENTRANCE);
    return terrain;
}

/* Swaps along a row. A cell in `stops` is entered but never left. */
static uint32_t swap_sideways(uint32_t cells, uint32_t swaps_right, uint32_t stops) {
    for (uint32_t before = 0; cells != before;) {
        before = cells;
        cells |= (cells & ~stops & swaps_right) << 1 | ((cells & ~stops) >> 1 & swaps_right);
    }
    return cells;
}

/* Sends on the cells in `moving` that have not been sent yet. True if that reached new cells. */
static bool follow_portals(const Links *links, CellSet moving, CellSet *sent, CellSet *reached) {
    if (!links->targets)
        return false;
    const CellSet fresh = cells_minus(cells_and(moving, links->sources), *sent);
    const CellSet before = *reached;
    *sent = cells_or(*sent, fresh);
    FOR_EACH_CELL (cell, &fresh)
        *reached = cells_or(*reached, *links->targets[cell_index(cell)]);
    return cells_any(cells_minus(*reached, before));
}

/* One pass from the top. With `stops`, pieces are also swapped. True if another pass is needed. */
static bool sweep_down(const Terrain *terrain, CellSet *reached, const CellSet *stops) {
    const Screen *screen = terrain->screen;
    bool rose = false;
    /* These are the columns in which pieces enter the row from straight above, and aslant. */
    uint32_t falling = 0;
    uint32_t sliding = 0;
    for (int32_t r = screen->rows - 1; r >= 0; r--) {
        reached->rows[r] |= (falling & screen->playable.rows[r]) | sliding;
        uint32_t moving = reached->rows[r];
        if (stops) {
            reached->rows[r] = swap_sideways(moving, terrain->swaps_right.rows[r], stops->rows[r]);
            moving = reached->rows[r] & ~stops->rows[r];
        }
        if (stops && r + 1 < screen->rows &&
            (moving & terrain->swaps_down.rows[r + 1] & ~reached->rows[r + 1])) {
            reached->rows[r + 1] |= moving & terrain->swaps_down.rows[r + 1];
            rose = true;
        }
        falling = (moving | (falling & terrain->passable.rows[r])) & ~screen->bar_below.rows[r];
        sliding = (moving & terrain->slides_right.rows[r]) << 1 |
                  (moving & terrain->slides_left.rows[r]) >> 1;
    }
    return rose;
}

/* Returns every cell that pieces can get to from `reached`. A piece in one of the `stops` has left
 * the board, so no portal takes it on. */
static CellSet spread(const Terrain *terrain, CellSet reached, const CellSet *stops) {
    CellSet sent = stops ? *stops : NO_CELLS;
    while (sweep_down(terrain, &reached, stops) ||
           follow_portals(&terrain->forward, reached, &sent, &reached))
        continue;
    return reached;
}

/* The reverse of sweep_down with swaps: adds the cells from which `wanted` can be reached. */
static bool sweep_up(const Terrain *terrain, CellSet *wanted) {
    const Screen *screen = terrain->screen;
    bool sank = false;
    uint32_t landing = 0; /* In these columns, a piece that falls out of this row ends well. */
    for (int32_t r = 0; r < screen->rows; r++) {
        const uint32_t below = r > 0 ? wanted->rows[r - 1] : 0;
        landing &= ~screen->bar_below.rows[r];
        const uint32_t slides = (below >> 1 & terrain->slides_right.rows[r]) |
                                (below << 1 & terrain->slides_left.rows[r]);
        wanted->rows[r] =
            swap_sideways(wanted->rows[r] | (landing & screen->playable.rows[r]) | slides,
                          terrain->swaps_right.rows[r], 0);
        if (wanted->rows[r] & terrain->swaps_down.rows[r] & ~below) {
            wanted->rows[r - 1] |= wanted->rows[r] & terrain->swaps_down.rows[r];
            sank = true;
        }
        landing = wanted->rows[r] | (landing & terrain->passable.rows[r]);
    }
    return sank;
}

/* Returns every cell from which a piece can get to one of `wanted`. */
static CellSet ways_to(const Terrain *terrain, CellSet wanted) {
    CellSet sent = NO_CELLS;
    while (sweep_up(terrain, &wanted) || follow_portals(&terrain->backward, wanted, &sent, &wanted))
        continue;
    return wanted;
}

/* A spawner or an exit on a hole works on the first playable cell in its direction. */
static CellSet move_off_holes(const Screen *screen, CellSet listed, int32_t step) {
    CellSet cells = NO_CELLS;
    uint32_t looking = 0;
    for (int32_t r = step > 0 ? 0 : screen->rows - 1; r >= 0 && r < screen->rows; r += step) {
        looking |= listed.rows[r];
        cells.rows[r] = looking & screen->playable.rows[r];
        looking &= ~cells.rows[r];
    }
    return cells;
}

CellSet flow_collectible_reach(const Screen *screen, CellSet start) {
    return spread(screen->flow.terrain, start, &screen->flow.exits);
}

void flow_compute(Screen *screen, Arena *arena, const Dialect *dialect) {
    Flow *flow = &screen->flow;
    Terrain *terrain = survey(screen, arena, dialect);
    flow->terrain = terrain;
    flow->spawners = move_off_holes(screen, screen->listed_spawners, -1);
    flow->refilled = spread(terrain, flow->spawners, NULL);
    /* The rest is about collectibles, which most levels do not have. */
    if (!screen_has(screen, SECTION_EXIT) && !(screen->symbol_kinds & COLLECTIBLE_SYMBOLS))
        return;
    flow->exits = move_off_holes(screen, screen->layers[SECTION_EXIT]->filled, +1);
    link_portals(&terrain->backward, arena, screen->layers[SECTION_FROM], PORTAL_EXIT);
    flow->to_exit = ways_to(terrain, flow->exits);
    flow->from_spawners = flow_collectible_reach(screen, flow->spawners);
    flow->from_placed =
        flow_collectible_reach(screen, screen_live_symbols(screen, COLLECTIBLE_SYMBOLS));
}
