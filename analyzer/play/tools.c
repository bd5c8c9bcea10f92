/* What each tool hits, alone and in pairs. */
#include "play/wave.h"

enum { BOMB_RADIUS = 2, DOUBLE_BOMB_RADIUS = 4, BUTTERFLIES_OF_A_PAIR = 3 };

typedef struct {
    Wave *wave;
    bool spreads_carpet; /* The tool went off on carpet. */
} Blast;

static void hit_in_row(const Blast *blast, int32_t row, uint32_t cells) {
    const Stage *stage = blast->wave->game->stage;
    if (row < 0 || row >= stage->rows)
        return;
    ROW(blast->wave->hit, row) |= cells & ROW(stage->playable, row);
    if (blast->spreads_carpet)
        ROW(blast->wave->carpeted, row) |= cells & ROW(stage->playable, row);
}

static uint32_t columns_around(CellIndex place, int32_t radius) {
    const uint64_t span = BIT(2 * radius + 1) - 1;
    return (uint32_t)(span << col_of(place) >> radius);
}

static void hit_rows(const Blast *blast, CellIndex place, int32_t radius) {
    for (int32_t row = row_of(place) - radius; row <= row_of(place) + radius; row++)
        hit_in_row(blast, row, UINT32_MAX);
}

static void hit_columns(const Blast *blast, CellIndex place, int32_t radius) {
    for (int32_t row = 0; row < blast->wave->game->stage->rows; row++)
        hit_in_row(blast, row, columns_around(place, radius));
}

static void hit_diamond(const Blast *blast, CellIndex place, int32_t radius) {
    for (int32_t offset = -radius; offset <= radius; offset++)
        hit_in_row(blast, row_of(place) + offset,
                   columns_around(place, radius - MAX(offset, -offset)));
}

static void hit_plane(const Blast *blast, const Plane *cells) {
    for (int32_t row = 0; row < blast->wave->game->stage->rows; row++)
        hit_in_row(blast, row, ROW(*cells, row));
}

static int32_t count_cells(const Plane *cells, int32_t rows) {
    int32_t count = 0;
    for (int32_t row = 0; row < rows; row++)
        count += __builtin_popcount(ROW(*cells, row));
    return count;
}

/* A butterfly flies to a random one of the goals' cells that nothing has hit yet. */
static CellIndex choose_landing(const Wave *wave) {
    Game *game = wave->game;
    Plane targets;
    game_targets(game, &targets);
    for (int32_t row = 0; row < game->stage->rows; row++)
        ROW(targets, row) &= ROW(game->stage->butterfly_reach, row) & ~ROW(wave->hit, row);
    const int32_t count = count_cells(&targets, game->stage->rows);
    int32_t skipped = count > 0 ? game_random(game, count) : 0;
    for (int32_t row = 0; row < game->stage->rows; row++)
        FOR_EACH_PLACE (place, row, ROW(targets, row))
            if (skipped-- == 0)
                return place;
    return NO_PLACE;
}

static const Plane *commonest_color(const Game *game) {
    const Plane *best = &game->colors[0];
    int32_t most = 0;
    for (int32_t color = 0; color < MAX_COLORS; color++) {
        const int32_t count = count_cells(&game->colors[color], game->stage->rows);
        if (count > most) {
            best = &game->colors[color];
            most = count;
        }
    }
    return best;
}

/* Any other tool, or none, hits just the one cell. */
static void hit_around(const Blast *blast, CellIndex place, int32_t tool) {
    if (tool == TOOL_ROW)
        hit_rows(blast, place, 0);
    else if (tool == TOOL_COLUMN)
        hit_columns(blast, place, 0);
    else
        hit_diamond(blast, place, tool == TOOL_BOMB ? BOMB_RADIUS : 0);
}

/* The butterfly sets off the `carried` tool where it lands. With none, it hits that one cell. */
static void send_butterfly(const Blast *blast, int32_t carried) {
    const CellIndex landing = choose_landing(blast->wave);
    if (landing != NO_PLACE)
        hit_around(blast, landing, carried);
}

static void fire(const Blast *blast, CellIndex place, int32_t tool) {
    if (tool == TOOL_BALL) {
        hit_plane(blast, commonest_color(blast->wave->game));
    } else if (tool == TOOL_BUTTERFLY) {
        hit_diamond(blast, place, 1);
        send_butterfly(blast, 0);
    } else {
        hit_around(blast, place, tool);
    }
}

/* Each tool that has been hit goes off once, and may hit more. */
void fire_tools(Wave *wave) {
    const Game *game = wave->game;
    for (int32_t row = 0; row < game->stage->rows; row++) {
        const uint32_t tools =
            ROW(game->kinds[THING_TOOL], row) | ROW(game->kinds[THING_BALL], row);
        const uint32_t waiting = tools & ROW(wave->hit, row) & ~ROW(wave->fired, row);
        if (waiting == 0)
            continue;
        const CellIndex place = row * MAX_SIDE + __builtin_ctz(waiting);
        plane_add(&wave->fired, place);
        fire(&(Blast){wave, plane_has(&game->carpet, place)}, place, game->things[place].detail);
        row = -1; /* It may have hit a tool further down, so the search starts again. */
    }
}

static bool is_line(int32_t tool) {
    return tool == TOOL_ROW || tool == TOOL_COLUMN;
}

/* Every gem of the partner's colour is hit, and first does what the partner would. */
static void fire_ball_with(const Blast *blast, Thing partner) {
    const Game *game = blast->wave->game;
    if (partner.kind == THING_BALL) {
        hit_plane(blast, &game->stage->playable);
        return;
    }
    hit_plane(blast, &game->colors[partner.color]);
    for (int32_t row = 0; partner.kind == THING_TOOL && row < game->stage->rows; row++) {
        FOR_EACH_PLACE (place, row, ROW(game->colors[partner.color], row)) {
            const int32_t alternating = (row + col_of(place)) % 2 == 0 ? TOOL_ROW : TOOL_COLUMN;
            fire(blast, place, is_line(partner.detail) ? alternating : partner.detail);
        }
    }
}

/* Two lines make a cross, a line and a bomb a cross three cells wide, and a butterfly carries its
 * partner. */
static void fire_pair(const Blast *blast, CellIndex place, int32_t first, int32_t second) {
    if (first == TOOL_BUTTERFLY || second == TOOL_BUTTERFLY) {
        const int32_t other = first == TOOL_BUTTERFLY ? second : first;
        hit_diamond(blast, place, 1);
        for (int32_t i = 0; i < (other == TOOL_BUTTERFLY ? BUTTERFLIES_OF_A_PAIR : 1); i++)
            send_butterfly(blast, other);
    } else if (first == TOOL_BOMB && second == TOOL_BOMB) {
        hit_diamond(blast, place, DOUBLE_BOMB_RADIUS);
    } else {
        const int32_t radius = is_line(first) && is_line(second) ? 0 : 1;
        hit_rows(blast, place, radius);
        hit_columns(blast, place, radius);
    }
}

void fire_swapped_tools(Wave *wave, Move swap) {
    const Game *game = wave->game;
    const Thing a = game->things[swap.from];
    const Thing b = game->things[swap.to];
    const Thing partner = a.kind == THING_BALL ? b : a;
    const bool with_ball = (a.kind == THING_BALL || b.kind == THING_BALL) &&
                           (partner.color != NO_COLOR || partner.kind == THING_BALL);
    if (!with_ball && (a.kind != THING_TOOL || b.kind != THING_TOOL))
        return;

    const Blast blast = {wave,
                         plane_has(&game->carpet, swap.from) || plane_has(&game->carpet, swap.to)};
    plane_add(&wave->fired, swap.from);
    plane_add(&wave->fired, swap.to);
    hit_plane(&blast, &wave->fired);
    if (with_ball)
        fire_ball_with(&blast, partner);
    else
        fire_pair(&blast, swap.to, a.detail, b.detail);
}
