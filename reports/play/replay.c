/* One won game, move by move. */
#include "reports/play/play.h"

#include "reports/draw/drawing.h"

enum { MARGIN = 4, CELL_WIDTH = 5 };

typedef struct {
    Buffer *out;
    const FileReport *file;
} Replay;

/* A thing that a level can write is shown as it is there, by its first letter or its glyph. */
static char sign_of(const Level *level, Thing thing) {
    static const char tool_signs[] = {
        [TOOL_ROW] = '-', [TOOL_COLUMN] = '|', [TOOL_BOMB] = 'o', [TOOL_BUTTERFLY] = 'b'};
    const ThingRule *rule = &thing_rules[thing.kind];
    if (thing.kind == THING_TOOL)
        return tool_signs[thing.detail];
    if (rule->sign || thing.kind == THING_GEM)
        return rule->sign;
    if (rule->sections)
        return *level->dialect->sections[__builtin_ctzll(rule->sections)]->glyph;
    return *symbol_letters(level->arena, (SymbolKind)__builtin_ctzll(rule->symbols));
}

/* A cell is its thing's two signs, and then one for the ground. */
static void put_cell(Buffer *out, const Level *level, const Game *game, CellIndex place,
                     bool is_moved) {
    char text[CELL_WIDTH] = {is_moved ? '[' : ' ', ' ', ' ', ' ', is_moved ? ']' : ' '};
    const Thing thing = game->things[place];
    const char sign = sign_of(level, thing);
    if (thing.color != NO_COLOR) {
        text[1] = (char)('0' + thing.color);
        text[2] = (char)(sign ? sign : ' ');
    } else if (plane_has(&game->stage->playable, place)) {
        text[1] = sign;
        text[2] = (char)(thing.layers > 1 ? '0' + MIN(thing.layers, 9) : ' ');
    }
    if (game->ice_layers[place] > 0)
        text[3] = game->ice_layers[place] > 1 ? '=' : '~';
    else if (plane_has(&game->carpet, place))
        text[3] = ',';
    buffer_add(out, (Slice){text, CELL_WIDTH});
}

static const char *name_of(const FileReport *file, CellIndex place) {
    const Cell cell = as_counted(file->level->screens.items, cell_at_index((uint32_t)place));
    return arena_format(file->arena, TR(file->lang, "row %d, column %d"), cell.row, cell.col);
}

static void put_goals_left(const Replay *replay, const Game *game) {
    const FileReport *file = replay->file;
    const char *separator = TR(file->lang, "left: ");
    for (int32_t i = 0; i < game->stage->goal_count; i++) {
        const PlayedGoal *goal = &game->stage->goals[i];
        if (game_goal_left(game, goal) <= 0)
            continue;
        buffer_format(
            replay->out, "%s%s x%d", separator,
            translate(file->lang, goal_spec(file->level->dialect, (int32_t)goal->kind).title),
            game_goal_left(game, goal));
        separator = TR(file->lang, ", ");
    }
}

static void see(void *context, const Game *game, const Move *move) {
    const Replay *replay = context;
    const FileReport *file = replay->file;
    const Screen *screen = file->level->screens.items;
    Buffer *out = replay->out;
    if (move)
        buffer_format(out, TR(file->lang, "\nMove %d: swap %s with %s; "), game->moves + 1,
                      name_of(file, move->from), name_of(file, move->to));
    else
        buffer_format(out, TR(file->lang, "\nWon. Moves: %d."), game->moves);
    put_goals_left(replay, game);
    buffer_char(out, '\n');
    draw_column_numbers(out, screen, MARGIN, 3, CELL_WIDTH);
    for (int32_t row = screen->rows - 1; row >= 0; row--) {
        buffer_padded_number(out, as_counted(screen, (Cell){row, 0}).row, MARGIN - 1);
        buffer_char(out, ' ');
        for (CellIndex place = row * MAX_SIDE; place < row * MAX_SIDE + screen->cols; place++)
            put_cell(out, file->level, game, place,
                     move && (place == move->from || place == move->to));
        buffer_end_line(out);
    }
}

/* Games are not stored. They are played again from their seeds until one is won, and that one once
 * more to be shown. */
void write_replay(Buffer *out, const FileReport *file, PlayOptions options) {
    if (file->trial->wins == 0) {
        buffer_text(out,
                    TR(file->lang, "  There is no won game to show. More --games may find one.\n"));
        return;
    }
    Trial trial;
    GameTally *unused = NEW(file->arena, GameTally);
    const Stage *stage = trial_begin(&trial, file->level, false);
    const uint64_t seed = trial_seed(file->level, options.seed);
    /* The file may have changed since it was played, so there may be no stage or no win after all.
     */
    for (uint64_t game = 0; stage && game < (uint64_t)options.games; game++) {
        if (!trial_play(stage, hash_mix(seed, game), trial.cap, unused, NULL))
            continue;
        trial_play(stage, hash_mix(seed, game), trial.cap, unused,
                   &(Spectator){&(Replay){out, file}, see});
        buffer_text(out, TR(file->lang, "\n0-5 colours; after one, - and | clear a line, o is a "
                                        "bomb, b a butterfly and @ a countdown.\n"
                                        "* colour ball, _ empty, ~ and = ice, a comma carpet. "
                                        "Other signs are blockers, with their layers.\n\n"));
        return;
    }
}
