/* Colour goals go with no mechanic, so only their names can tell: they differ in one last digit,
 * and that digit stays within the level's number of colours. */
#include "learn/goal_names.h"

enum { FEWEST_COLORS = 3, IN_PLAY_PERCENT = 90, EXACT_PERCENT = 60 };

typedef struct {
    GoalName *by_digit[MAX_COLORS + 1];
    size_t levels;
} Family;

/* A name such as stone1 may look like a colour, but its count gives it away. */
static bool counts_a_mechanic(const GoalName *name) {
    for (size_t kind = 0; kind < MAX_GOAL_KINDS; kind++)
        if (name->judged >= FEWEST_FILES &&
            at_least_percent(name->exact[kind], name->judged, EXACT_PERCENT))
            return true;
    return false;
}

/* The last digit, or -1 if it cannot number a colour. */
static int32_t last_digit(const GoalName *name) {
    const Slice text = name->seen.name;
    if (text.size == 0 || name->judged == 0 || counts_a_mechanic(name))
        return -1;
    const int32_t digit = slice_end(text)[-1] - '0';
    return digit >= 0 && digit <= MAX_COLORS ? digit : -1;
}

static Slice stem_of(const GoalName *name) {
    return slice_first(name->seen.name, name->seen.name.size - 1);
}

static Family gather_family(const Tally *names, const GoalName *member) {
    Family family = {0};
    FOR_EACH (Seen *const, seen, names->items) {
        GoalName *name = (GoalName *)*seen;
        if (last_digit(name) < 0 || !slice_equal_any_case(stem_of(name), stem_of(member)))
            continue;
        family.by_digit[last_digit(name)] = name;
        family.levels += name->judged;
    }
    return family;
}

/* `first` is the digit of the first colour, which is 0 or 1. */
static bool fits_colors(const Family *family, int32_t first) {
    size_t members = 0;
    size_t in_play = 0;
    for (int32_t color = 0; color < MAX_COLORS; color++) {
        const GoalName *name = family->by_digit[first + color];
        members += name != NULL;
        for (int32_t colors = color + 1; name && colors <= MAX_COLORS; colors++)
            in_play += name->by_colors[colors];
    }
    return members >= FEWEST_COLORS && at_least_percent(in_play, family->levels, IN_PLAY_PERCENT);
}

/* Takes the family that most levels use. Our own names need no mapping unless they count from 1. */
void map_color_names(const Tally *names) {
    Family best = {0};
    int32_t best_first = 0;
    FOR_EACH (Seen *const, seen, names->items) {
        if (last_digit((const GoalName *)*seen) < 0)
            continue;
        const Family family = gather_family(names, (const GoalName *)*seen);
        const int32_t first = family.by_digit[0] ? 0 : 1;
        if (family.levels > best.levels && fits_colors(&family, first)) {
            best = family;
            best_first = first;
        }
    }
    for (int32_t color = 0; color < MAX_COLORS; color++) {
        GoalName *name = best.by_digit[best_first + color];
        if (!name || (name->is_built_in && best_first == 0))
            continue;
        name->kind = GOAL_COLOR + color;
        name->score = 1;
    }
}
