/* The whole board. Each cell holds short signs, wrapped to as many lines as its row needs. */
#include "reports/draw/drawing.h"
#include "reports/style.h"

/* With brackets and a gap for bars, nine cells of this width fit in 80 columns. */
enum { WIDEST_LINE = 5, MOST_SIGNS = 12, MARGIN = 4 };

typedef struct {
    Arena *arena;
    const Screen *screen;
    Strings *cells; /* Each holds a cell's signs at first, and its lines after wrapping. */
    size_t width;
} Canvas;

static void add_sign(const Canvas *canvas, Cell cell, const char *sign) {
    Strings *signs = &canvas->cells[cell_index(cell)];
    if (signs->count <= MOST_SIGNS)
        PUSH(canvas->arena, *signs, signs->count == MOST_SIGNS ? "..." : sign);
}

/* The cell that holds the code shows it, and the rest of the footprint shows a plain sign. */
static void add_large_pieces(const Canvas *canvas, SectionKind section) {
    FOR_EACH (const Piece, piece, canvas->screen->layout->pieces) {
        if (piece->section != section)
            continue;
        const char *glyph = canvas->screen->layers[section]->spec->glyph;
        const char *coded =
            arena_format(canvas->arena, "%s%s", glyph, value_text(canvas->arena, piece->code));
        const char *rest = section == SECTION_SYMBOL ? REST_OF_CAKE : glyph;
        const CellSet footprint = piece_footprint(canvas->screen, piece);
        FOR_EACH_CELL (cell, &footprint)
            add_sign(canvas, cell, cell_equal(cell, piece->written) ? coded : rest);
    }
}

/* A blocker or a collectible is shown even where it is lost, since that is what a finding will be
 * about. */
static void add_symbols(const Canvas *canvas, const Dialect *dialect) {
    const Screen *screen = canvas->screen;
    const Layer *symbols = screen->layers[SECTION_SYMBOL];
    const CellSet shown =
        cells_minus(cells_or(screen_live_symbols(screen, UINT64_MAX),
                             screen_symbols(screen, BLOCKER_SYMBOLS | COLLECTIBLE_SYMBOLS)),
                    screen_symbols(screen, BIT(SYMBOL_CAKE)));
    const CellSet unknown =
        cells_minus(cells_rectangle((Cell){0, 0}, screen->rows, screen->cols),
                    cells_or(screen->holes, cells_minus(screen->playable, symbols->unknown)));
    add_large_pieces(canvas, SECTION_SYMBOL);
    FOR_EACH_BIT (section, dialect->solid)
        add_large_pieces(canvas, section);
    FOR_EACH_CELL (cell, &shown) {
        if (cells_has(&symbols->filled, cell))
            add_sign(canvas, cell, value_text(canvas->arena, layer_value(symbols, cell)));
        else
            add_sign(canvas, cell, ".");
    }
    FOR_EACH_CELL (cell, &unknown)
        add_sign(canvas, cell, "?");
}

static void add_grid(const Canvas *canvas, const Layer *layer) {
    const bool has_one_value = layer->spec->highest == 1 && !*layer->spec->letters;
    FOR_EACH_CELL (cell, &layer->filled)
        add_sign(
            canvas, cell,
            arena_format(canvas->arena, "%s%s", layer->spec->glyph,
                         has_one_value ? "" : value_text(canvas->arena, layer_value(layer, cell))));
}

/* Entries with several cells are numbered, so that a reader can tell which belong together. */
static void add_list(const Canvas *canvas, const Layer *layer) {
    int32_t number = 0;
    FOR_EACH_GOOD_ENTRY (entry, layer) {
        number++;
        if (layer->section->kind == SECTION_FROM) {
            add_sign(canvas, entry->cells[PORTAL_ENTRANCE],
                     arena_format(canvas->arena, ">%d", number));
            add_sign(canvas, entry->cells[PORTAL_EXIT], arena_format(canvas->arena, "%d>", number));
            continue;
        }
        const char *sign = layer->spec->glyph;
        if (layer->spec->cells != 1)
            sign = arena_format(canvas->arena, "%s%d", sign, number);
        for (int32_t i = 0; i < layer->spec->cells; i++)
            add_sign(canvas, entry->cells[i], sign);
    }
}

static void add_layers(const Canvas *canvas, uint64_t sections) {
    FOR_EACH_BIT (kind, sections & canvas->screen->written) {
        const Layer *layer = canvas->screen->layers[kind];
        if (layer->spec->large != NOT_LARGE)
            add_large_pieces(canvas, kind);
        else if (layer->spec->shape == SHAPE_GRID)
            add_grid(canvas, layer);
        else
            add_list(canvas, layer);
    }
}

/* Joins a cell's signs into as few short lines as it can, in place. */
static void wrap_signs(Canvas *canvas, Strings *signs) {
    size_t lines = 0;
    FOR_EACH (const char *, sign, *signs) {
        if (lines > 0 && strlen(signs->items[lines - 1]) + 1 + strlen(*sign) <= WIDEST_LINE)
            signs->items[lines - 1] =
                arena_format(canvas->arena, "%s %s", signs->items[lines - 1], *sign);
        else
            signs->items[lines++] = *sign;
        canvas->width = MAX(canvas->width, strlen(signs->items[lines - 1]));
    }
    signs->count = lines;
}

/* A cell lists its piece first, then what sits on the piece, and then the rest. */
static Canvas fill_canvas(const Level *level, const Screen *screen) {
    Canvas canvas = {level->arena, screen, NEW_ARRAY(level->arena, Strings, MAX_CELLS), 1};
    const uint64_t apart = BIT(SECTION_MAP) | BIT(SECTION_SYMBOL) | level->dialect->solid |
                           BIT(SECTION_BAR) | BIT(SECTION_NEW);
    const uint64_t on_piece = level->dialect->replacing | level->dialect->on_piece;
    add_symbols(&canvas, level->dialect);
    add_layers(&canvas, on_piece);
    add_layers(&canvas, ~(apart | on_piece));
    /* Where the file lists no spawners, those that the analysis assumed are drawn. */
    CellSet spawners = screen->listed_spawners;
    if (!screen_has(screen, SECTION_NEW) && screen->flow.terrain)
        spawners = screen->flow.spawners;
    FOR_EACH_CELL (cell, &spawners)
        add_sign(&canvas, cell, level->dialect->sections[SECTION_NEW]->glyph);
    for (size_t i = 0; i < MAX_CELLS; i++)
        wrap_signs(&canvas, &canvas.cells[i]);
    return canvas;
}

static void draw_cell_line(Buffer *out, const Canvas *canvas, Cell cell, size_t line, bool marked,
                           const char *mark_style) {
    const Strings *lines = &canvas->cells[cell_index(cell)];
    const char *text = line < lines->count ? lines->items[line] : "";
    const size_t spare = canvas->width - strlen(text);
    set_style(out, marked && mark_style, mark_style);
    buffer_char(out, marked ? '[' : ' ');
    buffer_repeat(out, ' ', spare / 2);
    buffer_text(out, text);
    buffer_repeat(out, ' ', spare - spare / 2);
    buffer_char(out, marked ? ']' : ' ');
    set_style(out, marked && mark_style, STYLE_PLAIN);
    buffer_char(out, cells_has(&canvas->screen->bar_right, cell) ? '|' : ' ');
}

static size_t row_height(const Canvas *canvas, int32_t row) {
    size_t height = 1;
    for (Cell cell = {row, 0}; cell.col < canvas->screen->cols; cell.col++)
        height = MAX(height, canvas->cells[cell_index(cell)].count);
    return height;
}

void draw_board(Buffer *out, const Level *level, const Screen *screen, const CellSet *marked,
                const char *mark_style) {
    const Canvas canvas = fill_canvas(level, screen);
    bool spaced = false; /* Rows of several lines need a gap between them. */
    for (int32_t row = 0; row < screen->rows; row++)
        spaced |= row_height(&canvas, row) > 1;
    draw_column_numbers(out, screen, MARGIN, canvas.width + 2, canvas.width + 3);
    for (int32_t row = screen->rows - 1; row >= 0; row--) {
        for (size_t line = 0; line < row_height(&canvas, row); line++) {
            if (line == 0)
                buffer_padded_number(out, as_counted(screen, (Cell){row, 0}).row, MARGIN - 1);
            buffer_repeat(out, ' ', line == 0 ? 1 : MARGIN);
            for (Cell cell = {row, 0}; cell.col < screen->cols; cell.col++)
                draw_cell_line(out, &canvas, cell, line, cells_has(marked, cell), mark_style);
            buffer_end_line(out);
        }
        if (row > 0 && (spaced || screen->bar_below.rows[row] != 0))
            draw_bars_below(out, screen, row, MARGIN, canvas.width + 2);
    }
}
