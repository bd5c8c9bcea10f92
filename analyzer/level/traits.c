#include "level/level.h"

static uint32_t traits_of_sections(const Sections *sections) {
    uint32_t traits = 0;
    FOR_EACH (const Section, section, *sections) {
        traits |=
            section->closure != CLOSED || section->kind == UNKNOWN_SECTION || section->misplaced
                ? HAS_ODD_TREE
                : 0;
        traits |= section->has_comment ? HAS_ODD_TEXT : 0;
    }
    return traits;
}

static uint32_t traits_of_screen(const Screen *screen) {
    uint32_t traits = screen->differs_from_config ? HAS_ODD_LAYER : 0;
    FOR_EACH_BIT (kind, screen->written) {
        const Layer *layer = screen->layers[kind];
        traits |= !layer->whole || layer->wrong_separator || layer->faults > BIT(ENTRY_GOOD)
                      ? HAS_ODD_LAYER
                      : 0;
    }
    FOR_EACH (const Piece, piece, screen->assumed_layout->pieces)
        traits |= piece_is_faulty(piece) || piece->in_full ? HAS_ODD_PIECE : 0;
    traits |= screen->layout != screen->assumed_layout ? HAS_ODD_PIECE : 0;
    traits |= screen->symbol_kinds & COLLECTIBLE_SYMBOLS ? HAS_COLLECTIBLE : 0;
    return traits | (cells_any(screen->holes) ? HAS_HOLE : 0);
}

void traits_note(Level *level) {
    const Tree *tree = &level->tree;
    uint32_t traits = traits_of_sections(&tree->sections) | traits_of_sections(&tree->screens);
    traits |= level->repeated_sections.count > 0 ? HAS_ODD_TREE : 0;
    traits |= tree->loose.count > 0 || tree->has_loose_spelling || tree->origins ? HAS_ODD_TEXT : 0;
    traits |= level->config.repeats.count > 0 ? HAS_ODD_CONFIG : 0;
    traits |= level->repeated_goals.count > 0 ? HAS_ODD_GOAL : 0;
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        traits |= level->config.values[key].state > CONFIG_KNOWN ? HAS_ODD_CONFIG : 0;
    FOR_EACH (const Goal, goal, level->goals)
        traits |= goal->verdict != GOAL_FINE ? HAS_ODD_GOAL : 0;
    FOR_EACH (const Screen, screen, level->screens) {
        traits |= traits_of_screen(screen);
        level->written |= screen->written;
    }
    level->traits = traits;
}
