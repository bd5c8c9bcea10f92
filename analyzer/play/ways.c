/* Where each cell gets its pieces from. It takes the moves from the flow analysis, so that the game
 * can do nothing that the analysis rules out. */
#include "play/stage.h"

#include "analysis/flow.h"
#include "analysis/matches.h"

static Plane plane_of(const CellSet *cells) {
    Plane plane = {0};
    memcpy(&ROW(plane, 0), cells->rows, sizeof cells->rows);
    return plane;
}

/* Returns the cell from which pieces fall straight into this one, across holes if they may. */
static CellIndex place_above(const Screen *screen, Cell cell) {
    for (cell.row++; on_board(screen, cell) && !cells_has(&screen->bar_below, cell); cell.row++) {
        if (cells_has(&screen->playable, cell))
            return (CellIndex)cell_index(cell);
        if (!cells_has(&screen->flow.terrain->passable, cell))
            break;
    }
    return NO_PLACE;
}

/* A cell's first source is its main one. The others are used only when that has nothing to give. */
static void add_source(Stage *stage, Arena *arena, CellIndex place, CellIndex source) {
    if (stage->source[place] == NO_PLACE)
        stage->source[place] = (int16_t)source;
    else
        PUSH(arena, stage->side_sources[place], (int16_t)source);
    if (stage->sink[source] == NO_PLACE)
        stage->sink[source] = (int16_t)place;
}

static bool feeds_itself(const Stage *stage, CellIndex place) {
    CellIndex at = place;
    for (int32_t steps = 0; steps < MAX_CELLS; steps++) {
        if (plane_has(&stage->spawners, at) || stage->source[at] == NO_PLACE)
            return false;
        at = stage->source[at];
        if (at == place)
            return true;
    }
    return false;
}

/* A gap would go round a loop of portals for ever. So one portal that leads up is closed in each.
 */
static void open_loops(Stage *stage) {
    for (CellIndex place = 0; place < MAX_CELLS; place++)
        if (feeds_itself(stage, place) && row_of(stage->source[place]) <= row_of(place))
            stage->source[place] = NO_PLACE;
}

static bool shorten(Stage *stage, CellIndex place, CellIndex next, int32_t cost) {
    if (next == NO_PLACE || stage->exit_distance[next] + cost >= stage->exit_distance[place])
        return false;
    stage->exit_distance[place] = (int16_t)(stage->exit_distance[next] + cost);
    return true;
}

/* The bot steers collectibles by these distances. Each is shortened by way of the cell's
 * neighbours, until none changes. */
static void measure_ways_to_exits(Stage *stage) {
    for (CellIndex place = 0; place < MAX_CELLS; place++)
        stage->exit_distance[place] = plane_has(&stage->exits, place) ? 0 : NO_WAY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t row = 0; row < stage->rows; row++) {
            FOR_EACH_PLACE (place, row, ROW(stage->playable, row))
                changed |= shorten(stage, place, stage->sink[place], 1);
            FOR_EACH_PLACE (place, row, ROW(stage->swaps_right, row)) {
                changed |= shorten(stage, place, place + 1, SWAP_DISTANCE);
                changed |= shorten(stage, place + 1, place, SWAP_DISTANCE);
            }
        }
    }
}

/* A butterfly flies only to the rows and columns in which a match can be made. */
static void find_butterfly_reach(Stage *stage, const Screen *screen) {
    const CellSet refilled = cells_and(screen->playable, screen->flow.refilled);
    const CellSet matchable = cells_in_matches(&refilled);
    uint32_t columns = 0;
    for (int32_t row = 0; row < stage->rows; row++)
        columns |= matchable.rows[row];
    for (int32_t row = 0; row < stage->rows; row++)
        ROW(stage->butterfly_reach, row) = matchable.rows[row] ? UINT32_MAX : columns;
}

void stage_lay_ways(Stage *stage, const Level *level) {
    const Screen *screen = level->screens.items;
    const Terrain *terrain = screen->flow.terrain;
    stage->playable = plane_of(&screen->playable);
    stage->exits = plane_of(&screen->flow.exits);
    stage->spawners = plane_of(&screen->flow.spawners);
    stage->swaps_right = plane_of(&terrain->swaps_right);
    for (int32_t row = 1; row < stage->rows; row++) {
        ROW(stage->swaps_up, row - 1) = terrain->swaps_down.rows[row];
        ROW(stage->from_upper_left, row - 1) = terrain->slides_right.rows[row] << 1;
        ROW(stage->from_upper_right, row - 1) = terrain->slides_left.rows[row] >> 1;
    }

    for (CellIndex place = 0; place < MAX_CELLS; place++)
        stage->source[place] = stage->sink[place] = NO_PLACE;
    /* Portals go by their entrances' order on the board, since the order of lines must not count.
     */
    FOR_EACH_CELL (entrance, &terrain->forward.sources)
        FOR_EACH_CELL (exit, terrain->forward.targets[cell_index(entrance)])
            add_source(stage, level->arena, (CellIndex)cell_index(exit),
                       (CellIndex)cell_index(entrance));
    FOR_EACH_CELL (cell, &screen->playable)
        if (place_above(screen, cell) != NO_PLACE)
            add_source(stage, level->arena, (CellIndex)cell_index(cell), place_above(screen, cell));
    open_loops(stage);
    measure_ways_to_exits(stage);
    find_butterfly_reach(stage, screen);
}
