/* Changes on one board. Cells that could not be read, on either side, count as unchanged. */
#include "reports/diff/changes.h"

#include "level/canon.h"

enum { MOST_VALUES_NAMED = 20 };

typedef struct {
    const ChangeWriter *writer;
    const Screen *before, *after;
    CellSet marked;
} Comparing;

static const char *place_of(const Comparing *comparing, const Screen *screen, Cell cell) {
    cell = as_counted(screen, cell);
    return arena_format(comparing->writer->arena, "%d,%d", cell.row, cell.col);
}

/* `one` and `many` take a count and `what`. A single cell is also named. */
static void tell_cells(Comparing *comparing, CellSet cells, const char *one, const char *many,
                       const char *what) {
    const ChangeWriter *writer = comparing->writer;
    const int32_t count = cells_count(&cells);
    if (count == 0)
        return;
    comparing->marked = cells_or(comparing->marked, cells);
    const char *sentence =
        arena_format(writer->arena, translate(writer->lang, count == 1 ? one : many), count,
                     translate(writer->lang, what));
    if (count == 1)
        add_change(writer, "%s (%s)", sentence,
                   place_of(comparing, comparing->after, cells_first(&cells)));
    else
        add_change(writer, "%s", sentence);
}

static void tell_gains_and_losses(Comparing *comparing, CellSet before, CellSet after,
                                  CellSet unknown, const char *what) {
    tell_cells(comparing, cells_minus(after, cells_or(before, unknown)), N_("%d cell gains %s"),
               N_("%d cells gain %s"), what);
    tell_cells(comparing, cells_minus(before, cells_or(after, unknown)), N_("%d cell loses %s"),
               N_("%d cells lose %s"), what);
}

static CellSet unknown_in(const Comparing *comparing, int32_t section) {
    return cells_or(comparing->before->layers[section]->unknown,
                    comparing->after->layers[section]->unknown);
}

/* Tells which cells gain or lose the layer, and then which keep it with another value. */
static void compare_values(Comparing *comparing, int32_t section, CellSet before, CellSet after,
                           const char *what) {
    tell_gains_and_losses(comparing, before, after, unknown_in(comparing, section), what);
    const CellSet both = cells_and(before, after);
    const ChangeWriter *writer = comparing->writer;
    size_t count = 0;
    FOR_EACH_CELL (cell, &both) {
        const Value old = layer_value(comparing->before->layers[section], cell);
        const Value new = layer_value(comparing->after->layers[section], cell);
        if (old == new)
            continue;
        cells_add(&comparing->marked, cell);
        if (++count <= MOST_VALUES_NAMED)
            add_change(writer, N_("%s at %s: %s -> %s"), translate(writer->lang, what),
                       place_of(comparing, comparing->after, cell), value_text(writer->arena, old),
                       value_text(writer->arena, new));
    }
    if (count > MOST_VALUES_NAMED)
        add_change(writer, N_("%s has another value in further cells: %zu"),
                   translate(writer->lang, what), count - MOST_VALUES_NAMED);
}

static void compare_symbols(Comparing *comparing, uint64_t kinds, const char *what) {
    const Screen *before = comparing->before;
    const Screen *after = comparing->after;
    if ((before->symbol_kinds | after->symbol_kinds) & kinds)
        compare_values(
            comparing, SECTION_SYMBOL,
            cells_and(screen_symbols(before, kinds), meaningful_cells(before, SECTION_SYMBOL)),
            cells_and(screen_symbols(after, kinds), meaningful_cells(after, SECTION_SYMBOL)), what);
}

static uint64_t piece_key(const Piece *piece) {
    return hash_mix(hash_mix((uint32_t)piece->section, (uint16_t)piece->code),
                    entry_place_hash(&piece->corner, 1, false));
}

/* A cake is a letter of [symbol]. Any other large piece has a section of its own, and a code. */
static const char *title_with_code(const ChangeWriter *writer, const Screen *screen,
                                   const Piece *piece) {
    if (piece->section == SECTION_SYMBOL)
        return translate(writer->lang, symbol_title(SYMBOL_CAKE));
    const char *title = translate(writer->lang, screen->layers[piece->section]->spec->title);
    return arena_format(writer->arena, "%s %s", title, value_text(writer->arena, piece->code));
}

/* Large pieces are compared whole, so that a moved cake is two lines and not eight cells. */
static void tell_pieces_only_in(Comparing *comparing, const Screen *screen, const Screen *other,
                                bool added) {
    const ChangeWriter *writer = comparing->writer;
    HashTable others = {0};
    FOR_EACH (const Piece, piece, other->layout->pieces)
        *table_slot(writer->arena, &others, piece_key(piece)) = 1;
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        if (table_get(&others, piece_key(piece)) ||
            cells_has(&other->layers[piece->section]->unknown, piece->written))
            continue;
        const char *title = title_with_code(writer, screen, piece);
        add_change(writer, added ? N_("%s added at %s") : N_("%s removed at %s"), title,
                   place_of(comparing, screen, piece->written));
        comparing->marked = cells_or(comparing->marked, piece_footprint(screen, piece));
    }
}

static void tell_entry(Comparing *comparing, const Screen *screen, const Layer *layer,
                       const Entry *entry, bool added) {
    const ChangeWriter *writer = comparing->writer;
    const char *title = translate(writer->lang, layer->spec->title);
    const char *places[MAX_ENTRY_CELLS] = {NULL};
    for (int32_t i = 0; i < layer->spec->cells; i++) {
        places[i] = place_of(comparing, screen, entry->cells[i]);
        cells_add(&comparing->marked, entry->cells[i]);
    }
    if (layer->section->kind == SECTION_FROM)
        add_change(writer,
                   added ? N_("portal added from %s to %s") : N_("portal removed from %s to %s"),
                   places[PORTAL_ENTRANCE], places[PORTAL_EXIT]);
    else if (layer->spec->cells > 1)
        add_change(writer,
                   added ? N_("%s added between %s and %s") : N_("%s removed between %s and %s"),
                   title, places[0], places[layer->spec->cells - 1]);
    else if (!entry->script)
        add_change(writer, added ? N_("%s added at %s") : N_("%s removed at %s"), title, places[0]);
    else
        add_change(writer, added ? N_("%s added: %s") : N_("%s removed: it was %s"), title,
                   arena_format(writer->arena, "`%s`",
                                code_text(writer->arena,
                                          text_quote(writer->arena, token_text(entry->line)))));
}

/* Entries are compared by their meaning, so a new order or spelling is no change. */
static void tell_entries_only_in(Comparing *comparing, const Screen *screen, const Screen *other,
                                 int32_t section, bool added) {
    const Layer *layer = screen->layers[section];
    HashTable others = {0};
    if (!other->layers[section]->spec && !other->layers[section]->whole)
        return;
    FOR_EACH_GOOD_ENTRY (entry, other->layers[section])
        *table_slot(comparing->writer->arena, &others, entry_hash(other->layers[section], entry)) =
            1;
    FOR_EACH_GOOD_ENTRY (entry, layer)
        if (!table_get(&others, entry_hash(layer, entry)))
            tell_entry(comparing, screen, layer, entry, added);
}

static void compare_shape(Comparing *comparing) {
    const Screen *before = comparing->before;
    const Screen *after = comparing->after;
    const CellSet unknown = unknown_in(comparing, SECTION_MAP);
    if (before->rows != after->rows || before->cols != after->cols)
        add_change(comparing->writer, N_("size %dx%d -> %dx%d"), before->rows, before->cols,
                   after->rows, after->cols);
    tell_cells(comparing, cells_minus(after->playable, cells_or(before->playable, unknown)),
               N_("%d cell becomes %s"), N_("%d cells become %s"), N_("playable"));
    const CellSet holes = cells_and(before->playable, after->holes);
    tell_cells(comparing, holes, N_("%d cell becomes %s"), N_("%d cells become %s"),
               cells_count(&holes) == 1 ? N_("a hole") : N_("holes"));
}

CellSet describe_board_changes(const ChangeWriter *writer, const Dialect *dialect,
                               const Screen *before, const Screen *after) {
    Comparing comparing = {writer, before, after, NO_CELLS};
    const uint64_t written = before->written | after->written;
    compare_shape(&comparing);
    FOR_EACH_BIT (section, written & dialect->lists & ~BIT(SECTION_NEW)) {
        tell_entries_only_in(&comparing, before, after, section, false);
        tell_entries_only_in(&comparing, after, before, section, true);
    }
    /* Spawners are compared by their effect, since the top row spawns where there is no [new]. */
    if (written & BIT(SECTION_NEW))
        tell_gains_and_losses(&comparing, before->listed_spawners, after->listed_spawners,
                              unknown_in(&comparing, SECTION_NEW), N_("a spawner"));
    tell_pieces_only_in(&comparing, before, after, false);
    tell_pieces_only_in(&comparing, after, before, true);
    compare_symbols(&comparing, COLOR_SYMBOLS, N_("a fixed colour"));
    compare_symbols(&comparing, BIT(SYMBOL_EMPTY), N_("an empty start"));
    FOR_EACH_BIT (kind, (BLOCKER_SYMBOLS | COLLECTIBLE_SYMBOLS | BIT(SYMBOL_UNASSIGNED)) &
                            ~BIT(SYMBOL_CAKE))
        compare_symbols(&comparing, BIT(kind), symbol_title((SymbolKind)kind));
    FOR_EACH_BIT (section, written & dialect->grids &
                               ~(BIT(SECTION_MAP) | BIT(SECTION_SYMBOL) | dialect->large))
        compare_values(&comparing, section, before->layers[section]->filled,
                       after->layers[section]->filled, dialect->sections[section]->title);
    return comparing.marked;
}
