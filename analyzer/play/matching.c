/* Matches and legal moves, for four rows of one colour at a time. */
#include "play/game.h"

/* Each has the cells whose neighbour in that direction has the colour. */
typedef struct {
    FourRows here, left, right, up, down;
    FourRows vertical, horizontal; /* Two of the colour would form a line with the cell. */
    FourRows up_left, up_right, down_left, down_right; /* Three would form a square with it. */
    FourRows two_left, two_right, two_up, two_down;
} Around;

/* Shifting a colour's plane by one cell gives that neighbour for every cell at once. */
static inline Around look_around(const Plane *color, int32_t row) {
    Around a = {.here = load_rows(color, row),
                .up = load_rows(color, row + 1),
                .down = load_rows(color, row - 1)};
    a.left = a.here << 1;
    a.right = a.here >> 1;
    a.two_left = a.left & a.here << 2;
    a.two_right = a.right & a.here >> 2;
    a.two_up = a.up & load_rows(color, row + 2);
    a.two_down = a.down & load_rows(color, row - 2);
    a.vertical = a.two_up | a.two_down | (a.up & a.down);
    a.horizontal = a.two_left | a.two_right | (a.left & a.right);
    a.up_left = a.left & a.up & a.up << 1;
    a.up_right = a.right & a.up & a.up >> 1;
    a.down_left = a.left & a.down & a.down << 1;
    a.down_right = a.right & a.down & a.down >> 1;
    return a;
}

static inline bool any_bit(FourRows rows) {
    return (rows[0] | rows[1] | rows[2] | rows[3]) != 0;
}

bool find_matches(const Game *game, Plane *matched) {
    FourRows any = {0};
    for (int32_t row = 0; row < game->stage->rows; row += ROWS_AT_ONCE) {
        FourRows found = {0};
        for (int32_t color = 0; color < game->stage->colors_on_board; color++) {
            const Around a = look_around(&game->colors[color], row);
            found |= a.here & (a.vertical | a.horizontal | a.up_left | a.up_right | a.down_left |
                               a.down_right);
        }
        store_rows(matched, row, found);
        any |= found;
    }
    return any_bit(any);
}

/* The gem's own cell cannot be part of the match, so the patterns on its side are left out. */
static void find_arrivals(const Game *game, Moves *moves, int32_t row) {
    FourRows from_left = {0};
    FourRows from_right = {0};
    FourRows from_below = {0};
    FourRows from_above = {0};
    for (int32_t color = 0; color < game->stage->colors_on_board; color++) {
        const Around a = look_around(&game->colors[color], row);
        from_left |= a.left & ~a.here & (a.vertical | a.two_right | a.up_right | a.down_right);
        from_right |= a.right & ~a.here & (a.vertical | a.two_left | a.up_left | a.down_left);
        from_below |= a.down & ~a.here & (a.horizontal | a.two_up | a.up_left | a.up_right);
        from_above |= a.up & ~a.here & (a.horizontal | a.two_down | a.down_left | a.down_right);
    }
    store_rows(&moves->from_left, row, from_left);
    store_rows(&moves->from_right, row, from_right);
    store_rows(&moves->from_below, row, from_below);
    store_rows(&moves->from_above, row, from_above);
}

typedef struct {
    FourRows swappable, gems, tools, balls;
} Movers;

/* A piece without a colour can be swapped only if its kind allows it. */
static inline Movers find_movers(const Game *game, int32_t row) {
    Movers movers = {.balls = load_rows(&game->kinds[THING_BALL], row)};
    movers.gems = load_rows(&game->stage->playable, row) & ~load_rows(&game->colors[NO_COLOR], row);
    movers.tools = movers.balls | load_rows(&game->kinds[THING_TOOL], row);
    movers.swappable = movers.gems | movers.balls;
    FOR_EACH_BIT (kind, game->stage->swappable_without_color)
        movers.swappable |= load_rows(&game->kinds[kind], row);
    return movers;
}

/* Two tools may always be swapped, and so may a colour ball with any gem. */
bool find_moves_now(const Game *game, Moves *moves) {
    const Stage *stage = game->stage;
    int32_t row = 0;
    for (; row < stage->rows; row += ROWS_AT_ONCE)
        find_arrivals(game, moves, row);
    /* The loop below also reads the row above the top one. */
    store_rows(&moves->from_below, row, (FourRows){0});

    FourRows any = {0};
    for (row = 0; row < stage->rows; row += ROWS_AT_ONCE) {
        const Movers here = find_movers(game, row);
        const Movers above = find_movers(game, row + 1);
        FourRows right =
            load_rows(&moves->from_right, row) | load_rows(&moves->from_left, row) >> 1;
        right |= (here.tools & here.tools >> 1) | (here.balls & here.gems >> 1) |
                 (here.gems & here.balls >> 1);
        right &= here.swappable & here.swappable >> 1 & load_rows(&stage->swaps_right, row);
        FourRows up = load_rows(&moves->from_above, row) | load_rows(&moves->from_below, row + 1);
        up |= (here.tools & above.tools) | (here.balls & above.gems) | (here.gems & above.balls);
        up &= here.swappable & above.swappable & load_rows(&stage->swaps_up, row);
        store_rows(&moves->right, row, right);
        store_rows(&moves->up, row, up);
        any |= right | up;
    }
    return any_bit(any);
}
