/* Each legal move gets points for the cells that it clears, and for the tools that it makes or
 * sets off. Cascades are left to chance. */
#include "play/bot.h"

enum {
    FOR_TARGET = 24,
    FOR_HITTING_TARGET_BESIDE = 24,
    FOR_BLOCKER_BESIDE = 9,
    FOR_TARGET_NEARBY = 2,
    FOR_COUNTDOWN = 120,
    FOR_MAKING_BUTTERFLY = 40,
    FOR_MAKING_LINE = 44,
    FOR_MAKING_BOMB = 60,
    FOR_MAKING_BALL = 110,
    FOR_PAIR = 200,
    FOR_STEP_TOWARDS_EXIT = 16,
    MOST_FOR_STEERING = 400
};

typedef struct {
    const Game *game;
    Plane targets;
    Plane blockers, wanted_blockers;
    /* These are the points for clearing each gem, without what a tool in it would do. */
    uint8_t points[MAX_CELLS];
    Plane special; /* These cells hold a tool, a countdown or a collectible. */
    bool spreads_carpet;
} Outlook;

/* Turns the bits of eight columns into eight bytes of 0 or 1, so that they can be added at once. */
static inline uint64_t as_bytes(uint32_t row, int32_t first_column) {
    const uint64_t spread =
        (row >> first_column & 0xFF) * 0x0101010101010101U & 0x8040201008040201U;
    return (spread + 0x7F7F7F7F7F7F7F7FU) >> 7 & 0x0101010101010101U;
}

/* Works out the points for each cell of a row, eight cells at a time. No sum exceeds a byte. */
static void weigh_row(Outlook *outlook, int32_t row) {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "The first byte is the first column.");
    const Plane *wanted = &outlook->wanted_blockers;
    const uint32_t sideways = ROW(*wanted, row) << 1 | ROW(*wanted, row) >> 1;
    const uint32_t upright = ROW(*wanted, row - 1) | ROW(*wanted, row + 1);
    const uint32_t any_blocker = row_beside(&outlook->blockers, row);
    const uint32_t nearby = row_beside(&outlook->targets, row) |
                            row_beside(&outlook->targets, row + 1) | ROW(outlook->targets, row + 3);
    for (int32_t col = 0; col < outlook->game->stage->cols; col += 8) {
        const uint64_t points =
            as_bytes(ROW(outlook->targets, row), col) * FOR_TARGET +
            (as_bytes(sideways, col) + as_bytes(upright, col)) * FOR_HITTING_TARGET_BESIDE +
            as_bytes(any_blocker, col) * FOR_BLOCKER_BESIDE +
            as_bytes(nearby, col) * FOR_TARGET_NEARBY;
        memcpy(&outlook->points[row * MAX_SIDE + col], &points, sizeof points);
    }
}

/* Sizes up the board once a move, so that each candidate needs only look-ups. */
static void look(Outlook *outlook) {
    const Game *game = outlook->game;
    const Stage *stage = game->stage;
    game_targets(game, &outlook->targets);
    outlook->blockers = outlook->wanted_blockers = (Plane){0};
    outlook->spreads_carpet = game->carpet_cells > 0;
    for (int32_t row = 0; row < stage->rows; row++) {
        const uint32_t immune = ROW(game->kinds[THING_WALL], row) |
                                ROW(game->kinds[THING_HARD_MOVE_STONE], row) |
                                ROW(game->kinds[THING_FALLING_OIL], row);
        ROW(outlook->blockers, row) = row_of_blockers(game, row) & ~immune;
        ROW(outlook->wanted_blockers, row) =
            ROW(outlook->blockers, row) & ROW(outlook->targets, row);
        ROW(outlook->special, row) =
            ROW(game->kinds[THING_TOOL], row) | ROW(game->kinds[THING_COUNTDOWN], row) |
            ROW(game->kinds[THING_BONUS], row) | ROW(game->kinds[THING_BALL], row) |
            ROW(game->kinds[THING_X], row) | ROW(game->kinds[THING_Y], row);
    }
    for (int32_t row = 0; row < stage->rows; row++)
        weigh_row(outlook, row);
}

static int32_t targets_in(const Outlook *outlook, int32_t first_row, int32_t last_row,
                          uint32_t columns) {
    int32_t count = 0;
    for (int32_t row = MAX(first_row, 0); row <= MIN(last_row, outlook->game->stage->rows - 1);
         row++)
        for (uint32_t cells = ROW(outlook->targets, row) & columns; cells != 0; cells &= cells - 1)
            count++;
    return count;
}

/* `place` is where the gem will be when it is cleared. */
static int32_t points_for_special(const Outlook *outlook, Thing thing, CellIndex place) {
    const int32_t row = row_of(place);
    const uint32_t bit = bit_of(place);
    if (thing.kind != THING_TOOL)
        return thing.kind == THING_GEM ? 0 : FOR_COUNTDOWN;
    if (thing.detail == TOOL_ROW)
        return FOR_TARGET * targets_in(outlook, row, row, UINT32_MAX);
    if (thing.detail == TOOL_COLUMN)
        return FOR_TARGET * targets_in(outlook, 0, MAX_SIDE, bit);
    if (thing.detail == TOOL_BOMB)
        return FOR_TARGET * (1 + targets_in(outlook, row - 1, row + 1, bit | bit << 1 | bit >> 1));
    return 2 * FOR_TARGET;
}

/* `width` and `height` are the longest lines through the moved gem. */
static int32_t points_for_making(int32_t width, int32_t height, bool has_square) {
    if (MAX(width, height) >= 5)
        return FOR_MAKING_BALL;
    if (MIN(width, height) >= 3)
        return FOR_MAKING_BOMB;
    if (MAX(width, height) == 4)
        return FOR_MAKING_LINE;
    return has_square ? FOR_MAKING_BUTTERFLY : 0;
}

enum { NEAR_ROWS = 5, MIDDLE = 2 };

/* Finds the match that a gem makes by going to `to`, as the five rows around that cell. Returns
 * the points for the tool that it makes. */
static inline int32_t find_match(const Game *game, CellIndex from, CellIndex to,
                                 uint32_t match[NEAR_ROWS]) {
    const Plane *color = &game->colors[game->things[from].color];
    const uint32_t bit = bit_of(to);
    uint32_t near[NEAR_ROWS];
    for (int32_t i = 0; i < NEAR_ROWS; i++)
        near[i] = ROW(*color, row_of(to) + i - MIDDLE) &
                  ~(row_of(to) + i - MIDDLE == row_of(from) ? bit_of(from) : 0);
    const uint32_t sides = near[MIDDLE] & (bit << 1 | bit >> 1);
    const uint32_t ends = near[MIDDLE] & ((sides & bit << 1) << 1 | (sides & bit >> 1) >> 1);
    const uint32_t below = near[1] & bit;
    const uint32_t above = near[3] & bit;
    const int32_t width =
        1 + (sides != 0) + ((sides & (sides - 1)) != 0) + (ends != 0) + ((ends & (ends - 1)) != 0);
    const int32_t height =
        1 + (below != 0) + (above != 0) + ((near[0] & below) != 0) + ((near[4] & above) != 0);
    const uint32_t corner_below = below ? near[1] & sides : 0;
    const uint32_t corner_above = above ? near[3] & sides : 0;
    const uint32_t column = height >= 3 ? bit : 0;
    match[0] = near[0] & below & column;
    match[1] = (below & column) | corner_below | (corner_below ? bit : 0);
    match[MIDDLE] = (width >= 3 ? sides | ends : 0) | corner_below | corner_above;
    match[3] = (above & column) | corner_above | (corner_above ? bit : 0);
    match[4] = near[4] & above & column;
    return points_for_making(width, height, corner_below | corner_above);
}

static int32_t points_for_match(const Outlook *outlook, CellIndex from, CellIndex to) {
    const Game *game = outlook->game;
    uint32_t match[NEAR_ROWS];
    const int32_t making = find_match(game, from, to, match);
    /* The other cells are packed into one word, five columns a row, and walked in one loop. */
    uint32_t packed = 0;
    for (int32_t i = 0; i < NEAR_ROWS; i++)
        packed |= (uint32_t)((uint64_t)match[i] << MIDDLE >> col_of(to) & 0x1F) << (NEAR_ROWS * i);
    int32_t points = outlook->points[to];
    int32_t extra = 0;
    if (plane_has(&outlook->special, from))
        extra = points_for_special(outlook, game->things[from], to);
    bool on_carpet = plane_has(&game->carpet, to);
    for (; packed != 0; packed &= packed - 1) {
        const int32_t index = __builtin_ctz(packed);
        const CellIndex place =
            to + (index / NEAR_ROWS - MIDDLE) * MAX_SIDE + index % NEAR_ROWS - MIDDLE;
        points += outlook->points[place];
        on_carpet |= plane_has(&game->carpet, place);
        if (game->things[place].kind != THING_GEM)
            extra += points_for_special(outlook, game->things[place], place);
    }
    /* A match that touches no carpet lays none. */
    if (outlook->spreads_carpet && !on_carpet)
        return making + (points + extra) / 4;
    return making + points + extra;
}

/* A collectible earns points for getting nearer to an exit, and loses them for getting further
 * away. */
static int32_t points_for_steering(const Game *game, CellIndex from, CellIndex to) {
    if (!is_collectible(game->things[from].kind))
        return 0;
    const int32_t gain = game->stage->exit_distance[from] - game->stage->exit_distance[to];
    return MAX(-MOST_FOR_STEERING, MIN(gain * FOR_STEP_TOWARDS_EXIT, MOST_FOR_STEERING));
}

/* Two tools together are always worth much. A colour ball is worth the gems of its partner's
 * colour. */
static int32_t points_for_swapping_specials(const Outlook *outlook, Move move) {
    const Game *game = outlook->game;
    const Thing a = game->things[move.from];
    const Thing b = game->things[move.to];
    if ((a.kind == THING_TOOL || a.kind == THING_BALL) &&
        (b.kind == THING_TOOL || b.kind == THING_BALL))
        return a.kind == THING_BALL || b.kind == THING_BALL ? 2 * FOR_PAIR : FOR_PAIR;
    const Thing partner = a.kind == THING_BALL ? b : a;
    if ((a.kind != THING_BALL && b.kind != THING_BALL) || partner.color == NO_COLOR)
        return points_for_steering(game, move.from, move.to) +
               points_for_steering(game, move.to, move.from);
    int32_t points = 0;
    for (int32_t row = 0; row < game->stage->rows; row++)
        FOR_EACH_PLACE (place, row, ROW(game->colors[partner.color], row))
            points += plane_has(&outlook->targets, place) ? FOR_TARGET : FOR_TARGET_NEARBY;
    return points;
}

typedef struct {
    Move move;
    int32_t points;
} Choice;

/* Low moves start more cascades. The last term breaks ties differently on each move, so that the
 * bot does not keep to one corner. */
static inline void consider(const Outlook *outlook, Move move, const Plane *arrivals,
                            const Plane *returns, Choice *best) {
    int32_t points = 0;
    if (plane_has(arrivals, move.to))
        points += points_for_match(outlook, move.from, move.to);
    if (plane_has(returns, move.from))
        points += points_for_match(outlook, move.to, move.from);
    if (plane_has(&outlook->special, move.from) || plane_has(&outlook->special, move.to))
        points += points_for_swapping_specials(outlook, move);
    const uint32_t scattered =
        (uint32_t)(move.from + move.to + 97 * outlook->game->moves) * 2654435761U;
    points = 2 * points - row_of(move.from) + (int32_t)(scattered >> 29);
    if (points > best->points)
        *best = (Choice){move, points};
}

Move bot_choose(const Game *game, const Moves *moves) {
    Outlook outlook;
    outlook.game = game;
    look(&outlook);
    Choice best = {.points = INT32_MIN};
    for (int32_t row = 0; row < game->stage->rows; row++) {
        FOR_EACH_PLACE (place, row, ROW(moves->right, row))
            consider(&outlook, (Move){place, place + 1}, &moves->from_left, &moves->from_right,
                     &best);
        FOR_EACH_PLACE (place, row, ROW(moves->up, row))
            consider(&outlook, (Move){place, place + MAX_SIDE}, &moves->from_below,
                     &moves->from_above, &best);
    }
    assert(best.points > INT32_MIN);
    return best.move;
}
