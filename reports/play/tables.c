/* The games' figures as CSV and as JSON. */
#include "reports/play/play.h"

#include "reports/formats/csv.h"

static const char *name_of_goal_left(const FileReport *file) {
    if (file->trial->goal_left == NO_GOAL)
        return NULL;
    return goal_spec(file->level->dialect, file->trial->goal_left).name;
}

static void put_steps(Buffer *out, int32_t steps) {
    if (steps == NEVER)
        csv_blank(out);
    else
        csv_number(out, steps);
}

/* Whole percentages need no decimal sign, which a spreadsheet may read by another locale. */
static void find_interval(const Trial *trial, int32_t *low, int32_t *high) {
    *low = *high = NEVER;
    if (trial->games > 0)
        trial_interval(trial, low, high);
}

void play_put_columns(Buffer *out, const FileReport *file, bool with_steps) {
    const Trial *trial = file->trial;
    int32_t low = 0;
    int32_t high = 0;
    find_interval(trial, &low, &high);
    csv_number(out, trial->games);
    csv_number(out, trial->wins);
    if (with_steps)
        csv_number(out, trial->steps);
    put_steps(out, trial->best);
    put_steps(out, trial->median);
    csv_number(out, trial->moves);
    csv_number(out, trial->shuffles);
    put_steps(out, low);
    put_steps(out, high);
    csv_text(out, name_of_goal_left(file) ? name_of_goal_left(file) : "");
    csv_text(out, trial_gaps(trial, file->arena, file->lang));
    csv_text(out, trial_reason(trial, file->lang));
}

static void begin_csv(Output *output, Buffer *out) {
    csv_begin(output, out);
    buffer_text(out, "path,games,wins,steps,best,median,moves,shuffles,won_low,won_high,goal_left,"
                     "rough,not_played\n");
}

static void write_csv_row(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    csv_text(out, file->path);
    play_put_columns(out, file, true);
    csv_end_row(out);
}

const Writer play_csv_writer = {.name = "csv", .begin = begin_csv, .file = write_csv_row};

static void put_number_or_null(Json *json, const char *key, int32_t number) {
    if (number == NEVER)
        json_text(json, key, NULL);
    else
        json_number(json, key, number);
}

static void put_text_or_null(Json *json, const char *key, const char *text) {
    json_text(json, key, *text ? text : NULL);
}

void play_put_members(Json *json, const FileReport *file) {
    const Trial *trial = file->trial;
    int32_t low = 0;
    int32_t high = 0;
    find_interval(trial, &low, &high);
    json_number(json, "games", trial->games);
    json_number(json, "wins", trial->wins);
    json_number(json, "steps", trial->steps);
    put_number_or_null(json, "best", trial->best);
    put_number_or_null(json, "median", trial->median);
    json_number(json, "moves", trial->moves);
    json_number(json, "shuffles", trial->shuffles);
    put_number_or_null(json, "won_low", low);
    put_number_or_null(json, "won_high", high);
    json_text(json, "goal_left", name_of_goal_left(file));
    put_text_or_null(json, "rough", trial_gaps(trial, file->arena, file->lang));
    put_text_or_null(json, "not_played", trial_reason(trial, file->lang));
    json_open_array(json, "cells_left");
    for (uint32_t i = 0; i < MAX_CELLS; i++) {
        if (trial->heat[i] == 0)
            continue;
        const Cell cell = as_counted(file->level->screens.items, cell_at_index(i));
        json_open_array(json, NULL);
        json_number(json, NULL, cell.row);
        json_number(json, NULL, cell.col);
        json_number(json, NULL, trial->heat[i]);
        json_close(json);
    }
    json_close(json);
}

static void begin_json(Output *output, Buffer *out) {
    output->json = (Json){.out = out};
    json_open_object(&output->json, NULL);
    json_open_array(&output->json, "levels");
}

static void write_json_level(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    Json json = json_for_elements(out);
    json_break_line(&json);
    json_open_object(&json, NULL);
    json_text(&json, "path", file->path);
    play_put_members(&json, file);
    json_close(&json);
}

static void end_json(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    output->json.out = out;
    json_break_line(&output->json);
    json_finish(&output->json);
}

const Writer play_json_writer = {
    .name = "json", .begin = begin_json, .file = write_json_level, .end = end_json, .joined = true};
