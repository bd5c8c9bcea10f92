/* The small board under a diagnostic. */
#include "reports/draw/drawing.h"
#include "reports/style.h"

enum { CELL_WIDTH = 3, ROW_NUMBER_WIDTH = 2 };

void draw_column_numbers(Buffer *out, const Screen *screen, size_t margin, size_t width,
                         size_t pitch) {
    buffer_repeat(out, ' ', margin);
    for (int32_t col = 0; col < screen->cols; col++)
        buffer_padded_number(out, col, col == 0 ? (width + 1) / 2 : pitch);
    buffer_char(out, '\n');
}

void draw_bars_below(Buffer *out, const Screen *screen, int32_t row, size_t margin, size_t width) {
    buffer_repeat(out, ' ', margin);
    for (int32_t col = 0; col < screen->cols; col++) {
        buffer_repeat(out, cells_has(&screen->bar_below, (Cell){row, col}) ? '=' : ' ', width);
        buffer_char(out, ' ');
    }
    buffer_end_line(out);
}

/* A sketch has room for one character a cell, so it shows only what blocks or moves. */
static char sign_of(const Screen *screen, Cell cell) {
    if (!cells_has(&screen->playable, cell))
        return cells_has(&screen->holes, cell) ? ' ' : '?';
    const Value symbol = layer_value(screen->layers[SECTION_SYMBOL], cell);
    if (symbol_kind(symbol) == SYMBOL_CAKE)
        return value_character(symbol);
    if (cells_has(&screen->layout->cakes, cell))
        return *REST_OF_CAKE;
    if (cells_has(&screen->layout->solid, cell) || cells_has(&screen->replaced, cell))
        return '#';
    if (symbol == VALUE_NONE)
        return '.';
    return (char)(value_character(symbol) ? value_character(symbol) : '?');
}

/* One kind of place at which pieces enter or leave, with the sign that stands for it. */
typedef struct {
    char sign;
    const char *title;
    CellSet cells;
} Opening;

enum { OPENINGS = 4 };

static void find_openings(const Screen *screen, Opening openings[OPENINGS]) {
    openings[0] = (Opening){'>', N_("portal entrance"), NO_CELLS};
    openings[1] = (Opening){'<', N_("portal exit"), screen->layers[SECTION_FROM]->filled};
    openings[2] = (Opening){'$', N_("exit"), screen->layers[SECTION_EXIT]->filled};
    openings[3] = (Opening){'v', N_("spawner"),
                            screen->sound ? screen->flow.spawners : screen->listed_spawners};
    FOR_EACH_GOOD_ENTRY (portal, screen->layers[SECTION_FROM])
        cells_add(&openings[0].cells, portal->cells[PORTAL_ENTRANCE]);
}

/* The openings follow the cell's own sign. Every cell of a board gets as much room as the fullest.
 */
static size_t signs_of_openings(const Opening *openings, Cell cell, char signs[OPENINGS]) {
    size_t count = 0;
    for (size_t i = 0; i < OPENINGS; i++)
        if (cells_has(&openings[i].cells, cell))
            signs[count++] = openings[i].sign;
    return count;
}

/* Marks are characters and not only colours, so that they survive in a log. */
static const char *frame_of(const Sketch *sketch, Cell cell) {
    const bool is_shaded = cells_has(&sketch->shaded, cell);
    if (cells_has(&sketch->marked, cell))
        return is_shaded ? "{}" : "[]";
    return is_shaded ? "::" : "  ";
}

static void draw_cell(Buffer *out, const Sketch *sketch, const Opening *openings, Cell cell,
                      size_t width) {
    const bool is_styled = cells_has(&sketch->marked, cell) && sketch->mark_style;
    const char *frame = frame_of(sketch, cell);
    char signs[OPENINGS];
    const size_t count = sketch->with_flow ? signs_of_openings(openings, cell, signs) : 0;
    set_style(out, is_styled, sketch->mark_style);
    buffer_char(out, frame[0]);
    buffer_char(out, sign_of(sketch->screen, cell));
    buffer_add(out, (Slice){signs, count});
    buffer_repeat(out, ' ', width - CELL_WIDTH - count);
    buffer_char(out, frame[1]);
    set_style(out, is_styled, STYLE_PLAIN);
}

static void draw_key(Buffer *out, const Sketch *sketch, const Opening *openings) {
    const size_t start = out->size;
    for (size_t i = 0; sketch->with_flow && i < OPENINGS; i++) {
        if (!cells_any(openings[i].cells))
            continue;
        buffer_repeat(out, ' ', out->size == start ? sketch->indent : 2);
        buffer_format(out, "%c %s", openings[i].sign, translate(sketch->lang, openings[i].title));
    }
    if (out->size > start)
        buffer_char(out, '\n');
    if (!cells_any(sketch->shaded))
        return;
    buffer_repeat(out, ' ', sketch->indent);
    if (cells_any(cells_minus(sketch->shaded, sketch->marked)))
        buffer_text(out, ": : ");
    if (cells_meet(sketch->shaded, sketch->marked))
        buffer_text(out, "{ } ");
    buffer_format(out, "%s\n", translate(sketch->lang, sketch->shaded_meaning));
}

void draw_sketch(Buffer *out, const Sketch *sketch) {
    const Screen *screen = sketch->screen;
    const size_t margin = sketch->indent + ROW_NUMBER_WIDTH + 1;
    const bool has_bars = screen_has(screen, SECTION_BAR);
    Opening openings[OPENINGS];
    size_t width = CELL_WIDTH;
    /* All cells are as wide as the one with the most signs, so that the columns line up. */
    if (sketch->with_flow) {
        find_openings(screen, openings);
        char signs[OPENINGS];
        for (size_t i = 0; i < OPENINGS; i++)
            FOR_EACH_CELL (cell, &openings[i].cells)
                width = MAX(width, CELL_WIDTH + signs_of_openings(openings, cell, signs));
    }

    draw_column_numbers(out, screen, margin, CELL_WIDTH, width + has_bars);
    for (int32_t row = screen->rows - 1; row >= 0; row--) {
        buffer_padded_number(out, as_counted(screen, (Cell){row, 0}).row, margin - 1);
        buffer_char(out, ' ');
        for (Cell cell = {row, 0}; cell.col < screen->cols; cell.col++) {
            draw_cell(out, sketch, openings, cell, width);
            if (has_bars)
                buffer_char(out, cells_has(&screen->bar_right, cell) ? '|' : ' ');
        }
        buffer_end_line(out);
        if (screen->bar_below.rows[row] != 0)
            draw_bars_below(out, screen, row, margin, width);
    }
    draw_key(out, sketch, openings);
}
