/* Learns the studio's own sections, and built-in grids whose values go higher than documented. */
#include "learn/study.h"

#include "settings/values.h"

/* A name that is no slip of ours, in this many files, is no mistake however large the corpus. */
enum { SURELY_MEANT = 10 };

typedef struct {
    Seen seen;
    size_t times, as_grid, as_list[MAX_ENTRY_CELLS + 1];
    Tally values;
} OwnSection;

typedef struct {
    Tally own;
    Tally beyond[BUILT_IN_SECTIONS];
} SectionStudy;

/* Returns true if the section has the board's size, and then tallies its values. */
static bool watch_as_grid(Study *study, OwnSection *own, const Section *section,
                          const Screen *screen) {
    Slice cells[MAX_SIDE];
    size_t fitting = 0;
    FOR_EACH_LINE (line, section)
        fitting += line->type == TOKEN_TEXT &&
                   grid_split_line(token_text(line), cells) == (size_t)screen->cols;
    if (fitting != section->line_count || fitting != (size_t)screen->rows)
        return false;
    FOR_EACH_LINE (line, section) {
        const size_t count = grid_split_line(token_text(line), cells);
        for (size_t i = 0; i < count; i++)
            if (i == 0 || !slice_equal(cells[i], cells[i - 1]))
                tally_see(study, &own->values, cells[i], sizeof(Seen));
    }
    return true;
}

/* Returns true if every line is that many cells of the board. */
static bool reads_as_list(const Level *level, const Section *section, const Screen *screen,
                          int32_t cells) {
    FOR_EACH_LINE (line, section) {
        Entry entry;
        entry_read(&entry, level->arena, line, cells, NULL, NULL);
        for (int32_t i = 0; i < cells; i++)
            if (entry.fault != ENTRY_GOOD || entry.wrong_separator ||
                !on_board(screen, entry.cells[i]))
                return false;
    }
    return true;
}

static void watch_own(Study *study, SectionStudy *sections, const Level *level,
                      const Section *section) {
    OwnSection *own = tally_see(study, &sections->own, section->name, sizeof(OwnSection));
    const int32_t index = level_screen_of(level, section);
    if (own)
        own->times++;
    if (!own || index == NO_SCREEN)
        return;
    own->as_grid += watch_as_grid(study, own, section, &level->screens.items[index]);
    for (int32_t cells = 1; cells <= MAX_ENTRY_CELLS; cells++)
        own->as_list[cells] += reads_as_list(level, section, &level->screens.items[index], cells);
}

/* Timers are documented to end at 30, so a corpus of longer ones is wrong, not different. */
static bool may_go_higher(const SectionSpec *spec, int32_t kind) {
    return section_can_be_widened(spec, kind) && kind != SECTION_TIMER && kind != SECTION_TOOL;
}

static void watch(Study *study, void *state, const Level *level) {
    SectionStudy *sections = state;
    FOR_EACH (const Section, section, level->tree.sections)
        if (section->kind == UNKNOWN_SECTION && section->closure == CLOSED &&
            section->line_count > 0)
            watch_own(study, sections, level, section);
    FOR_EACH (const Screen, screen, level->screens) {
        FOR_EACH_BIT (kind, screen->written) {
            const Layer *layer = screen->layers[kind];
            if (layer->whole || kind >= BUILT_IN_SECTIONS || !may_go_higher(layer->spec, kind))
                continue;
            FOR_EACH_CELL (cell, &layer->invalid)
                tally_see(study, &sections->beyond[kind], grid_cell_text(layer, cell, screen->cols),
                          sizeof(Seen));
        }
    }
}

/* From `highest` on, a range takes in each common number, and then each next one that is no fluke.
 */
static int32_t highest_common(const Tally *values, size_t among, int32_t highest,
                              bool follows_runs) {
    for (int32_t before = INT32_MIN; before != highest;) {
        before = highest;
        FOR_EACH (Seen *const, seen, values->items) {
            int32_t number = 0;
            const bool is_next = follows_runs && (*seen)->files > 1 &&
                                 !at_least_percent(among, (*seen)->files * 20, 100);
            if (slice_to_number((*seen)->name, &number) && number <= HIGHEST_VALUE &&
                (is_common((*seen)->files, among) || (is_next && number - 1 == highest)))
                highest = MAX(highest, number);
        }
    }
    return highest;
}

/* Writes the grid's settings from its common values. One that no grid can hold makes the section
 * opaque. */
static const char *describe_grid(const Study *study, const OwnSection *own) {
    const char *letters = NULL;
    const Seen *commonest = own->values.items.items[0];
    int32_t lowest = 0;
    FOR_EACH (Seen *const, seen, own->values.items) {
        const Slice name = (*seen)->name;
        if (!is_common((*seen)->files, own->seen.files))
            continue;
        if ((*seen)->files > commonest->files ||
            ((*seen)->files == commonest->files && slice_is(name, "0")))
            commonest = *seen;
        if (slice_is(name, "-1"))
            lowest = -1;
        if (name.size == 1 && (is_letter(*name.data) || strchr("*.-_", *name.data)))
            letters =
                listed(study->arena, letters, ", ", arena_format(study->arena, "'%c'", *name.data));
        else if (!slice_to_number(name, &(int32_t){0}))
            return "{kind: opaque}";
    }
    const char *range = arena_format(study->arena, "%d..%d", lowest,
                                     highest_common(&own->values, own->seen.files, 1, true));
    const bool blank_is_letter =
        letters && commonest->name.size == 1 && strchr("*.-_Zz", *commonest->name.data);
    if (!letters)
        return arena_format(study->arena, "{kind: grid, values: %s}", range);
    return arena_format(
        study->arena, "{kind: grid, values: [%s, %s]%s}", range, letters,
        blank_is_letter ? arena_format(study->arena, ", empty: '%c'", *commonest->name.data) : "");
}

/* A list of pairs of cells may carry pieces about, and then nothing is proved of the flow. */
static const char *describe(const Study *study, const OwnSection *own) {
    if (at_least_percent(own->as_grid, own->times, CLEAR_PERCENT) && own->values.items.count > 0)
        return describe_grid(study, own);
    for (int32_t cells = 1; cells <= MAX_ENTRY_CELLS; cells++)
        if (at_least_percent(own->as_list[cells], own->times, CLEAR_PERCENT))
            return arena_format(study->arena, "{kind: list, cells: %d%s}", cells,
                                cells > 1 ? ", moves-pieces: true" : "");
    return "{kind: opaque}";
}

/* A rare section may be a slip, so it is only listed for the user. */
static void conclude(Study *study, void *state) {
    const SectionStudy *sections = state;
    const char *rare = NULL;
    size_t declared = 0;
    FOR_EACH (Seen *const, seen, sections->own.items) {
        const bool is_slip =
            vocabulary_guess(&study->dialect->vocabulary, (*seen)->name) != UNKNOWN_SECTION;
        const bool meant = is_common((*seen)->files, study->levels) ||
                           (!is_slip && (*seen)->files >= SURELY_MEANT);
        const char *count =
            arena_format(study->arena, TR(study->lang, "%s in %zu of %zu levels"),
                         text_quote(study->arena, (*seen)->name), (*seen)->files, study->levels);
        if (meant && is_plain_name((*seen)->name) &&
            declared++ < MAX_SECTION_KINDS - BUILT_IN_SECTIONS)
            pin(study, SETTING_SECTIONS, (*seen)->name.data,
                describe(study, (const OwnSection *)*seen), count);
        else
            rare = listed(study->arena, rare, "; ", count);
    }
    FOR_EACH_BIT (kind, study->dialect->grids & (BIT(BUILT_IN_SECTIONS) - 1)) {
        const SectionSpec *spec = study->dialect->sections[kind];
        const int32_t highest =
            highest_common(&sections->beyond[kind], study->levels, spec->highest, false);
        if (highest > spec->highest && (highest <= 9 || !spec->packed))
            pin(study, SETTING_SECTIONS, spec->name,
                arena_format(study->arena, "{values: 0..%d}", highest),
                arena_format(study->arena, TR(study->lang, "values above %d are common"),
                             spec->highest));
    }
    if (rare)
        leave_rare(study, SETTING_SECTIONS, rare);
}

const Learner section_learner = {sizeof(SectionStudy), watch, conclude};
