/* The numbers that describe a level: the columns of levels.csv, and what house rules bound. */
#ifndef ANALYSIS_FIGURES_H
#define ANALYSIS_FIGURES_H

#include "level/level.h"

typedef enum {
    FIGURE_CONFIG,
    FIGURE_SCREENS,
    FIGURE_CELLS,
    FIGURE_GOAL,
    FIGURE_SYMBOLS,
    FIGURE_SECTION
} FigureType;

static_assert(FIGURE_CELLS == 2 && FIGURE_SYMBOLS == 4 && FIGURE_SECTION == 5,
              "Figures of the whole file come first, and the two kinds of mechanic last.");

typedef struct {
    const char *name, *title;
    FigureType type;
    int32_t index; /* It is a ConfigKey, a kind of goal or a section, as `type` says. */
} Figure;

typedef VECTOR(Figure) Figures;

/* The first figures of every list: rows, cols, colors, steps, time, screens and cells. */
enum { BASIC_FIGURES = CONFIG_KEYS + 2, UNKNOWN_FIGURE = -1 };

static inline bool figure_is_mechanic(const Figure *figure) {
    return figure->type >= FIGURE_SYMBOLS;
}

/* Returns true for a kind of goal whose pieces are counted in [symbol] alone. Colours are no
 * mechanic, and oil has its own sections. */
bool is_symbol_mechanic(int32_t kind);
Figures figures_list(Arena *arena, const Dialect *dialect);
/* NULL if there is none of that name. */
const Figure *figure_named(const Figures *figures, Slice name);
/* UNKNOWN_FIGURE if it rests on something that could not be read. */
int32_t figure_value(const Level *level, const Figure *figure);

/* Returns the section of a screen that the figure is counted in. */
SectionKind figure_section(const Figure *figure);

#endif
