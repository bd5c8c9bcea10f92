/* The games' figures for people. */
#include "reports/play/play.h"

#include "reports/draw/drawing.h"
#include "reports/style.h"

static const char *steps_in_words(const FileReport *file, int32_t steps) {
    if (steps == NEVER)
        return arena_format(file->arena, TR(file->lang, "over %d"), file->trial->cap);
    return arena_format(file->arena, "%d", steps);
}

static void put_figures(Buffer *out, const FileReport *file) {
    const Trial *trial = file->trial;
    const Lang lang = file->lang;
    int32_t low = 0;
    int32_t high = 0;
    trial_interval(trial, &low, &high);
    buffer_format(
        out, TR(lang, "  steps needed: %s in the best 5%% of games, %s in the median; limit: %s\n"),
        steps_in_words(file, trial->best), steps_in_words(file, trial->median),
        trial->steps > 0 ? steps_in_words(file, trial->steps) : TR(lang, "none"));
    buffer_format(out,
                  TR(lang, "  the bot won %d of %d games (%d%% to %d%%); shuffles a game: %.1f\n"),
                  trial->wins, trial->games, low, high, (double)trial->shuffles / trial->games);
    if (trial->explosions > 0)
        buffer_format(out, TR(lang, "  games in which a countdown bomb went off: %d\n"),
                      trial->explosions);
}

/* The board is drawn only for a level that the bot mostly loses, which keeps a long list short. */
static void put_leftover(Buffer *out, const FileReport *file, bool color) {
    const Trial *trial = file->trial;
    if (trial->goal_left == NO_GOAL)
        return;
    buffer_format(out, TR(file->lang, "  left most often: %s; games: %d\n"),
                  translate(file->lang, goal_spec(file->level->dialect, trial->goal_left).title),
                  trial->games_with_goal_left);
    const Sketch sketch = {.screen = file->level->screens.items,
                           .marked = trial_cells_left(trial),
                           .with_flow = trial->goal_left == GOAL_X || trial->goal_left == GOAL_Y,
                           .indent = 2,
                           .mark_style = color ? severity_style(SEVERITY_WARNING) : NULL,
                           .lang = file->lang};
    if (trial->wins <= trial->games / 2 && cells_any(sketch.marked))
        draw_sketch(out, &sketch);
}

static void write_level(const Output *output, const FileReport *file, Buffer *out) {
    const Trial *trial = file->trial;
    styled(out, output->color, STYLE_BOLD, text_visible(file->arena, file->path));
    buffer_char(out, '\n');
    if (trial->status == PLAYED) {
        put_figures(out, file);
        put_leftover(out, file, output->color);
    } else {
        buffer_format(out, TR(file->lang, "  not played: %s\n"), trial_reason(trial, file->lang));
    }
    if (trial->gaps.gaps)
        buffer_format(out,
                      trial->status == PLAYED
                          ? TR(file->lang, "  rough, since this is not modelled: %s\n")
                          : TR(file->lang, "  not modelled: %s\n"),
                      trial_gaps(trial, file->arena, file->lang));
}

static void write_level_with_replay(const Output *output, const FileReport *file, Buffer *out) {
    write_level(output, file, out);
    if (file->trial->status == PLAYED)
        write_replay(out, file, *(const PlayOptions *)output->state);
}

const Writer play_text_writer = {.name = "text", .file = write_level};
const Writer play_replay_writer = {.name = "replay", .file = write_level_with_replay};
