/* Usage: bench_play SIDE SEED. Prints the moves a second of the engine and of the plain one, on one
 * core and on the same random boards. */
#include "play/trial.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

#include <stdio.h>
#include <time.h>

enum { MOVES_A_GAME = 30, GAMES_A_BOARD = 5 };

static World world;

static int64_t play_fast(const Stage *stage, uint64_t seed) {
    static GameTally tally;
    tally.moves = 0;
    trial_play(stage, seed, MOVES_A_GAME, &tally, NULL);
    return tally.moves;
}

static int64_t play_plain(const Stage *stage, uint64_t seed) {
    static Plain game;
    FOR_EACH_SPOT (spot, &world)
        AT(game.landings, spot) = plane_has(&stage->butterfly_reach, spot.r * MAX_SIDE + spot.c);
    plain_start(&game, &world, seed);
    Swap swap = {0};
    while (game.moves < MOVES_A_GAME && plain_choose(&game, &swap))
        plain_move(&game, swap);
    return game.moves;
}

static double moves_a_second(int64_t (*play)(const Stage *, uint64_t), int32_t side, int32_t seed) {
    static char text[LONGEST_LEVEL];
    Random random = {(uint64_t)seed};
    const Settings *settings = settings_of("");
    int64_t moves = 0;
    clock_t spent = 0;
    while (spent < 2 * CLOCKS_PER_SEC) {

        world_make_open(&world, &random, side);
        world.asks_for_color = true;
        const Checked *checked = check_with(settings, (Slice){text, world_write(&world, text)});
        const Stage *stage = stage_make(&checked->level, &(Gaps){0});
        const clock_t start = clock();
        for (uint64_t game = 0; game < GAMES_A_BOARD; game++)
            moves += play(stage, random.state + game);
        spent += clock() - start;
        forget();
    }
    return (double)moves * CLOCKS_PER_SEC / (double)spent;
}

int main(int argc, char **argv) {
    int32_t side = 0;
    int32_t seed = 0;
    if (argc != 3 || !slice_to_number(slice_of(argv[1]), &side) || side > SIDE ||
        !slice_to_number(slice_of(argv[2]), &seed))
        return 2;
    support_begin(NULL);
    printf("%.0f %.0f\n", moves_a_second(play_fast, side, seed),
           moves_a_second(play_plain, side, seed));
    return support_end(NULL);
}
