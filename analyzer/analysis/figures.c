#include "analysis/figures.h"

#include "analysis/stock.h"
#include "diag/language.h"

static_assert(GOAL_BOTTLE - GOAL_X == 7, "The goals that count symbols stand together.");

bool is_symbol_mechanic(int32_t kind) {
    return kind >= GOAL_X && kind <= GOAL_BOTTLE;
}

/* A studio's section may be called like another column of levels.csv. */
static const char *free_name(Arena *arena, const Figures *figures, const char *name) {
    static const char *const other_columns[] = {"path", "errors", "warnings", "notes", "goals"};
    bool taken = figure_named(figures, slice_of(name)) != NULL;
    for (size_t i = 0; i < COUNT_OF(other_columns); i++)
        taken |= slice_is(slice_of(name), other_columns[i]);
    return taken ? arena_format(arena, "section_%s", name) : name;
}

/* The order is that of the columns of levels.csv. */
Figures figures_list(Arena *arena, const Dialect *dialect) {
    static const char *const names[CONFIG_KEYS] = {"rows", "cols", "colors", "steps", "time"};
    Figures figures = {0};
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        PUSH(arena, figures,
             (Figure){names[key], config_key_title(key), FIGURE_CONFIG, (int32_t)key});
    PUSH(arena, figures, (Figure){"screens", N_("screens"), FIGURE_SCREENS, 0});
    PUSH(arena, figures, (Figure){"cells", N_("cells"), FIGURE_CELLS, 0});
    for (int32_t kind = 0; kind < goal_kind_count(dialect); kind++) {
        const GoalSpec spec = goal_spec(dialect, kind);
        PUSH(arena, figures,
             (Figure){arena_format(arena, "goal_%s", spec.name), spec.title, FIGURE_GOAL, kind});
    }
    for (int32_t kind = 0; kind < GOAL_BUILT_INS; kind++)
        if (is_symbol_mechanic(kind))
            PUSH(arena, figures,
                 (Figure){goal_spec(dialect, kind).name, goal_spec(dialect, kind).title,
                          FIGURE_SYMBOLS, kind});
    FOR_EACH_BIT (section,
                  (dialect->grids | dialect->lists) & ~(BIT(SECTION_MAP) | BIT(SECTION_SYMBOL)))
        PUSH(arena, figures,
             (Figure){free_name(arena, &figures, dialect->sections[section]->name),
                      dialect->sections[section]->title, FIGURE_SECTION, section});
    return figures;
}

const Figure *figure_named(const Figures *figures, Slice name) {
    FOR_EACH (const Figure, figure, *figures)
        if (slice_is(name, figure->name))
            return figure;
    return NULL;
}

/* Rows and columns are those of the largest board, whatever [config] says. */
static int32_t config_figure(const Level *level, ConfigKey key) {
    if (key > KEY_COL)
        return limit_is_known(level, key) ? level->config.values[key].number : UNKNOWN_FIGURE;
    int32_t largest = UNKNOWN_FIGURE;
    FOR_EACH (const Screen, screen, level->screens)
        if (cells_any(cells_or(screen->playable, screen->holes)))
            largest = MAX(largest, key == KEY_ROW ? screen->rows : screen->cols);
    return largest;
}

/* A level without the goal has 0, unless its [target] could not be read. */
static int32_t goal_figure(const Level *level, int32_t kind) {
    const bool target_is_lost =
        !level->top[SECTION_TARGET] && (level->unreadable & BIT(SECTION_TARGET));
    int32_t count = target_is_lost ? UNKNOWN_FIGURE : 0;
    FOR_EACH (const Goal, goal, level->goals) {
        if (goal->kind == kind && goal->verdict == GOAL_BAD_COUNT)
            return UNKNOWN_FIGURE;
        if (goal->kind == kind)
            count = MAX(count, goal->count);
    }
    return count;
}

SectionKind figure_section(const Figure *figure) {
    if (figure->type == FIGURE_SECTION)
        return figure->index;
    return figure->type == FIGURE_SYMBOLS ? SECTION_SYMBOL : SECTION_MAP;
}

static int32_t screen_figure(const Level *level, const Screen *screen, const Figure *figure) {
    const int32_t section = figure_section(figure);
    if (!screen->layers[section]->whole)
        return UNKNOWN_FIGURE;
    if (figure->type == FIGURE_CELLS)
        return cells_count(&screen->playable);
    if (figure->type != FIGURE_SYMBOLS)
        return screen_piece_count(screen, section);
    const uint64_t kinds = goal_spec(level->dialect, figure->index).symbols & screen->symbol_kinds;
    if (kinds == 0)
        return 0;
    if (figure->index == GOAL_CAKE)
        return screen_piece_count(screen, SECTION_SYMBOL);
    const CellSet cells = screen_symbols(screen, kinds);
    return cells_count(&cells);
}

/* A figure is unknown if any part of it is, so that no bound is judged on half a count. */
int32_t figure_value(const Level *level, const Figure *figure) {
    if (level_is_refused(level))
        return UNKNOWN_FIGURE;
    if (figure->type == FIGURE_CONFIG)
        return config_figure(level, (ConfigKey)figure->index);
    if (figure->type == FIGURE_GOAL)
        return goal_figure(level, figure->index);
    if (level->screens.count == 0)
        return UNKNOWN_FIGURE;
    if (figure->type == FIGURE_SCREENS)
        return (int32_t)level->screens.count;
    int32_t total = 0;
    FOR_EACH (const Screen, screen, level->screens) {
        const int32_t part = screen_figure(level, screen, figure);
        if (part == UNKNOWN_FIGURE)
            return UNKNOWN_FIGURE;
        total += part;
    }
    return total;
}
