/* Traits let a rule be skipped on a level that cannot have its fault. A trait may be set without
 * need, but must never be missing: tests/unit/test_masks.c compares the findings with and
 * without. */
#include "level/level.h"

static uint32_t trait_if(bool holds, uint32_t trait) {
    return holds ? trait : 0;
}

static uint32_t traits_of_sections(const Sections *sections) {
    uint32_t traits = 0;
    FOR_EACH (const Section, section, *sections) {
        traits |= trait_if(section->closure != CLOSED || section->kind == UNKNOWN_SECTION ||
                               section->misplaced,
                           HAS_ODD_TREE);
        traits |= trait_if(section->has_comment, HAS_ODD_TEXT);
    }
    return traits;
}

static uint32_t traits_of_screen(const Screen *screen) {
    uint32_t traits = trait_if(screen->differs_from_config, HAS_ODD_LAYER);
    FOR_EACH_BIT (kind, screen->written) {
        const Layer *layer = screen->layers[kind];
        traits |=
            trait_if(!layer->whole || layer->wrong_separator || layer->faults > BIT(ENTRY_GOOD),
                     HAS_ODD_LAYER);
    }
    FOR_EACH (const Piece, piece, screen->assumed_layout->pieces)
        traits |= trait_if(piece_is_faulty(piece) || piece->in_full, HAS_ODD_PIECE);
    traits |= trait_if(screen->layout != screen->assumed_layout, HAS_ODD_PIECE);
    traits |= trait_if(screen->symbol_kinds & COLLECTIBLE_SYMBOLS, HAS_COLLECTIBLE);
    return traits | trait_if(cells_any(screen->holes), HAS_HOLE);
}

void traits_note(Level *level) {
    const Tree *tree = &level->tree;
    uint32_t traits = traits_of_sections(&tree->sections) | traits_of_sections(&tree->screens);
    traits |= trait_if(level->repeated_sections.count > 0, HAS_ODD_TREE);
    traits |=
        trait_if(tree->loose.count > 0 || tree->has_loose_spelling || tree->origins, HAS_ODD_TEXT);
    traits |= trait_if(level->config.repeats.count > 0, HAS_ODD_CONFIG);
    traits |= trait_if(level->repeated_goals.count > 0, HAS_ODD_GOAL);
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        traits |= trait_if(level->config.values[key].state > CONFIG_KNOWN, HAS_ODD_CONFIG);
    FOR_EACH (const Goal, goal, level->goals)
        traits |= trait_if(goal->verdict != GOAL_FINE, HAS_ODD_GOAL);
    FOR_EACH (const Screen, screen, level->screens) {
        traits |= traits_of_screen(screen);
        level->written |= screen->written;
    }
    level->traits = traits;
}
