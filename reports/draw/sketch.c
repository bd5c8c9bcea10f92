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

static void draw_row(Buffer *out, const Screen *screen, int32_t row, const CellSet *marked,
                     const char *mark_style) {
    const bool has_bars = screen_has(screen, SECTION_BAR);
    for (Cell cell = {row, 0}; cell.col < screen->cols; cell.col++) {
        const bool is_marked = cells_has(marked, cell);
        const char text[CELL_WIDTH] = {is_marked ? '[' : ' ', sign_of(screen, cell),
                                       is_marked ? ']' : ' '};
        set_style(out, is_marked && mark_style, mark_style);
        buffer_add(out, (Slice){text, CELL_WIDTH});
        set_style(out, is_marked && mark_style, STYLE_PLAIN);
        if (has_bars)
            buffer_char(out, cells_has(&screen->bar_right, cell) ? '|' : ' ');
    }
    buffer_end_line(out);
}

void draw_sketch(Buffer *out, const Screen *screen, const CellSet *marked, size_t indent,
                 const char *mark_style) {
    const size_t margin = indent + ROW_NUMBER_WIDTH + 1;
    draw_column_numbers(out, screen, margin, CELL_WIDTH,
                        CELL_WIDTH + (size_t)screen_has(screen, SECTION_BAR));
    for (int32_t row = screen->rows - 1; row >= 0; row--) {
        buffer_padded_number(out, as_counted(screen, (Cell){row, 0}).row, margin - 1);
        buffer_char(out, ' ');
        draw_row(out, screen, row, marked, mark_style);
        if (screen->bar_below.rows[row] != 0)
            draw_bars_below(out, screen, row, margin, CELL_WIDTH);
    }
}
