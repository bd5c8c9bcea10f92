#include "reports/page/level.h"

#include "level/canon.h"
#include "reports/formats/json.h"

enum {
    SHORTEST_RUN = 3,
    LONGEST_RUN = 'z' - 'a' + SHORTEST_RUN,
    LARGEST_SOURCE = 6 * 1024,
    LONGEST_LINE = 160,
    HELP_KEY_DIGITS = 10
};

static void put_value(Buffer *out, Value value) {
    const bool plain =
        value >= 0 ? value <= 9 : value == VALUE_NONE || (-value >= 'A' && -value <= 'Z');
    if (plain) {
        buffer_char(out, (char)(value >= 0 ? '0' + value : value == VALUE_NONE ? '.' : -value));
        return;
    }
    json_put_number(out, "(", value);
    buffer_char(out, ')');
}

static void put_run(Buffer *out, Value value, int32_t length) {
    for (int32_t part = 0; length > 0; length -= part) {
        part = length < SHORTEST_RUN ? 1 : MIN(length, LONGEST_RUN);
        put_value(out, value);
        if (part > 1)
            buffer_char(out, (char)('a' + part - SHORTEST_RUN));
    }
}

/* cells := (value run?)*, from the top left. A value is a digit, a capital, `.` for none or a
 * number in brackets; a small letter makes it a run of 3 or more. With no layer, each cell is 1. */
static void put_cells(Buffer *out, const char *before, const Screen *screen, const CellSet *cells,
                      const Layer *layer) {
    Value value = VALUE_NONE;
    int32_t start = 0;
    int32_t end = 0;
    buffer_text(out, before);
    buffer_char(out, '"');
    FOR_EACH_CELL (cell, cells) {
        const int32_t place = (screen->rows - 1 - cell.row) * screen->cols + cell.col;
        const Value next = (Value)(layer ? layer->values[cell.row][cell.col] : 1);
        if (place != end || next != value) {
            put_run(out, value, end - start);
            put_run(out, VALUE_NONE, place - end);
            value = next;
            start = place;
        }
        end = place + 1;
    }
    put_run(out, value, end - start);
    buffer_char(out, '"');
}

static void put_section_key(Buffer *out, const SectionSpec *spec, int32_t kind) {
    if (kind < BUILT_IN_SECTIONS)
        json_put_number(out, ",", kind);
    else
        json_put_text(out, ",", spec->name);
}

/* list := [cells in an entry, cell*] */
static void put_list(Buffer *out, const Layer *layer) {
    json_put_number(out, ",[", layer->spec->cells);
    FOR_EACH_GOOD_ENTRY (entry, layer)
        for (int32_t i = 0; i < layer->spec->cells; i++)
            json_put_number(out, ",", cell_index(entry->cells[i]));
    buffer_char(out, ']');
}

/* screen := [rows, cols, from top, holes, large pieces, (section, its cells or entries)*] */
static void put_screen(Buffer *out, const Screen *screen) {
    json_put_number(out, screen->index > 0 ? ",[" : "[", screen->rows);
    json_put_number(out, ",", screen->cols);
    json_put_number(out, ",", screen->rows_from_top);
    put_cells(out, ",", screen, &screen->holes, NULL);
    buffer_text(out, ",[");
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        const int32_t numbers[] = {piece->section,    piece->code,        piece->corner.row,
                                   piece->corner.col, piece->size.height, piece->size.width};
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            json_put_number(out, i == 0 && piece == screen->layout->pieces.items ? "" : ",",
                            numbers[i]);
    }
    buffer_char(out, ']');
    FOR_EACH_BIT (kind, screen->written &
                            ~(BIT(SECTION_MAP) | BIT(SECTION_JELLYBEAR) | BIT(SECTION_BIGSTONE))) {
        const Layer *layer = screen->layers[kind];
        const CellSet cells = meaningful_cells(screen, kind);
        if (!cells_any(cells))
            continue;
        put_section_key(out, layer->spec, kind);
        if (layer->spec->shape == SHAPE_GRID)
            put_cells(out, ",", screen, &cells, layer);
        else
            put_list(out, layer);
    }
    buffer_char(out, ']');
}

void page_put_screens(Buffer *out, const Level *level) {
    buffer_text(out, ",[");
    FOR_EACH (const Screen, screen, level->screens)
        put_screen(out, screen);
    buffer_char(out, ']');
}

void page_put_help_key(Buffer *out, Slice help) {
    buffer_text(out, ",\"");
    buffer_hex(out, hash_bytes(help), HELP_KEY_DIGITS);
    buffer_char(out, '"');
}

/* finding := [rule, severity + 4 if known + 8 if new, line, column, length, message, help, screen?,
 * cells?] */
void page_put_finding(Buffer *out, const FileReport *file, const Finding *finding, uint32_t rule,
                      bool is_new) {
    const Position start = finding->labels[0].start;
    json_put_number(out, finding == file->findings.items ? "[" : ",[", rule);
    json_put_number(out, ",",
                    (int32_t)finding->severity + (finding->known ? 4 : 0) + (is_new ? 8 : 0));
    json_put_number(out, ",", start.line);
    json_put_number(out, ",", start.column);
    json_put_number(out, ",",
                    finding->end.line == start.line ? finding->end.column - start.column
                                                    : LONGEST_LINE);
    json_put_text(out, ",", finding->message);
    page_put_help_key(out, slice_of(finding->help));
    if (finding->cells.count > 0) {
        const Screen *screen = &file->level->screens.items[finding->screen];
        const CellSet cells = finding_cells(finding, screen);
        json_put_number(out, ",", finding->screen);
        put_cells(out, ",", screen, &cells, NULL);
    }
    buffer_char(out, ']');
}

static void put_line(Buffer *out, const char *before, const Source *source, uint32_t line) {
    json_put_number(out, before, line);
    json_put_slice(out, ",", slice_first(source_line(source, line), LONGEST_LINE));
}

/* source := the file's text | [(line number, its text)*] */
void page_put_source(Buffer *out, const FileReport *file, bool whole) {
    if (whole && file->level->tree.bytes.size <= LARGEST_SOURCE) {
        json_put_slice(out, ",", slice_without_bom(file->level->tree.bytes));
        return;
    }
    uint32_t last = 0;
    buffer_text(out, ",[");
    FOR_EACH (const Finding, finding, file->findings) {
        if (finding->labels[0].start.line != last)
            put_line(out, last ? "," : "", file->source, finding->labels[0].start.line);
        last = finding->labels[0].start.line;
    }
    buffer_char(out, ']');
}

void page_put_sections(Buffer *out, const Dialect *dialect, bool with_built_ins, Lang lang) {
    for (int32_t kind = with_built_ins ? 0 : BUILT_IN_SECTIONS; kind < dialect->vocabulary.count;
         kind++) {
        const SectionSpec *spec = dialect->sections[kind];
        json_put_text(out, ",", spec->name);
        json_put_number(out, ":{\"id\":", kind < BUILT_IN_SECTIONS ? kind : -1);
        json_put_text(out, ",\"title\":", translate(lang, spec->title));
        json_put_text(out, ",\"glyph\":", spec->glyph);

        json_put_number(out, ",\"replaces\":", spec->replaces_symbol);
        buffer_char(out, '}');
    }
}

void page_put_names(Buffer *out, Arena *arena, Lang lang) {
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        json_put_text(
            out,
            arena_format(arena, "%s\"%c\":[", letter == 'A' ? ",\n\"symbols\":{" : "],", letter),
            translate(lang, symbol_title(symbol_kind(LETTER(letter)))));
        json_put_number(out, ",", symbol_layers(LETTER(letter)));
    }
    for (int tool = 0; tool <= TOOL_LUCK; tool++)
        json_put_text(out, tool == 0 ? "]},\n\"tools\":[" : ",",
                      tool_title((Value)tool) ? translate(lang, tool_title((Value)tool)) : "");
    buffer_char(out, ']');
}
