/* Finds what shuts in a set of cells, so that a finding can name the cause and not only the
 * effect. */
#include "rules/barriers.h"

/* Counts the bars on the set's edge, except those behind it as seen in the direction of `step`. */
Barriers barriers_around(const Screen *screen, const CellSet *cells, int32_t step) {
    Barriers barriers = {0};
    bool found_across = false;
    FOR_EACH_GOOD_ENTRY (bar, screen->layers[SECTION_BAR]) {
        const bool first_inside = cells_has(cells, bar->cells[0]);
        const Cell inside = bar->cells[first_inside ? 0 : 1];
        const Cell outside = bar->cells[first_inside ? 1 : 0];
        const int32_t rise = outside.row - inside.row;
        if (first_inside == cells_has(cells, bar->cells[1]) || rise == -step)
            continue;
        /* A bar across the way says more than one beside it. */
        if (!barriers.bar || (rise == step && !found_across))
            barriers.bar = bar;
        found_across |= rise == step;
        barriers.bars++;
    }
    for (int32_t r = MAX(0, -step); r < screen->rows - MAX(0, step); r++)
        barriers.holes |= (cells->rows[r] & screen->holes.rows[r + step]) != 0;
    return barriers;
}

void label_barriers(Check *check, const Barriers *barriers) {
    if (!barriers->bar)
        return;
    const Span span = text_span(check, token_text(barriers->bar->line));
    if (barriers->bars == 1)
        label(check, span, N_("this bar is in the way"));
    else
        label(check, span, N_("this bar and %d more are in the way"), barriers->bars - 1);
}
