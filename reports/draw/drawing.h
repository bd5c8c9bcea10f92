/* Boards as text. All of it is ASCII, since box-drawing characters are double width in some
 * Chinese terminals. `mark_style` colours the marked cells, and is NULL for no colour. */
#ifndef REPORTS_DRAW_DRAWING_H
#define REPORTS_DRAW_DRAWING_H

#include "diag/language.h"
#include "level/level.h"

/* This sign stands in the cells of a cake that do not hold its letter. */
#define REST_OF_CAKE "g"

/* The small board under a finding, with one character a cell. */
typedef struct {
    const Screen *screen;
    CellSet marked; /* These stand in brackets. */
    CellSet shaded; /* These have a colon beside them, or braces if they are marked too. */
    const char *shaded_meaning;
    bool with_flow; /* Spawners, exits and portals are shown. */
    size_t indent;
    const char *mark_style;
    Lang lang;
} Sketch;

void draw_sketch(Buffer *out, const Sketch *sketch);
/* Everything that the screen holds. */
void draw_board(Buffer *out, const Level *level, const Screen *screen, const CellSet *marked,
                const char *mark_style);
/* What the signs in draw_board's pictures of the screens mean. */
void draw_legend(Buffer *out, const Level *level, const Screen *const *screens, size_t count,
                 Lang lang);

/* Returns text such as "row 4, column 3: stone of 2 layers, on ice". */
const char *describe_cell(const Level *level, const Screen *screen, Cell cell, Lang lang);

/* Shared by the two drawings: the line of column numbers, and the bars under a row. */
void draw_column_numbers(Buffer *out, const Screen *screen, size_t margin, size_t width,
                         size_t pitch);
void draw_bars_below(Buffer *out, const Screen *screen, int32_t row, size_t margin, size_t width);

#endif
