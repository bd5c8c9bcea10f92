/* A mechanic that we do not know may move or supply pieces, so nothing is proved beside one. But a
 * section only casts doubt on a finding if it could be the cause. */
#include "rules/rule.h"

/* On a board, a mechanic is a grid or a list of cells. Mere words are neither. */
static bool may_hold_pieces(const Level *level, const Section *section) {
    const int32_t screen = level_screen_of(level, section);
    if (screen == NO_SCREEN)
        return false;
    FOR_EACH_LINE (line, section)
        for (uint32_t i = 0; i < line->size; i++)
            if (is_digit(line->data[i]))
                return true;
    return section->line_count == (uint32_t)level->screens.items[screen].rows;
}

/* Outside the boards, a section can only bring pieces that it names. */
static bool mentions(const Section *section, Slice name) {
    FOR_EACH_LINE (line, section) {
        Slice rest = token_text(line);
        for (Word word; pairs_next_word(&rest, &word);)
            if (slice_equal_any_case(word.text, name))
                return true;
    }
    return false;
}

static bool unknown_section_may_explain(const Level *level, const Goal *goal) {
    FOR_EACH (const Section *const, section, level->unknown_sections)
        if (may_hold_pieces(level, *section) || (goal && mentions(*section, goal->pair.name)))
            return true;
    return false;
}

static bool has_section_that_moves_pieces(const Level *level) {
    for (int32_t kind = BUILT_IN_SECTIONS; kind < level->dialect->vocabulary.count; kind++)
        if (level->dialect->sections[kind]->moves_pieces &&
            (level->top[kind] || (level->written & BIT(kind))))
            return true;
    return false;
}

/* Only errors about flow and goals are softened. A fault of syntax or of a value is one whatever
 * the other mechanics do. */
Where allow_for_other_mechanics(const Check *check, Where where) {
    const RuleGroup group = check->rule->group;
    if (check->sink->severity < SEVERITY_ERROR || where.place.at_most_warning ||
        (group != GROUP_FLOW && group != GROUP_GOALS))
        return where;
    if (unknown_section_may_explain(check->level, where.goal))
        return assuming(where, SETTING_SECTIONS);
    if (group == GROUP_FLOW && has_section_that_moves_pieces(check->level))
        return as_warning(where);
    return where;
}
