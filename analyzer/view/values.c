/* Works out the view's numbers. */
#include "view/view.h"

#include "analysis/stock.h"
#include "base/path.h"

/* Every count depends on the map too, since what lies on a hole is left out. */
static bool can_read(const Level *level, uint64_t sections) {
    FOR_EACH (const Screen, screen, level->screens)
        FOR_EACH_BIT (section, sections | BIT(SECTION_MAP))
            if (!screen->layers[section]->whole)
                return false;
    return level->screens.count > 0;
}

static uint64_t sections_behind(const GoalSpec *counted) {
    return counted->sections | (counted->symbols ? BIT(SECTION_SYMBOL) : 0);
}

/* A script counts if it may drop the kind, and so does each egg or luck piece. */
static int32_t count_sources(const Level *level, const ViewName *name) {
    int32_t count = level->has_radio && (level->dialect->radio_makes & BIT(name->code));
    FOR_EACH (const Screen, screen, level->screens) {
        const Makers makers = screen_makers(screen, level->dialect);
        if (!makers.known)
            return VIEW_UNREADABLE;
        count += cells_count(&makers.placed_anything);
        count += makers.scripted_anything || (makers.scripted & name->counted.symbols);
    }
    /* Nothing can add to what lies under the pieces. */
    return name->counted.supply == SUPPLY_PLACED ? 0 : count;
}

/* Counts each section that holds something, and each kind of blocker or collectible in [symbol]. */
static int32_t count_mechanics(const Level *level) {
    const Dialect *dialect = level->dialect;
    uint64_t sections = 0;
    uint64_t symbols = 0;
    if (level->unreadable & (dialect->grids | dialect->lists) || !can_read(level, level->written))
        return VIEW_UNREADABLE;
    FOR_EACH (const Screen, screen, level->screens) {
        symbols |= screen->symbol_kinds;
        FOR_EACH_BIT (section, screen->written & ~(BIT(SECTION_MAP) | BIT(SECTION_SYMBOL)))
            if (cells_any(screen->layers[section]->filled))
                sections |= BIT(section);
    }
    int32_t count = __builtin_popcountll(sections);
    for (int32_t kind = 0; kind < GOAL_BUILT_INS; kind++)
        count += is_symbol_mechanic(kind) && (symbols & goal_spec(dialect, kind).symbols);
    return count;
}

/* A value that is a letter has no place in an order of numbers. */
static int32_t find_extreme(const Level *level, SectionKind section, bool lowest) {
    int32_t extreme = VIEW_NONE;
    FOR_EACH (const Screen, screen, level->screens) {
        const Layer *layer = screen->layers[section];
        FOR_EACH_CELL (cell, &layer->filled) {
            const Value value = layer->values[cell.row][cell.col];
            if (value < 0 || cells_has(&screen->holes, cell))
                continue;
            if (extreme == VIEW_NONE || (lowest ? value < extreme : value > extreme))
                extreme = value;
        }
    }
    return extreme;
}

static CellSet cells_named(const Screen *screen, const ViewName *name) {
    if (name->type == VIEW_TOOL)
        return cells_minus(layer_cells_of(screen->layers[SECTION_TOOL], (Value)name->code),
                           screen->holes);
    if (name->type == VIEW_SPAWNERS)
        return screen->flow.spawners;
    return screen_cells_of(screen, &name->counted);
}

int32_t view_shared_cells(const Level *level, const ViewName *a, const ViewName *b) {
    if (!can_read(level, sections_behind(&a->counted) | sections_behind(&b->counted) |
                             BIT(a->figure.index) | BIT(b->figure.index)))
        return VIEW_UNREADABLE;
    int32_t count = 0;
    FOR_EACH (const Screen, screen, level->screens) {
        const CellSet cells = cells_and(cells_named(screen, a), cells_named(screen, b));
        count += cells_count(&cells);
    }
    return count;
}

/* A count from sections that are not whole would be too low, so none is given. */
static int32_t measure_boards(const Level *level, const ViewName *name) {
    if (!can_read(level, sections_behind(&name->counted)))
        return VIEW_UNREADABLE;
    switch (name->type) {
    case VIEW_COUNT:
        return level_stock_of(level, &name->counted).pieces;
    case VIEW_LAYERS:
        return level_stock_of(level, &name->counted).layers;
    case VIEW_SCRIPTED: {
        bool repeated = false;
        const Stock stock = level_scripted_stock(level, name->code, &repeated);
        return stock.known ? stock.pieces : VIEW_UNREADABLE;
    }
    case VIEW_SOURCES:
        return count_sources(level, name);
    case VIEW_LOWEST:
    case VIEW_HIGHEST:
        return find_extreme(level, name->figure.index, name->type == VIEW_LOWEST);
    case VIEW_SPAWNERS:
        return level->sound ? view_shared_cells(level, name, name) : VIEW_UNREADABLE;
    default:
        return view_shared_cells(level, name, name);
    }
}

/* The level's number comes from the file's name, and so is known even for a file that cannot be
 * read. */
int32_t view_value(const ViewedLevel *viewed, const ViewName *name) {
    const Level *level = viewed->level;
    int32_t value = 0;
    if (name->type == VIEW_NUMBER) {
        Slice prefix;
        return path_number(viewed->file_name, &prefix, &value) ? value : VIEW_UNREADABLE;
    }
    if (level_is_refused(level))
        return VIEW_UNREADABLE;
    if (name->type == VIEW_MECHANICS)
        return count_mechanics(level);
    if (name->type != VIEW_FIGURE)
        return measure_boards(level, name);
    value = figure_value(level, &name->figure);
    return value == UNKNOWN_FIGURE ? VIEW_UNREADABLE : MIN(value, VIEW_NONE - 1);
}
