/* Turns the parts of a level into places for findings. */
#include "rules/rule.h"

Span text_span(const Check *check, Slice text) {
    return tree_span(&check->level->tree, text);
}

Where at_span(Span span) {
    return (Where){.place = {.span = span, .section = "", .screen = NO_SCREEN}};
}

Where at_level(const Check *check) {
    return at_span(text_span(check, token_text(check->level->tree.tokens.items)));
}

/* The subject is the text's words, so that a known finding survives new spacing and other lines
 * moving. */
Where at_text(const Check *check, const Section *section, Slice text) {
    Where where = at_span(text_span(check, text));
    where.place.subject = hash_words(text);
    if (!section)
        return where;
    where.place.section = name_of_section(check, section);
    where.place.screen = level_screen_of(check->level, section);
    return where;
}

/* The section's name and screen identify the finding, so it needs no subject. */
Where at_section(const Check *check, const Section *section) {
    Where where = at_text(check, section, token_text(section_head(section)));
    where.place.subject = 0;
    where.whole_section = section;
    return where;
}

/* Returns the grid in whose text the cell can be pointed at, or NULL if there is none with the
 * right rows. */
static const Layer *shown_layer(const Screen *screen, int32_t section, Cell cell) {
    const Layer *layer = screen->layers[screen_has(screen, section) ? section : SECTION_MAP];
    return layer->spec && layer->row_count == screen->rows && on_board(screen, cell) ? layer : NULL;
}

/* If no grid shows the cell, the screen's tag stands in for it. */
Span cell_span(const Check *check, const Screen *screen, int32_t section, Cell cell) {
    const Layer *layer = shown_layer(screen, section, cell);
    if (!layer)
        return text_span(check, token_text(section_head(screen->node)));
    return text_span(check, grid_cell_text(layer, cell, screen->cols));
}

Where at_cell(const Check *check, const Screen *screen, int32_t section, Cell cell) {
    const Layer *layer = shown_layer(screen, section, cell);
    const uint64_t subject =
        hash_mix(cell_index(cell), (uint16_t)layer_value(screen->layers[section], cell));
    const Place place = {.span = cell_span(check, screen, section, cell),
                         .section = layer ? layer->spec->name : "screen",
                         .screen = screen->index,
                         .subject = subject};
    return (Where){.place = place, .screen = screen, .has_cell = true, .cell = cell};
}

Where at_region(const Check *check, const Screen *screen, int32_t section, const CellSet *cells) {
    Where where = at_cell(check, screen, section, cells_first(cells));
    where.place.subject = cells_hash(cells);
    where.cells = cells;
    return where;
}

/* The subject is what the entry means where that is known, and not how it is spelt. */
Where at_entry(const Check *check, const Screen *screen, const Layer *layer, const Entry *entry) {
    Where where = at_text(check, layer->section, token_text(entry->line));
    where.screen = screen;
    where.has_cell = entry_has_cells(entry);
    where.cell = entry->cells[0];
    if (where.has_cell)
        where.place.subject = entry_hash(layer, entry);
    return where;
}

Where at_entry_cell(const Check *check, const Screen *screen, const Layer *layer,
                    const Entry *entry, uint32_t index) {
    Where where = at_entry(check, screen, layer, entry);
    where.place.span = text_span(check, entry_cell_text(entry, index));
    where.cell = entry->cells[index];
    return where;
}

Where at_culprit(const Check *check, const Screen *screen, const Layer *layer, const Entry *entry) {
    Where where = at_entry(check, screen, layer, entry);
    where.place.span = text_span(check, entry->culprit);
    if (where.has_cell && entry->fault != ENTRY_INVALID_ITEM)
        where.cell = entry->cells[entry->detail];
    return where;
}

Where at_item(const Check *check, const Screen *screen, const Entry *entry,
              const ScriptItem *item) {
    Where where = at_entry(check, screen, screen->layers[SECTION_SCRIPT], entry);
    where.place.span = text_span(check, item->text);
    return where;
}

Where naming_setting(Where where, OpenSetting setting) {
    where.place.rests_on = setting;
    return where;
}

Where as_warning(Where where) {
    where.place.at_most_warning = true;
    return where;
}

Where assuming(Where where, OpenSetting setting) {
    return setting == SETTING_NONE ? where : as_warning(naming_setting(where, setting));
}
