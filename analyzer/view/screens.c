/* Builds the view's `screens`: every cell, large piece and entry. */
#include "view/view.h"

typedef struct {
    const ViewBuilder *builder;
    const Dialect *dialect;
    const Screen *screen;
} Building;

static void put_number(const Building *building, const char *key, int32_t number) {
    building->builder->number(building->builder->context, key, number);
}

static void put_text(const Building *building, const char *key, Slice text) {
    building->builder->text(building->builder->context, key, text);
}

static void begin(const Building *building, const char *key, ViewContainer container) {
    building->builder->open(building->builder->context, key, container);
}

static void end(const Building *building) {
    building->builder->close(building->builder->context);
}

/* A letter is a text, and a number is a number. */
static void put_value(const Building *building, const char *key, Value value) {
    const char letter = value_character(value);
    if (value >= 0)
        put_number(building, key, value);
    else
        put_text(building, key, (Slice){&letter, 1});
}

static void put_place(const Building *building, Cell cell) {
    const Cell counted = as_counted(building->screen, cell);
    put_number(building, "screen", building->screen->index);
    put_number(building, "row", counted.row);
    put_number(building, "col", counted.col);
}

/* A studio's section must not hide where the cell is. */
static bool is_place_key(const char *name) {
    return strcmp(name, "row") == 0 || strcmp(name, "col") == 0;
}

/* Only playable cells are listed, each with just the layers that it has something in. */
static void put_cells(const Building *building) {
    const Screen *screen = building->screen;
    begin(building, "cells", VIEW_LIST);
    FOR_EACH_CELL (cell, &screen->playable) {
        begin(building, NULL, VIEW_CELL);
        put_place(building, cell);
        FOR_EACH_BIT (kind, screen->written & building->dialect->grids & ~BIT(SECTION_MAP)) {
            const Layer *layer = screen->layers[kind];
            if (cells_has(&layer->filled, cell) && !is_place_key(layer->spec->name))
                put_value(building, layer->spec->name, layer_value(layer, cell));
        }
        end(building);
    }
    end(building);
}

static void put_large_pieces(const Building *building) {
    begin(building, "pieces", VIEW_LIST);
    FOR_EACH (const Piece, piece, building->screen->layout->pieces) {
        begin(building, NULL, VIEW_RECORD);
        put_place(building, piece->written);
        put_text(building, "section", slice_of(building->dialect->sections[piece->section]->name));
        put_value(building, "code", piece->code);
        put_number(building, "height", piece->size.height);
        put_number(building, "width", piece->size.width);
        end(building);
    }
    end(building);
}

static void put_items(const Building *building, const char *key, const Script *script,
                      bool repeated) {
    begin(building, key, VIEW_LIST);
    FOR_EACH (const ScriptItem, item, *script)
        if (item->repeats == repeated)
            put_text(building, NULL, item->text);
    end(building);
}

static void put_entry(const Building *building, const Layer *layer, const Entry *entry) {
    begin(building, NULL, VIEW_RECORD);
    put_place(building, entry->cells[0]);
    begin(building, "cells", VIEW_LIST);
    for (int32_t i = 0; i < layer->spec->cells; i++) {
        begin(building, NULL, VIEW_RECORD);
        put_place(building, entry->cells[i]);
        end(building);
    }
    end(building);
    if (entry->script) {
        put_items(building, "once", entry->script, false);
        put_items(building, "repeated", entry->script, true);
    }
    end(building);
}

static void put_entries(const Building *building) {
    begin(building, "entries", VIEW_RECORD);
    FOR_EACH_BIT (kind, building->dialect->lists) {
        const Layer *layer = building->screen->layers[kind];
        begin(building, building->dialect->sections[kind]->name, VIEW_LIST);
        FOR_EACH_GOOD_ENTRY (entry, layer)
            put_entry(building, layer, entry);
        end(building);
    }
    end(building);
}

/* Lua's tables and the JSON of `export` are both built by this walk, so they cannot differ. */
void view_build_screens(const ViewBuilder *builder, const char *key, const Level *level) {
    Building building = {.builder = builder, .dialect = level->dialect};
    begin(&building, key, VIEW_LIST);
    FOR_EACH (const Screen, screen, level->screens) {
        building.screen = screen;
        begin(&building, NULL, VIEW_RECORD);
        put_number(&building, "rows", screen->rows);
        put_number(&building, "cols", screen->cols);
        put_cells(&building);
        put_large_pieces(&building);
        put_entries(&building);
        end(&building);
    }
    end(&building);
}
