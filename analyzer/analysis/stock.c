/* The notes do not say whether a goal counts pieces, layers or cells. `most` is the largest of
 * these readings, so a goal above it cannot be met under any. */
#include "analysis/stock.h"

enum { CAKE_LAYERS = 4, BIG_STONE_LAYERS = 4, MUSHROOM_STATES = 2 };

/* While its size is open, each cell that a bear is written in may be a bear of its own. */
static int32_t most_bears(const Piece *piece) {
    if (!piece->size.open)
        return 1;
    if (piece->partial)
        return MAX_CELLS;
    return piece->in_full ? piece->size.height * piece->size.width : 1;
}

/* Counts the cakes, big stones or bears of one section. */
static Stock large_pieces(const Screen *screen, SectionKind section) {
    Stock stock = {0};
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        if (piece->section != section)
            continue;
        const int32_t cells = piece->size.height * piece->size.width;
        stock.pieces++;
        if (screen->layers[section]->spec->large == LARGE_BURIED)
            stock.most += most_bears(piece);
        else
            stock.most += section == SECTION_SYMBOL ? CAKE_LAYERS : BIG_STONE_LAYERS * cells;
    }
    stock.layers = stock.pieces;
    return stock;
}

/* The large pieces of [symbol] are the cakes. */
static bool holds_large_pieces(const Layer *layer) {
    return layer->spec->holds_symbols || layer->spec->large != NOT_LARGE;
}

int32_t screen_piece_count(const Screen *screen, int32_t section) {
    const Layer *layer = screen->layers[section];
    if (!layer->spec)
        return 0;
    if (holds_large_pieces(screen->layers[section]))
        return large_pieces(screen, section).pieces;
    int32_t count = layer->spec->shape == SHAPE_GRID ? cells_count(&layer->filled) : 0;
    FOR_EACH_GOOD_ENTRY (entry, layer)
        count++;
    return count;
}

/* In a grid, a cell's value is its number of layers. */
static Stock section_stock(const Screen *screen, int32_t section) {
    if (holds_large_pieces(screen->layers[section]))
        return large_pieces(screen, section);
    const Layer *layer = screen->layers[section];
    Stock stock = {0};
    if (layer->spec->shape == SHAPE_LIST) {
        stock.pieces = stock.layers = screen_piece_count(screen, section);
    } else {
        const CellSet in_play = cells_minus(layer->filled, screen->holes);
        FOR_EACH_CELL (cell, &in_play) {
            stock.pieces++;
            stock.layers += MAX(layer->values[cell.row][cell.col], 1);
        }
    }
    stock.most = section == SECTION_MUSHROOM ? MUSHROOM_STATES * stock.pieces : stock.layers;
    return stock;
}

static Stock symbol_stock(const Screen *screen, int32_t kind) {
    if (kind == SYMBOL_CAKE)
        return large_pieces(screen, SECTION_SYMBOL);
    Stock stock = {0};
    const CellSet in_play = cells_minus(screen->symbols[kind], screen->holes);
    FOR_EACH_CELL (cell, &in_play) {
        stock.pieces++;
        stock.layers += symbol_layers(layer_value(screen->layers[SECTION_SYMBOL], cell));
    }
    stock.most = stock.layers;
    return stock;
}

static void add_stock(Stock *total, Stock part) {
    total->pieces += part.pieces;
    total->layers += part.layers;
    total->most += part.most;
}

/* The game ignores a section whose name is misspelt, so what that holds is known to be no supply.
 */
static bool is_known(const Level *level, const Screen *screen, SectionKind section) {
    return screen->layers[section]->whole ||
           (!screen_has(screen, section) && (level->misspelt & BIT(section)));
}

Stock level_stock_of(const Level *level, const GoalSpec *spec) {
    Stock total = {.known = true};
    FOR_EACH (const Screen, screen, level->screens) {
        total.known &= spec->symbols == 0 || is_known(level, screen, SECTION_SYMBOL);
        FOR_EACH_BIT (kind, spec->symbols & screen->symbol_kinds)
            add_stock(&total, symbol_stock(screen, kind));
        FOR_EACH_BIT (section, spec->sections) {
            total.known &= is_known(level, screen, section);
            if (screen_has(screen, section))
                add_stock(&total, section_stock(screen, section));
        }
    }
    return total;
}

Stock level_stock(const Level *level, int32_t goal_kind) {
    const GoalSpec spec = goal_spec(level->dialect, goal_kind);
    return level_stock_of(level, &spec);
}

CellSet screen_cells_of(const Screen *screen, const GoalSpec *spec) {
    CellSet cells =
        cells_or(screen_symbols(screen, spec->symbols), screen_filled(screen, spec->sections));
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        const bool is_cake = piece->section == SECTION_SYMBOL;
        if (is_cake ? spec->symbols & BIT(SYMBOL_CAKE) : spec->sections & BIT(piece->section))
            cells = cells_or(cells, piece_footprint(screen, piece));
    }
    return cells_minus(cells, screen->holes);
}

/* What a REPEAT drops has no bound, so it is only noted. */
static void add_scripted(Stock *stock, const Script *script, uint64_t symbols, bool *repeated) {
    FOR_EACH (const ScriptItem, item, *script) {
        if (item->type != ITEM_SYMBOL || !(symbols & BIT(symbol_kind(item->value))))
            continue;
        const int32_t layers = symbol_layers(item->value);
        const int32_t most = symbol_kind(item->value) == SYMBOL_CAKE ? CAKE_LAYERS : layers;
        if (item->repeats)
            *repeated = true;
        else
            add_stock(stock, (Stock){.pieces = 1, .layers = layers, .most = most});
    }
}

/* Of two scripts for one cell, we do not know which the game takes, so both count. */
static bool may_run(const Entry *script) {
    return script->fault == ENTRY_GOOD || script->fault == ENTRY_SECOND_SCRIPT;
}

Stock level_scripted_stock(const Level *level, int32_t goal_kind, bool *repeated) {
    Stock stock = {.known = true};
    FOR_EACH (const Screen, screen, level->screens) {
        stock.known &= screen->layers[SECTION_SCRIPT]->whole;
        FOR_EACH (const Entry, entry, screen->layers[SECTION_SCRIPT]->entries)
            if (may_run(entry))
                add_scripted(&stock, entry->script, goal_spec(level->dialect, goal_kind).symbols,
                             repeated);
    }
    return stock;
}

/* A code with no documented meaning may be a second kind of egg, even if the studio lists it. */
static bool tool_makes_things(const Dialect *dialect, Value tool, bool has_timer) {
    const bool countdown =
        is_likely_countdown_tool(dialect, tool) && (has_timer || tool == dialect->countdown_tool);
    return tool == TOOL_EGG || tool == TOOL_LUCK || (tool > 0 && !tool_title(tool) && !countdown);
}

static void add_script(Makers *makers, const Script *script, const Dialect *dialect) {
    FOR_EACH (const ScriptItem, item, *script) {
        if (item->type == ITEM_SYMBOL)
            makers->scripted |= BIT(symbol_kind(item->value));
        makers->scripted_tool |= item->type == ITEM_TOOL && item->value > 0;
        makers->scripted_anything |=
            item->type == ITEM_ANYTHING ||
            (item->type == ITEM_TOOL && tool_makes_things(dialect, item->value, false));
    }
    makers->scripted_anything |= (makers->scripted & BIT(SYMBOL_UNASSIGNED)) != 0;
}

/* Finds all on the screen that might make pieces of a kind that we cannot name. */
Makers screen_makers(const Screen *screen, const Dialect *dialect) {
    const Layer *tools = screen->layers[SECTION_TOOL];
    const Layer *scripts = screen->layers[SECTION_SCRIPT];
    Makers makers = {.placed_anything = screen_symbols(screen, BIT(SYMBOL_UNASSIGNED)),
                     .known =
                         tools->whole && scripts->whole && screen->layers[SECTION_SYMBOL]->whole};
    FOR_EACH_CELL (cell, &tools->filled)
        if (tool_makes_things(dialect, tools->values[cell.row][cell.col],
                              cells_has(&screen->layers[SECTION_TIMER]->filled, cell)))
            cells_add(&makers.placed_anything, cell);
    FOR_EACH (const Entry, entry, scripts->entries)
        if (may_run(entry))
            add_script(&makers, entry->script, dialect);
    return makers;
}
