/* A page may hold 20,000 levels, so they are written as arrays with no keys, and grids as runs. The
 * grammar above each function is what data.js reads. */
#include "reports/page/level.h"

#include "level/canon.h"

#include <stdio.h>

enum {
    SHORTEST_RUN = 3,
    LONGEST_RUN = 'z' - 'a' + SHORTEST_RUN,
    LARGEST_SOURCE = 6 * 1024,
    LONGEST_LINE = 160
};

/* These are added to a finding's severity. */
enum { FLAG_KNOWN = 4, FLAG_NEW = 8 };

/* The longest spelling of a cell is a number of four digits in brackets. */
typedef struct {
    char text[MAX_CELLS * sizeof "(9999)"];
    size_t size;
} Runs;

static void add_value(Runs *runs, Value value) {
    const char character = value_character(value);
    if (value == VALUE_NONE)
        runs->text[runs->size++] = '.';
    else if (is_digit(character) || (character >= 'A' && character <= 'Z'))
        runs->text[runs->size++] = character;
    else
        runs->size += (size_t)snprintf(runs->text + runs->size, sizeof runs->text - runs->size,
                                       "(%d)", value);
}

static void add_run(Runs *runs, Value value, int32_t length) {
    while (length > 0) {
        const int32_t part = length < SHORTEST_RUN ? 1 : MIN(length, LONGEST_RUN);
        add_value(runs, value);
        if (part > 1)
            runs->text[runs->size++] = (char)('a' + part - SHORTEST_RUN);
        length -= part;
    }
}

/* cells := (value run?)*, from the top left. A value is a digit, a capital, `.` for none or a
 * number in brackets; a small letter makes it a run of 3 or more. With no layer, each cell is 1. */
static void put_cells(Json *json, const char *key, const Screen *screen, const CellSet *cells,
                      const Layer *layer) {
    Runs runs;
    runs.size = 0;
    Value value = VALUE_NONE;
    int32_t start = 0;
    int32_t end = 0;
    FOR_EACH_CELL (cell, cells) {
        const int32_t place = (screen->rows - 1 - cell.row) * screen->cols + cell.col;
        const Value next = (Value)(layer ? layer->values[cell.row][cell.col] : 1);
        if (place != end || next != value) {
            add_run(&runs, value, end - start);
            add_run(&runs, VALUE_NONE, place - end);
            value = next;
            start = place;
        }
        end = place + 1;
    }
    add_run(&runs, value, end - start);
    json_slice(json, key, (Slice){runs.text, runs.size});
}

void page_put_cells(Json *json, const char *key, const Screen *screen, const CellSet *cells) {
    put_cells(json, key, screen, cells, NULL);
}

/* list := [cells in an entry, cell*] */
static void put_list(Json *json, const Layer *layer) {
    json_open_array(json, NULL);
    json_number(json, NULL, layer->spec->cells);
    FOR_EACH_GOOD_ENTRY (entry, layer)
        for (int32_t i = 0; i < layer->spec->cells; i++)
            json_number(json, NULL, cell_index(entry->cells[i]));
    json_close(json);
}

static void put_large_pieces(Json *json, const Screen *screen) {
    json_open_array(json, NULL);
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        const int32_t numbers[] = {piece->section,    piece->code,        piece->corner.row,
                                   piece->corner.col, piece->size.height, piece->size.width};
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            json_number(json, NULL, numbers[i]);
    }
    json_close(json);
}

/* screen := [rows, cols, from top, holes, large pieces, (section, its cells or entries)*] */
static void put_screen(Json *json, const Dialect *dialect, const Screen *screen) {
    json_open_array(json, NULL);
    json_number(json, NULL, screen->rows);
    json_number(json, NULL, screen->cols);
    json_number(json, NULL, screen->rows_from_top);
    put_cells(json, NULL, screen, &screen->holes, NULL);
    put_large_pieces(json, screen);
    FOR_EACH_BIT (kind, screen->written & ~(BIT(SECTION_MAP) | dialect->large)) {
        const Layer *layer = screen->layers[kind];
        const CellSet cells = meaningful_cells(screen, kind);
        if (!cells_any(cells))
            continue;
        /* A studio's section may have another number under another settings file. */
        if (kind < BUILT_IN_SECTIONS)
            json_number(json, NULL, kind);
        else
            json_text(json, NULL, layer->spec->name);
        if (layer->spec->shape == SHAPE_GRID)
            put_cells(json, NULL, screen, &cells, layer);
        else
            put_list(json, layer);
    }
    json_close(json);
}

void page_put_screens(Json *json, const Level *level) {
    json_open_array(json, NULL);
    FOR_EACH (const Screen, screen, level->screens)
        put_screen(json, level->dialect, screen);
    json_close(json);
}

/* Few findings have any of these, so they come last and have names. */
static void put_extras(Json *json, const FileReport *file, const Finding *finding) {
    if (!finding->known && !finding->other_level && !finding->shaded)
        return;
    json_open_object(json, NULL);
    if (finding->known)
        json_text(json, "reason", text_visible(file->arena, finding->reason));
    if (finding->other_level)
        json_text(json, "other", text_visible(file->arena, finding->other_level));
    page_put_shading(json, file, finding);
    json_close(json);
}

void page_put_shading(Json *json, const FileReport *file, const Finding *finding) {
    if (!finding->shaded || finding->screen == NO_SCREEN)
        return;
    page_put_cells(json, "shaded", &file->level->screens.items[finding->screen], finding->shaded);
    json_text(json, "shadedMeaning", translate(file->lang, finding->shaded_meaning));
}

/* finding := [rule, severity and flags, line, column, length, message, help, (screen, cells)?,
 * extras?] */
void page_put_finding(Json *json, const FileReport *file, const Finding *finding, uint32_t rule) {
    const Position start = finding->labels[0].start;
    const bool on_one_line = finding->end.line == start.line;
    const int32_t flags = (finding->known ? FLAG_KNOWN : 0) + (finding->is_new ? FLAG_NEW : 0);
    json_open_array(json, NULL);
    json_number(json, NULL, rule);
    json_number(json, NULL, (int32_t)finding->severity + flags);
    json_number(json, NULL, start.line);
    json_number(json, NULL, start.column);
    json_number(json, NULL, on_one_line ? finding->end.column - start.column : LONGEST_LINE);
    json_text(json, NULL, finding->message);
    json_hex(json, NULL, hash_bytes(slice_of(finding->help)), HELP_KEY_DIGITS);

    if (finding->cells.count > 0) {
        const Screen *screen = &file->level->screens.items[finding->screen];
        const CellSet cells = finding_cells(finding, screen);
        json_number(json, NULL, finding->screen);
        put_cells(json, NULL, screen, &cells, NULL);
    }
    put_extras(json, file, finding);
    json_close(json);
}

/* source := the file's text | [(line number, its text)*] */
void page_put_source(Json *json, const FileReport *file, bool whole) {
    if (whole && file->level->tree.bytes.size <= LARGEST_SOURCE) {
        json_slice(json, NULL, slice_without_bom(file->level->tree.bytes));
        return;
    }
    uint32_t last = 0;
    json_open_array(json, NULL);
    FOR_EACH (const Finding, finding, file->findings) {
        const uint32_t line = finding->labels[0].start.line;
        if (line == last)
            continue;
        json_number(json, NULL, line);
        json_slice(json, NULL, slice_first(source_line(file->source, line), LONGEST_LINE));
        last = line;
    }
    json_close(json);
}

void page_put_sections(Json *json, const Dialect *dialect, bool with_built_ins, Lang lang) {
    for (int32_t kind = with_built_ins ? 0 : BUILT_IN_SECTIONS; kind < dialect->vocabulary.count;
         kind++) {
        const SectionSpec *spec = dialect->sections[kind];
        json_key(json, slice_of(spec->name));
        json_open_object(json, NULL);
        json_number(json, "id", kind < BUILT_IN_SECTIONS ? kind : -1);
        json_text(json, "title", translate(lang, spec->title));
        json_text(json, "glyph", spec->glyph);
        json_text(json, "look", spec->look);
        json_flag(json, "replaces", spec->replaces_symbol);
        json_close(json);
    }
}

void page_put_names(Json *json, Lang lang) {
    json_open_object(json, "symbols");
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        const SymbolKind kind = symbol_kind(LETTER(letter));
        json_open_object(json, (char[]){(char)letter, '\0'});
        json_text(json, "title", translate(lang, symbol_title(kind)));
        json_text(json, "look", symbol_look(kind));
        json_number(json, "layers", symbol_layers(LETTER(letter)));
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "tools");
    for (int tool = 0; tool <= TOOL_LUCK; tool++) {
        const char *title = tool_title((Value)tool);
        json_text(json, NULL, title ? translate(lang, title) : NULL);
    }
    json_close(json);
}

/* The script marks its texts with _("..."), and gets the translations of just those. */
void page_put_translations(Json *json, Arena *arena, Lang lang) {
    extern const char embedded_page_js[];
    json_open_object(json, "texts");
    for (const char *at = embedded_page_js; lang != LANG_EN && (at = strstr(at, "_(\"")); at++) {
        const Slice text = slice_between(at + 3, strchr(at + 3, '"'));
        json_key(json, text);
        json_text(json, NULL, translate(lang, arena_string(arena, text)));
    }
    json_close(json);
}
