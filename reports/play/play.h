/* The reports of `levellint play`. The state of each writer is the PlayOptions. */
#ifndef REPORTS_PLAY_PLAY_H
#define REPORTS_PLAY_PLAY_H

#include "reports/report.h"

extern const Writer play_text_writer, play_replay_writer, play_csv_writer, play_json_writer;

/* An audit's levels.csv has these columns too. It has the steps already. */
#define PLAY_COLUMNS                                                                               \
    "games,wins,best,median,moves,shuffles,won_low,won_high,goal_left,rough,not_played,"
void play_put_columns(Buffer *out, const FileReport *file, bool with_steps);
/* Writes a trial's members into an open object. */
void play_put_members(Json *json, const FileReport *file);

/* Writes the first game that was won within the limit, move by move. */
void write_replay(Buffer *out, const FileReport *file, PlayOptions options);

#endif
