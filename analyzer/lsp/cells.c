/* The requests that lead between the text and the board's cells. */
#include "lsp/features.h"

#include "level/places.h"
#include "reports/draw/drawing.h"
#include "reports/page/level.h"

/* Writes a null result if the position has no cell. */
static bool find_cell(Json *json, const Inquiry *inquiry, CellPlace *place) {
    const uint32_t offset = offset_of_position(&inquiry->analysis->positions,
                                               json_object_get(inquiry->params, "position"));
    const bool found = level_cell_at(inquiry->level, offset, place);
    if (!found)
        json_text(json, "result", NULL);
    return found;
}

void answer_hover(Json *json, const Inquiry *inquiry) {
    CellPlace place;
    if (!find_cell(json, inquiry, &place))
        return;
    json_open_object(json, "result");
    json_open_object(json, "contents");
    json_text(json, "kind", "plaintext");
    json_text(json, "value",
              describe_cell(inquiry->level, place.screen, place.cell, inquiry->analysis->lang));
    json_close(json);
    put_range(json, "range", &inquiry->analysis->positions, place.span);
}

/* Highlights the same cell in every grid and list that mentions it. */
void answer_highlight(Json *json, const Inquiry *inquiry) {
    CellPlace place;
    if (!find_cell(json, inquiry, &place))
        return;
    const CellPlaces places = level_places_of(inquiry->level, place.screen, place.cell);
    json_open_array(json, "result");
    FOR_EACH (const CellPlace, other, places) {
        json_open_object(json, NULL);
        put_range(json, "range", &inquiry->analysis->positions, other->span);
        json_close(json);
    }
}

static void put_row_hints(Json *json, const Inquiry *inquiry, const Screen *screen,
                          const Layer *layer, Span range) {
    for (int32_t row = screen->rows - 1; row >= 0; row--) {
        const uint32_t start = token_span(&inquiry->level->tree, layer->rows[row].line).start;
        if (start < range.start || start > range.end)
            continue;
        json_open_object(json, NULL);
        put_position(json, "position", &inquiry->analysis->positions, start);
        /* All labels of a board are equally wide, so that its columns stay in line. */
        json_text(json, "label",
                  arena_format(inquiry->analysis->arena, "%0*d", screen->rows > 10 ? 2 : 1,
                               as_counted(screen, (Cell){row, 0}).row));
        json_flag(json, "paddingRight", true);
        json_close(json);
    }
}

/* Puts its row number in front of each line of a grid, since rows count from the bottom. */
void answer_inlay_hints(Json *json, const Inquiry *inquiry) {
    const Span range =
        span_of_range(&inquiry->analysis->positions, json_object_get(inquiry->params, "range"));
    json_open_array(json, "result");
    FOR_EACH (const Screen, screen, inquiry->level->screens)
        FOR_EACH_BIT (kind, screen->written)
            if (layer_has_rows(screen->layers[kind], screen))
                put_row_hints(json, inquiry, screen, screen->layers[kind], range);
}

/* This request and the two below are our own, for the board in the VS Code extension. */
void answer_board(Json *json, const Inquiry *inquiry) {
    const Analysis *analysis = inquiry->analysis;
    json_open_object(json, "result");
    json_open_object(json, "sections");
    page_put_sections(json, inquiry->level->dialect, true, analysis->lang);
    json_close(json);
    page_put_names(json, analysis->lang);
    page_put_translations(json, analysis->arena, analysis->lang);
    json_key(json, slice_of("screens"));
    page_put_screens(json, inquiry->level);
    json_open_array(json, "findings");
    FOR_EACH (const Finding, finding, analysis->result.report.findings) {
        json_open_object(json, NULL);
        json_text(json, "severity", severity_name(finding->severity));
        json_text(json, "message", finding->message);
        if (finding->cells.count > 0) {
            const Screen *screen = &inquiry->level->screens.items[finding->screen];
            const CellSet cells = finding_cells(finding, screen);
            json_number(json, "screen", finding->screen);
            page_put_cells(json, "cells", screen, &cells);
            page_put_shading(json, &analysis->result.report, finding);
        }
        json_close(json);
    }
}

void answer_cell_at(Json *json, const Inquiry *inquiry) {
    CellPlace place;
    if (!find_cell(json, inquiry, &place))
        return;
    json_open_object(json, "result");
    json_number(json, "screen", place.screen->index);
    json_number(json, "row", place.cell.row);
    json_number(json, "col", place.cell.col);
}

/* A number that is out of range becomes one that no board has. */
static int32_t small_number(const json_t *params, const char *key) {
    const json_int_t number = json_integer_value(json_object_get(params, key));
    return number >= 0 && number < MAX_CELLS ? (int32_t)number : MAX_CELLS;
}

void answer_locate(Json *json, const Inquiry *inquiry) {
    const size_t index = (size_t)small_number(inquiry->params, "screen");
    const Cell cell = {small_number(inquiry->params, "row"), small_number(inquiry->params, "col")};
    CellPlaces places = {0};
    if (index < inquiry->level->screens.count &&
        on_board(&inquiry->level->screens.items[index], cell))
        places = level_places_of(inquiry->level, &inquiry->level->screens.items[index], cell);
    if (places.count > 0)
        put_range(json, "result", &inquiry->analysis->positions, places.items[0].span);
    else
        json_text(json, "result", NULL);
}
