/* Learns `row-zero` and `first-line`. Two things can be seen in the levels, and together they give
 * both: whether row 0 is a grid's first or last line, and whether pieces fall towards row 0. */
#include "learn/study.h"

typedef struct {
    Votes row_zero_is_first; /* Listed cells are playable only so. */
    Votes row_zero_is_top;   /* Spawners have low row numbers, and exits high ones. */
} Orientation;

/* One level's counts for the assumed reading and for the other. */
typedef struct {
    size_t holes_if_last, holes_if_first;
    size_t falls_to_zero, falls_from_zero;
} Signs;

static bool is_hole_in_line(const Screen *screen, const Dialect *dialect, int32_t line,
                            int32_t col) {
    return cells_has(&screen->holes,
                     (Cell){dialect->first_line_is_bottom ? line : screen->rows - 1 - line, col});
}

/* Exits lie in the half that pieces fall towards, and spawners in the other. A middle row says
 * nothing. */
static void watch_entry(Signs *signs, const Screen *screen, const Dialect *dialect,
                        SectionKind kind, const Entry *entry) {
    const int32_t last = screen->rows - 1;
    const int32_t row = as_counted(screen, entry->cells[0]).row;
    if (kind != SECTION_FROM && 2 * row != last) {
        const bool near_zero = 2 * row < last;
        if (near_zero == (kind == SECTION_EXIT))
            signs->falls_to_zero++;
        else
            signs->falls_from_zero++;
    }
    /* A script may stand on a hole in the top row, as in the notes' own example. */
    for (int32_t i = 0; kind != SECTION_SCRIPT && i < screen->layers[kind]->spec->cells; i++) {
        const Cell written = as_counted(screen, entry->cells[i]);
        signs->holes_if_first += is_hole_in_line(screen, dialect, written.row, written.col);
        signs->holes_if_last += is_hole_in_line(screen, dialect, last - written.row, written.col);
    }
}

static void watch(Study *study, void *state, const Level *level) {
    const uint64_t lists =
        BIT(SECTION_FROM) | BIT(SECTION_EXIT) | BIT(SECTION_NEW) | BIT(SECTION_SCRIPT);
    Orientation *orientation = state;
    Signs signs = {0};
    FOR_EACH (const Screen, screen, level->screens)
        FOR_EACH_BIT (kind, screen->written & lists)
            FOR_EACH (const Entry, entry, screen->layers[kind]->entries)
                if (entry->fault == ENTRY_GOOD || entry->fault == ENTRY_END_ON_HOLE)
                    watch_entry(&signs, screen, study->dialect, kind, entry);
    cast_vote(&orientation->row_zero_is_first, signs.holes_if_first, signs.holes_if_last);
    cast_vote(&orientation->row_zero_is_top, signs.falls_to_zero, signs.falls_from_zero);
}

/* Returns the votes as they count when the other of the two settings is the other way round. */
static Votes swapped(Votes votes) {
    return (Votes){votes.other, votes.assumed};
}

static void conclude(Study *study, void *state) {
    const Orientation *orientation = state;
    const Dialect *dialect = study->dialect;
    const Votes by_holes = orientation->row_zero_is_first;
    Votes top = orientation->row_zero_is_top;
    const bool falling_tells = is_pinned(dialect, SETTING_ROW_ZERO) || votes_are_clear(top);
    /* Where the direction of falling is not seen, the first line is taken to be what it is now. */
    if ((!falling_tells || is_pinned(dialect, SETTING_FIRST_LINE)) &&
        by_holes.assumed + by_holes.other > 0)
        top = dialect->first_line_is_bottom ? swapped(by_holes) : by_holes;
    settle_votes(study, SETTING_ROW_ZERO, top, "bottom", "top",
                 N_("exits, spawners and portals fit this way up in %zu of %zu levels that tell"));
    if (!falling_tells)
        return;
    const bool zero_is_top =
        is_pinned(dialect, SETTING_ROW_ZERO) ? dialect->rows_from_top : top.other > top.assumed;
    settle_votes(study, SETTING_FIRST_LINE, zero_is_top ? swapped(by_holes) : by_holes, "top",
                 "bottom",
                 N_("listed cells miss the holes this way up in %zu of %zu levels that tell"));
}

const Learner orientation_learner = {sizeof(Orientation), watch, conclude};
