/* Says in words all that lies on one cell. */
#include "reports/draw/drawing.h"

enum { MOST_ENTRIES_NAMED = 12 };

typedef struct {
    Arena *arena;
    Lang lang;
    const Dialect *dialect;
    const Screen *screen;
    Cell cell;
    const char *text;
} Description;

PRINTF_LIKE(2, 3)
static void add(Description *description, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *part =
        arena_vformat(description->arena, translate(description->lang, format), arguments);
    va_end(arguments);
    if (description->text)
        part = arena_format(description->arena, "%s%s%s", description->text,
                            TR(description->lang, ", "), part);
    description->text = part;
}

static const char *title_of(const Description *description, SectionKind section) {
    return translate(description->lang, description->dialect->sections[section]->title);
}

static const char *name_of(const Description *description, Cell cell) {
    cell = as_counted(description->screen, cell);
    return arena_format(description->arena, TR(description->lang, "row %d, column %d"), cell.row,
                        cell.col);
}

/* A cake is left to add_large_pieces, which names it on each of its cells. */
static void add_symbol(Description *description) {
    const Screen *screen = description->screen;
    const CellSet shown = cells_or(screen_live_symbols(screen, UINT64_MAX),
                                   screen_symbols(screen, BLOCKER_SYMBOLS | COLLECTIBLE_SYMBOLS));
    const Value symbol = layer_value(screen->layers[SECTION_SYMBOL], description->cell);
    const SymbolKind kind = symbol_kind(symbol);
    const char *title = translate(description->lang, symbol_title(kind));
    if (!cells_has(&shown, description->cell) || kind == SYMBOL_CAKE)
        return;
    if (symbol_layers(symbol) > 1 && kind != SYMBOL_ROUGH_STONE)
        add(description, N_("%s of %d layers"), title, symbol_layers(symbol));
    else
        add(description, "%s", title);
}

static void add_large_pieces(Description *description, bool buried) {
    FOR_EACH (const Piece, piece, description->screen->layout->pieces) {
        const CellSet footprint = piece_footprint(description->screen, piece);
        if (!cells_has(&footprint, description->cell) ||
            buried != ((description->dialect->buried & BIT(piece->section)) != 0))
            continue;
        if (piece->section == SECTION_SYMBOL)
            add(description, N_("cake"));
        else
            add(description, "%s %s", title_of(description, piece->section),
                value_text(description->arena, piece->code));
    }
}

static void add_grids(Description *description, uint64_t sections) {
    FOR_EACH_BIT (kind, sections & description->screen->written) {
        const Value value = layer_value(description->screen->layers[kind], description->cell);
        const char *title = title_of(description, kind);
        if (value == VALUE_NONE)
            continue;
        if (kind == SECTION_TOOL && tool_title(value))
            add(description, "%s", translate(description->lang, tool_title(value)));
        else if (kind != SECTION_JELLY && kind != SECTION_FOOTCLOTH)
            add(description, "%s %s", title, value_text(description->arena, value));
        else if (value > 1)
            add(description, N_("on %s of %d layers"), title, value);
        else
            add(description, N_("on %s"), title);
    }
}

static void add_entry(Description *description, const Layer *layer, const Entry *entry,
                      int32_t index) {
    const SectionKind kind = layer->section->kind;
    if (kind == SECTION_FROM && index == PORTAL_ENTRANCE)
        add(description, N_("entrance of a portal to %s"),
            name_of(description, entry->cells[PORTAL_EXIT]));
    else if (kind == SECTION_FROM)
        add(description, N_("exit of a portal from %s"),
            name_of(description, entry->cells[PORTAL_ENTRANCE]));
    else if (layer->spec->cells == 2)
        add(description, N_("%s towards %s"), title_of(description, kind),
            name_of(description, entry->cells[1 - index]));
    else
        add(description, "%s", title_of(description, kind));
}

static void add_entries(Description *description) {
    const Screen *screen = description->screen;
    size_t count = 0;
    FOR_EACH_BIT (kind, screen->written & description->dialect->lists)
        FOR_EACH_GOOD_ENTRY (entry, screen->layers[kind])
            for (int32_t i = 0; i < screen->layers[kind]->spec->cells; i++)
                if (cell_equal(entry->cells[i], description->cell) && count++ < MOST_ENTRIES_NAMED)
                    add_entry(description, screen->layers[kind], entry, i);
    if (!screen_has(screen, SECTION_NEW) && cells_has(&screen->flow.spawners, description->cell))
        add(description, "%s", title_of(description, SECTION_NEW));
}

/* The cell is described from the top down: the piece, what is on it, the ground, and what is
 * buried. */
const char *describe_cell(const Level *level, const Screen *screen, Cell cell, Lang lang) {
    const Dialect *dialect = level->dialect;
    const uint64_t ground = BIT(SECTION_JELLY) | BIT(SECTION_FOOTCLOTH);
    Description description = {level->arena, lang, dialect, screen, cell, NULL};
    if (cells_has(&screen->holes, cell))
        add(&description, N_("a hole"));
    add_symbol(&description);
    add_large_pieces(&description, false);
    add_grids(&description,
              dialect->grids & ~(ground | dialect->large | BIT(SECTION_MAP) | BIT(SECTION_SYMBOL)));
    add_grids(&description, ground);
    add_large_pieces(&description, true);
    add_entries(&description);
    FOR_EACH_BIT (kind, screen->written)
        if (cells_has(&screen->layers[kind]->unknown, cell))
            add(&description, N_("[%s] cannot be read here"), dialect->sections[kind]->name);
    const char *name = name_of(&description, cell);
    if (level->screens.count > 1)
        name = arena_format(level->arena, "%s%s", name,
                            arena_format(level->arena, TR(lang, " on screen %d"), screen->index));
    if (!description.text)
        return name;
    return arena_format(level->arena, TR(lang, "%s: %s"), name, description.text);
}
