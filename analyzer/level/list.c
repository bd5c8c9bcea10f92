/* Judges a list's entries against the board. An entry with a fault takes no further part. */
#include "level/screen.h"

#include "base/hash.h"

#include <stdlib.h>

/* Returns false, so that a caller can return its result. */
static bool blame_cell(Entry *entry, EntryFault fault, uint32_t index) {
    entry->fault = (uint8_t)fault;
    entry->detail = index;
    entry->culprit = entry_cell_text(entry, index);
    return false;
}

/* Turns the entry's cells into the board's rows, and returns true if all lie on it. In a portal,
 * -1,-1 is taken for an end that was never placed. */
static bool place_cells(Entry *entry, const Layer *layer, const Screen *screen, Cell bounds) {
    const uint32_t count = (uint32_t)layer->spec->cells;
    for (uint32_t i = 0; layer->section->kind == SECTION_FROM && i < count; i++)
        if (cell_equal(entry->cells[i], (Cell){-1, -1}))
            return blame_cell(entry, ENTRY_MISSING_END, i);
    bool beyond_grid = false;
    for (uint32_t i = 0; i < count; i++)
        entry->cells[i] = as_counted(screen, entry->cells[i]);
    for (uint32_t i = 0; i < count; i++) {
        if (on_board(screen, entry->cells[i]))
            continue;
        if (!cell_within(entry->cells[i], bounds.row, bounds.col))
            return blame_cell(entry, ENTRY_OUT_OF_BOUNDS, i);
        beyond_grid = true;
    }
    return !beyond_grid || blame_cell(entry, ENTRY_BEYOND_GRID, 0);
}

static void judge_portal(Entry *entry, const Screen *screen) {
    if (cell_equal(entry->cells[0], entry->cells[1]))
        blame_cell(entry, ENTRY_TO_ITSELF, 0);
    else if (cells_has(&screen->holes, entry->cells[PORTAL_EXIT]))
        blame_cell(entry, ENTRY_END_ON_HOLE, PORTAL_EXIT);
    else if (cells_has(&screen->holes, entry->cells[PORTAL_ENTRANCE]))
        blame_cell(entry, ENTRY_END_ON_HOLE, PORTAL_ENTRANCE);
}

/* A bar is stored at one of its two cells: the left one, or the upper one. */
static void place_bar(Entry *entry, Screen *screen) {
    const Cell a = entry->cells[0];
    const Cell b = entry->cells[1];
    if (abs(a.row - b.row) + abs(a.col - b.col) != 1)
        entry->fault = ENTRY_NOT_ADJACENT;
    else if (a.row == b.row)
        cells_add(&screen->bar_right, a.col < b.col ? a : b);
    else
        cells_add(&screen->bar_below, a.row > b.row ? a : b);
}

typedef struct {
    HashTable places;
    size_t indexed;
} EntriesSeen;

static uint64_t place_of(const Layer *layer, const Entry *entry) {
    return entry_place_hash(entry->cells, layer->spec->cells, layer->spec->unordered);
}

/* The table is brought up to date only when an entry names a cell that another starts with. */
static void find_repeat(Entry *entry, const Layer *layer, Arena *arena, EntriesSeen *seen) {
    if (!cells_has(&layer->filled, entry->cells[0]) &&
        !cells_has(&layer->filled, entry->cells[layer->spec->cells - 1]))
        return;
    for (; seen->indexed + 1 < layer->entries.count; seen->indexed++)
        if (layer->entries.items[seen->indexed].fault == ENTRY_GOOD)
            *table_slot(arena, &seen->places,
                        place_of(layer, &layer->entries.items[seen->indexed])) = seen->indexed + 1;
    const size_t first = table_get(&seen->places, place_of(layer, entry));
    if (first == 0)
        return;
    entry->detail = (uint32_t)first - 1;
    const Script *earlier = layer->entries.items[entry->detail].script;
    /* Comparing sizes first keeps many short scripts after a long one linear. */
    const bool same = !earlier || (earlier->count == entry->script->count &&
                                   script_hash(earlier) == script_hash(entry->script));
    entry->fault = same ? ENTRY_REPEATED : ENTRY_SECOND_SCRIPT;
}

/* Each entry goes through the steps only as long as it has no fault. */
void list_read(Layer *layer, Arena *arena, Screen *screen, const Dialect *dialect, Cell bounds) {
    const int16_t kind = layer->section->kind;
    const SectionSpec *symbols = kind == SECTION_SCRIPT ? dialect->sections[SECTION_SYMBOL] : NULL;
    RESERVE(arena, layer->entries, layer->section->line_count);
    EntriesSeen seen = {0};
    FOR_EACH_LINE (line, layer->section) {
        Entry *entry = &layer->entries.items[layer->entries.count++];
        entry_read(entry, arena, line, layer->spec->cells, symbols,
                   dialect->sections[SECTION_TOOL]);
        const bool has_cells = entry->fault == ENTRY_GOOD || entry->fault == ENTRY_INVALID_ITEM;
        if (has_cells && place_cells(entry, layer, screen, bounds)) {
            if (kind == SECTION_FROM)
                judge_portal(entry, screen);
            else if (kind == SECTION_BAR)
                place_bar(entry, screen);
        }
        if (entry->fault == ENTRY_GOOD)
            find_repeat(entry, layer, arena, &seen);
        if (entry->fault == ENTRY_GOOD)
            cells_add(&layer->filled, entry->cells[0]);
        layer->faults |= BIT(entry->fault);
        layer->wrong_separator |= entry->wrong_separator;
    }
    /* A repeated entry takes nothing away from what is known about the list. */
    layer->whole =
        (layer->faults & ~(BIT(ENTRY_GOOD) | BIT(ENTRY_REPEATED) | BIT(ENTRY_SECOND_SCRIPT))) == 0;
}
