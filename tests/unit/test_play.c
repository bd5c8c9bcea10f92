/* The engine against the plain one, and against the analysis. PLAYED_BOARDS sets the number. */
#include "tests/support/support.h"

#include "analysis/flow.h"
#include "play/bot.h"
#include "play/trial.h"
#include "tests/support/plain.h"

enum { MOVES = 25 };

static World world;
static Plain plain;
static Game game;
static char text[LONGEST_LEVEL];

static const Level *make_level(int32_t seed, bool asks_for_color) {
    Random random = {(uint64_t)seed};
    world_make(&world, &random);
    if (seed % 4 == 0)
        world_make_open(&world, &random, seed % 100 == 0 ? 16 : 9);
    world.asks_for_color = asks_for_color;
    const char *yaml =
        arena_format(arena, "format: {fall-through-holes: %s, diagonal-slide: %s}",
                     world.fall_through_holes ? "yes" : "no", world.diagonal_slide ? "yes" : "no");
    return &check_with(settings_of(yaml), (Slice){text, world_write(&world, text)})->level;
}

static Sort sort_of(Thing thing) {
    static const Sort sorts[THING_KINDS] = {[THING_NONE] = EMPTY,
                                            [THING_GEM] = GEM,
                                            [THING_BALL] = BALL,
                                            [THING_X] = COLLECTIBLE,
                                            [THING_STONE] = STONE};
    static const Sort tools[] = {[TOOL_ROW] = ACROSS,
                                 [TOOL_COLUMN] = UPRIGHT,
                                 [TOOL_BOMB] = BOMB,
                                 [TOOL_BUTTERFLY] = BUTTERFLY};
    return thing.kind == THING_TOOL ? tools[thing.detail] : sorts[thing.kind];
}

/* Where an endless cascade was cut off, matches are left, and any swap beside them is a guess. */
static void compare_boards(const Moves *moves) {
    const bool is_at_rest = !find_matches(&game, &(Plane){0});
    FOR_EACH_SPOT (spot, &world) {
        const CellIndex place = spot.r * MAX_SIDE + spot.c;
        const Thing thing = game.things[place];
        const Item item = AT(plain.items, spot);
        if (item.sort != sort_of(thing) ||
            item.color != (thing.color == NO_COLOR ? COLORLESS : thing.color))
            fail_msg("cell %d,%d differs after move %d in:\n%s", spot.r, spot.c, game.moves, text);
        if (!is_at_rest)
            continue;
        assert_int_equal(plane_has(&moves->right, place),
                         plain_is_legal(&plain, (Swap){spot, {spot.r, spot.c + 1}}));
        assert_int_equal(plane_has(&moves->up, place),
                         plain_is_legal(&plain, (Swap){spot, {spot.r + 1, spot.c}}));
    }
    assert_int_equal(game.shuffles, plain.shuffles);
    assert_int_equal(game.colors_removed[0], plain.cleared);
    assert_int_equal(game.removed[THING_X], plain.collected);
}

static void both_engines_play_the_same_games(void **state) {
    (void)state;
    const int32_t boards = rounds_from("PLAYED_BOARDS", 200);
    int32_t played = 0;
    for (int32_t seed = 0; seed < boards; seed++, forget()) {
        const Level *level = make_level(seed, true);
        if (!level->sound)
            continue;
        const Stage *stage = stage_make(level, &(Gaps){0});
        FOR_EACH_SPOT (spot, &world)
            AT(plain.landings, spot) =
                plane_has(&stage->butterfly_reach, spot.r * MAX_SIDE + spot.c);
        game_start(&game, stage, (uint64_t)seed);
        plain_start(&plain, &world, (uint64_t)seed);
        for (int32_t turn = 0; turn < MOVES; turn++, played++) {
            Moves moves;
            const bool can_move = game_find_moves(&game, &moves);
            assert_int_equal(can_move, plain_choose(&plain, &(Swap){0}));
            compare_boards(&moves);
            if (!can_move)
                break;
            const Move move = bot_choose(&game, &moves);
            game_move(&game, move);
            plain_move(&plain, (Swap){{row_of(move.from), col_of(move.from)},
                                      {row_of(move.to), col_of(move.to)}});
        }
    }
    assert_true(played > 8 * boards);
}

/* The bit rows are a second copy of the board, and must agree with the first. */
static void watch(void *context, const Game *seen, const Move *move) {
    const Screen *screen = context;
    (void)move;
    const CellSet reach =
        cells_or(screen->flow.from_placed, flow_collectible_reach(screen, screen->flow.spawners));
    FOR_EACH_CELL (cell, &screen->playable) {
        const CellIndex place = (CellIndex)cell_index(cell);
        const Thing thing = seen->things[place];
        assert_true(plane_has(&seen->kinds[thing.kind], place));
        assert_true(plane_has(&seen->colors[thing.color], place));
        assert_int_equal(plane_has(&seen->ice, place), seen->ice_layers[place] > 0);
        if (is_collectible(thing.kind))
            assert_true(cells_has(
                seen->stage->scripts.count > 0 ? &reach : &screen->flow.from_placed, cell));
    }
}

static void play_under_watch(const Level *level, GameTally *tally) {
    Trial trial;
    const Stage *stage = trial_begin(&trial, level, false);
    if (stage)
        trial_play(stage, 1, 2 * MOVES, tally, &(Spectator){level->screens.items, watch});
}

static void no_game_does_what_the_analysis_rules_out(void **state) {
    (void)state;
    static GameTally tally;
    int32_t impossible = 0;
    for (int32_t seed = 0; seed < rounds_from("PLAYED_BOARDS", 200); seed++, forget()) {
        const Level *level = make_level(seed, false);
        const int32_t finished = tally.finished;
        play_under_watch(level, &tally);
        bool is_stuck = false;
        FOR_EACH_SPOT (spot, &world)
            is_stuck |= AT(world.collectible, spot) &&
                        !cells_has(&level->screens.items->flow.to_exit, (Cell){spot.r, spot.c});
        impossible += is_stuck;
        assert_false(is_stuck && tally.finished > finished);
    }
    const Texts levels = valid_levels();
    FOR_EACH (const Slice, level, levels)
        play_under_watch(&check_with(settings_of(""), *level)->level, &tally);
    assert_true(impossible > 10 && tally.finished > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(both_engines_play_the_same_games),
                                       TEST(no_game_does_what_the_analysis_rules_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
