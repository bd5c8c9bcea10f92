/* The flow analysis against the simulator. SIMULATED_LEVELS sets the number of boards. */
#include "tests/support/support.h"

#include "analysis/flow.h"
#include "analysis/matches.h"
#include "tests/support/simulator.h"

enum { TURNS = 40 };

typedef struct {
    World world;
    char text[LONGEST_LEVEL];
    const Checked *checked;
    const Screen *screen;
    Random random;
} Board;

static CellSet set_of(const World *world, Marks marks) {
    CellSet set = NO_CELLS;
    for (int32_t i = 0; i < world->rows * world->cols; i++)
        if (marks[i / world->cols][i % world->cols])
            cells_add(&set, (Cell){i / world->cols, i % world->cols});
    return set;
}

static void require(const Board *board, bool holds, const char *claim) {
    if (!holds)
        fail_msg("%s, with fall-through-holes %d and diagonal-slide %d, in:\n%s", claim,
                 board->world.fall_through_holes, board->world.diagonal_slide, board->text);
}

static void require_within(const Board *board, Marks seen, CellSet claimed, const char *claim) {
    require(board, !cells_any(cells_minus(set_of(&board->world, seen), claimed)), claim);
}

static void require_equal(const Board *board, CellSet a, CellSet b, const char *claim) {
    require(board, memcmp(&a, &b, sizeof a) == 0, claim);
}

static void for_random_boards(int32_t count, void (*test)(Board *board)) {
    const Settings *settings[4];
    for (int32_t i = 0; i < 4; i++)
        settings[i] =
            settings_of(arena_format(arena, "format: {fall-through-holes: %s, diagonal-slide: %s}",
                                     i & 1 ? "yes" : "no", i & 2 ? "yes" : "no"));
    static Board board;
    for (int32_t seed = 0; seed < count; seed++, forget()) {
        board.random = (Random){(uint64_t)seed};
        world_make(&board.world, &board.random);
        const Slice text = {board.text, world_write(&board.world, board.text)};
        board.checked = check_with(
            settings[board.world.fall_through_holes + 2 * board.world.diagonal_slide], text);
        board.screen = board.checked->level.screens.items;
        require(&board, board.checked->level.sound, "the board is not read as sound");
        test(&board);
    }
}

static size_t collected_in_play;
static size_t refilled_in_play;

static void compare_with_play(Board *board) {
    static Record record;
    const Flow *flow = &board->screen->flow;
    world_play(&board->world, &board->random, TURNS, &record);
    require_within(board, record.refilled, flow->refilled,
                   "a new piece got to a cell that never refills");
    require_within(board, record.matched, cells_in_matches(&board->screen->playable),
                   "a match was made where none can be");
    require_within(board, record.on_way_out, flow->to_exit,
                   "a collectible was collected from a cell with no way out");
    require_within(board, record.visited_by_placed, flow->from_placed,
                   "a placed collectible got where none can");
    if (screen_has(board->screen, SECTION_EXIT))
        require_within(board, record.visited_by_spawned, flow->from_spawners,
                       "a spawned collectible got where none can");
    const Goal *goal = &board->checked->level.goals.items[1];
    require(board, goal->verdict != GOAL_CANNOT_EXIT || record.placed_collected <= goal->supply,
            "more were collected than can exit");
    const CellSet refilled = set_of(&board->world, record.refilled);
    collected_in_play += (size_t)record.placed_collected;
    refilled_in_play += (size_t)cells_count(&refilled);
}

static void nothing_happens_that_the_analysis_rules_out(void **state) {
    (void)state;
    const int32_t boards = rounds_from("SIMULATED_LEVELS", 3000);
    for_random_boards(boards, compare_with_play);
    print_message("%d boards: %zu cells refilled, %zu placed collectibles collected\n", boards,
                  refilled_in_play, collected_in_play);
    assert_true(refilled_in_play > 5 * (size_t)boards && collected_in_play > (size_t)boards / 10);
}

/* Every cell that the simulator's moves lead to. A collectible stops at an exit. */
static CellSet search(const World *world, CellSet found, bool collectible) {
    Spot queue[MAX_CELLS];
    size_t count = 0;
    const CellSet start = found;
    FOR_EACH_CELL (cell, &start)
        queue[count++] = (Spot){cell.row, cell.col};
    for (size_t i = 0; i < count; i++) {
        Spot moves[16];
        for (int32_t m = collectible && world_collects_at(world, queue[i])
                             ? 0
                             : world_moves(world, queue[i], collectible, moves);
             m-- > 0;) {
            if (!cells_has(&found, (Cell){moves[m].r, moves[m].c}))
                queue[count++] = moves[m];
            cells_add(&found, (Cell){moves[m].r, moves[m].c});
        }
    }
    return found;
}

static void compare_with_search(Board *board) {
    const World *world = &board->world;
    CellSet spawners = NO_CELLS;
    CellSet exits = NO_CELLS;
    CellSet to_exit = NO_CELLS;
    FOR_EACH_CELL (cell, &board->screen->playable) {
        if (world_spawns_at(world, (Spot){cell.row, cell.col}))
            cells_add(&spawners, cell);
        if (world_collects_at(world, (Spot){cell.row, cell.col}))
            cells_add(&exits, cell);
    }
    FOR_EACH_CELL (cell, &board->screen->playable)
        if (cells_meet(search(world, cells_only(cell), true), exits))
            cells_add(&to_exit, cell);
    require_equal(board, search(world, spawners, false), board->screen->flow.refilled,
                  "the refilled cells differ");
    require_equal(board, to_exit, board->screen->flow.to_exit, "the cells with a way out differ");
    require_equal(board, search(world, set_of(world, board->world.collectible), true),
                  board->screen->flow.from_placed, "the collectibles' reach differs");
}

/* An analysis that allowed everything would pass the test above. */
static void the_analysis_allows_nothing_that_cannot_happen(void **state) {
    (void)state;
    for_random_boards(rounds_from("SIMULATED_LEVELS", 1500), compare_with_search);
}

static CellSet step_on_loop(const World *world, CellSet from) {
    CellSet next = NO_CELLS;
    FOR_EACH_CELL (cell, &from) {
        bool is_entrance = false;
        if (world_spawns_at(world, (Spot){cell.row, cell.col}))
            continue;
        for (int32_t i = 0; i < world->portals; i++) {
            if (!cell_equal(cell, (Cell){world->entrances[i].r, world->entrances[i].c}))
                continue;
            is_entrance = true;
            cells_add(&next, (Cell){world->portal_exits[i].r, world->portal_exits[i].c});
        }
        if (!is_entrance && cell.row > 0 && world->playable[cell.row - 1][cell.col] &&
            !world->bar_above[cell.row - 1][cell.col])
            cells_add(&next, (Cell){cell.row - 1, cell.col});
    }
    return next;
}

static size_t loops_seen;

static void compare_loops(Board *board) {
    CellSet expected = NO_CELLS;
    CellSet found = NO_CELLS;
    FOR_EACH_CELL (cell, &board->screen->playable) {
        CellSet reached = NO_CELLS;
        for (CellSet fresh = cells_only(cell); cells_any(fresh); reached = cells_or(reached, fresh))
            fresh = cells_minus(step_on_loop(&board->world, fresh), reached);
        if (cells_has(&reached, cell))
            cells_add(&expected, cell);
    }
    const Loops loops = flow_portal_loops(board->screen, arena, &settings_of(NULL)->dialect);
    FOR_EACH (const CellSet, loop, loops)
        found = cells_or(found, *loop);
    loops_seen += loops.count;
    require_equal(board, expected, found, "the cells on loops differ");
}

static void loops_are_the_cells_that_lead_back_to_themselves(void **state) {
    (void)state;
    for_random_boards(3000, compare_loops);
    assert_true(loops_seen > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(nothing_happens_that_the_analysis_rules_out),
                                       TEST(the_analysis_allows_nothing_that_cannot_happen),
                                       TEST(loops_are_the_cells_that_lead_back_to_themselves)};
    return cmocka_run_group_tests_name("flow", tests, NULL, NULL);
}
