/* Starts from knowing everything, and strikes out whatever a fault in the file has hidden. */
#include "analysis/facts.h"

static bool all_closed(const Sections *sections) {
    FOR_EACH (const Section, section, *sections)
        if (section->closure != CLOSED && section->closure != NEVER_TAGGED)
            return false;
    return true;
}

/* A section that stands twice is not whole, since its second copy is never read. */
static void note_sections(Knowledge *known, const Level *level) {
    if (!all_closed(&level->tree.sections) || !all_closed(&level->tree.screens) ||
        level->screens.count == 0)
        known->facts &= ~(uint32_t)FACT_TAGS;
    known->whole_sections &= ~level->unreadable;
    FOR_EACH (const RepeatedSection, repeat, level->repeated_sections)
        known->whole_sections &= ~BIT(repeat->section->kind);
    if (known->whole_sections != UINT64_MAX)
        known->facts &= ~(uint32_t)(FACT_SECTIONS | FACT_SHAPES);
}

static bool has_board_size(const Layer *grid, const Screen *screen) {
    return grid->row_count == screen->rows && grid->narrowest == (uint32_t)screen->cols &&
           grid->widest == (uint32_t)screen->cols;
}

static void note_screen(Knowledge *known, const Level *level, const Screen *screen) {
    if (level->config_size_is_wrong)
        known->facts &= ~(uint32_t)FACT_SHAPES;
    FOR_EACH_BIT (kind, screen->written) {
        const Layer *layer = screen->layers[kind];
        if (!layer->whole)
            known->whole_sections &= ~BIT(kind);
        if (layer->spec->shape == SHAPE_GRID && !has_board_size(layer, screen))
            known->facts &= ~(uint32_t)FACT_SHAPES;
    }
    FOR_EACH (const Piece, piece, screen->assumed_layout->pieces) {
        if (piece->overlaps)
            known->facts &= ~(uint32_t)FACT_PIECES_APART;
        if (piece_is_faulty(piece))
            known->facts &= ~(uint32_t)FACT_PIECES_FIT;
    }
}

static void note_config_and_goals(Knowledge *known, const Level *level) {
    if (level->config.values[KEY_COLOR].state != CONFIG_KNOWN)
        known->facts &= ~(uint32_t)FACT_COLORS;
    if (!limit_is_known(level, KEY_STEP) || !limit_is_known(level, KEY_TIME))
        known->facts &= ~(uint32_t)FACT_LIMITS;
    if (!level->sound || level_unchecked_goals(level) > 0 ||
        !(known->whole_sections & BIT(SECTION_TARGET)))
        known->facts &= ~(uint32_t)FACT_GOALS;
    FOR_EACH (const Goal, goal, level->goals) {
        if (goal->verdict == GOAL_BAD_COUNT)
            known->facts &= ~(uint32_t)FACT_GOALS;
        if (goal->verdict == GOAL_CANNOT_EXIT)
            known->facts &= ~(uint32_t)FACT_COLLECTIBLES_EXIT;
    }
}

Knowledge level_knowledge(const Level *level) {
    Knowledge known = {UINT32_MAX, UINT64_MAX};
    note_sections(&known, level);
    FOR_EACH (const Screen, screen, level->screens)
        note_screen(&known, level, screen);
    note_config_and_goals(&known, level);
    return known;
}
