/* Learns what the studio writes for "nothing here". Each level shows that by itself where it is
 * plain, and the setting carries it over to those where it is not, such as a board full of tools.
 */
#include "learn/study.h"

typedef struct {
    Tally in_grid[BUILT_IN_SECTIONS], on_holes;
    Seen with_grid[BUILT_IN_SECTIONS], with_holes;
} Fillers;

static void watch(Study *study, void *state, const Level *level) {
    Fillers *fillers = state;
    FOR_EACH (const Screen, screen, level->screens) {
        FOR_EACH_BIT (kind,
                      screen->written & level->dialect->grids & (BIT(BUILT_IN_SECTIONS) - 1)) {
            const Layer *layer = screen->layers[kind];
            seen_in(&fillers->with_grid[kind], study);
            if (kind == SECTION_SYMBOL && cells_any(screen->holes))
                seen_in(&fillers->with_holes, study);
            if (layer->filler.size > 0)
                tally_see(study, &fillers->in_grid[kind], layer->filler, sizeof(Seen));
            if (layer->hole_filler.size > 0)
                tally_see(study, &fillers->on_holes, layer->hole_filler, sizeof(Seen));
        }
    }
}

/* A filler is pinned if at least half of the levels that could show it do. */
static void pin_filler(Study *study, const char *name, const Tally *tally, const Seen *among) {
    FOR_EACH (Seen *const, seen, tally->items)
        if ((*seen)->files >= FEWEST_FILES &&
            at_least_percent((*seen)->files, MAX(among->files, 1), 50))
            pin(study, SETTING_FILLERS, name, yaml_quoted(study->arena, (*seen)->name.data),
                arena_format(study->arena, TR(study->lang, "it stands for nothing in %zu levels"),
                             (*seen)->files));
}

static void conclude(Study *study, void *state) {
    const Fillers *fillers = state;
    for (SectionKind kind = 0; kind < BUILT_IN_SECTIONS; kind++)
        pin_filler(study, study->dialect->sections[kind]->name, &fillers->in_grid[kind],
                   &fillers->with_grid[kind]);
    pin_filler(study, "holes", &fillers->on_holes, &fillers->with_holes);
}

const Learner filler_learner = {sizeof(Fillers), watch, conclude};
