/* Splits the matched cells into groups, each of which may spread carpet and make a tool. */
#include "play/wave.h"

enum { SMALLEST_FOR_A_TOOL = 4, LINE_FOR_A_BALL = 5 };

typedef struct {
    CellIndex place;
    Thing tool;
} NewTool;

/* Matched gems of one colour that touch. The first is the lowest, and of those the leftmost. */
typedef struct {
    int16_t places[MAX_CELLS];
    int32_t count;
} Group;

/* Floods from `first`, with the group's own list as the queue. */
static void take_group(const Game *game, Plane *rest, CellIndex first, Group *group) {
    const Plane *color = &game->colors[game->things[first].color];
    ROW(*rest, row_of(first)) ^= bit_of(first);
    group->places[0] = (int16_t)first;
    group->count = 1;
    for (int32_t i = 0; i < group->count; i++) {
        const uint32_t bit = bit_of(group->places[i]);
        const int32_t middle = row_of(group->places[i]);
        for (int32_t row = middle - 1; row <= middle + 1; row++) {
            const uint32_t found =
                ROW(*rest, row) & ROW(*color, row) & (row == middle ? bit << 1 | bit >> 1 : bit);
            ROW(*rest, row) ^= found;
            FOR_EACH_PLACE (place, row, found)
                group->places[group->count++] = (int16_t)place;
        }
    }
}

/* Five in a line make a ball, two crossing lines a bomb, four in a line a clear, and a square a
 * butterfly. */
static int32_t tool_of_group(const Game *game, const Group *group) {
    const Plane *color = &game->colors[game->things[group->places[0]].color];
    int32_t widest = 0;
    int32_t tallest = 0;
    bool has_square = false;
    for (int32_t i = 0; i < group->count; i++) {
        const CellIndex place = group->places[i];
        const int32_t row = row_of(place);
        int32_t height = 1;
        while (ROW(*color, row + height) & bit_of(place))
            height++;
        tallest = MAX(tallest, height);
        widest = MAX(widest, __builtin_ctzll(~(uint64_t)(ROW(*color, row) >> col_of(place))));
        has_square |= ((ROW(*color, row) & ROW(*color, row + 1)) >> col_of(place) & 3) == 3;
    }
    if (MAX(widest, tallest) >= LINE_FOR_A_BALL)
        return TOOL_BALL;
    if (widest >= 3 && tallest >= 3)
        return TOOL_BOMB;
    if (MAX(widest, tallest) == SMALLEST_FOR_A_TOOL)
        return widest > tallest ? TOOL_COLUMN : TOOL_ROW;
    return has_square ? TOOL_BUTTERFLY : 0;
}

/* The tool appears where the player moved a gem to, and otherwise in the group's first cell. */
static bool make_tool(const Game *game, const Group *group, const Move *swap, NewTool *made) {
    const int32_t tool = group->count >= SMALLEST_FOR_A_TOOL ? tool_of_group(game, group) : 0;
    if (tool == 0)
        return false;
    *made = (NewTool){group->places[0],
                      {THING_TOOL, game->things[group->places[0]].color, (uint8_t)tool, 0}};
    if (tool == TOOL_BALL)
        made->tool = (Thing){THING_BALL, NO_COLOR, TOOL_BALL, 0};
    for (int32_t i = 0; swap && i < group->count; i++)
        if (group->places[i] == swap->from || group->places[i] == swap->to)
            made->place = group->places[i];
    return true;
}

static void spread_carpet(Wave *wave, const Group *group) {
    bool touches = false;
    for (int32_t i = 0; i < group->count; i++)
        touches |= plane_has(&wave->game->carpet, group->places[i]);
    for (int32_t i = 0; touches && i < group->count; i++)
        plane_add(&wave->carpeted, group->places[i]);
}

/* Returns false if nothing matched. New tools are placed last, so that the wave which makes them
 * cannot hit them. */
bool clear_wave(Game *game, const Move *swap) {
    Plane matched = {0};
    if (!find_matches(game, &matched) && !swap)
        return false;
    Wave wave = {.game = game, .matched = matched, .hit = matched};
    NewTool made[MAX_CELLS / SMALLEST_FOR_A_TOOL];
    int32_t made_count = 0;
    Group group;
    for (int32_t row = 0; row < game->stage->rows; row++) {
        while (ROW(matched, row) != 0) {
            take_group(game, &matched, row * MAX_SIDE + __builtin_ctz(ROW(matched, row)), &group);
            if (game->carpet_cells > 0)
                spread_carpet(&wave, &group);
            made_count += make_tool(game, &group, swap, &made[made_count]);
        }
    }

    if (swap)
        fire_swapped_tools(&wave, *swap);
    fire_tools(&wave);
    apply_hits(&wave);
    for (int32_t i = 0; i < made_count; i++)
        put_thing(game, made[i].place, made[i].tool);
    return true;
}
