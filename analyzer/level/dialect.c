/* Builds the dialect's tables from the rows of format.c, and answers questions that depend on the
 * settings. */
#include "level/dialect.h"

/* Nothing says where a studio's own opaque section belongs, so it may stand anywhere. */
static Scope scope_of(const SectionSpec *spec, int16_t kind) {
    switch (spec->shape) {
    case SHAPE_PAIRS:
        return SCOPE_PAIRS;
    case SHAPE_SCREEN:
        return SCOPE_SCREEN;
    case SHAPE_OPAQUE:
        return kind < BUILT_IN_SECTIONS ? SCOPE_TOP : SCOPE_ANYWHERE;
    default:
        return SCOPE_BOARD;
    }
}

static void set_bit(uint64_t *mask, int16_t bit, bool on) {
    *mask = on ? *mask | BIT(bit) : *mask & ~BIT(bit);
}

/* Keeps a mask for each property of a section, so that code can visit just the sections that have
 * it. A section that is declared again has its bits set afresh. */
void dialect_index_section(Dialect *dialect, int16_t kind) {
    assert(kind >= 0 && kind < MAX_SECTION_KINDS);
    const SectionSpec *spec = dialect->sections[kind];
    dialect->vocabulary.count = (int16_t)MAX(dialect->vocabulary.count, kind + 1);
    names_set(&dialect->vocabulary.index, kind, spec->name);
    if (kind >= BUILT_IN_SECTIONS)
        names_set(&dialect->own_goal_names, kind - BUILT_IN_SECTIONS + GOAL_BUILT_INS, spec->name);
    dialect->vocabulary.scopes[kind] = scope_of(spec, kind);
    if (scope_of(spec, kind) == SCOPE_TOP) {
        dialect->vocabulary.bare_initials[(uint8_t)to_lower(spec->name[0])] = true;
        dialect->vocabulary.bare_initials[(uint8_t)to_upper(spec->name[0])] = true;
    }
    set_bit(&dialect->grids, kind, spec->shape == SHAPE_GRID);
    set_bit(&dialect->lists, kind, spec->shape == SHAPE_LIST);
    set_bit(&dialect->replacing, kind, spec->replaces_symbol);
    set_bit(&dialect->fixed, kind, spec->fixed_blocker);
    set_bit(&dialect->on_piece, kind, spec->on_piece);
    set_bit(&dialect->with_own_hole_rule, kind, spec->has_own_hole_rule);
    set_bit(&dialect->large, kind, spec->large != NOT_LARGE);
    set_bit(&dialect->solid, kind, spec->large == LARGE_SOLID);
    set_bit(&dialect->buried, kind, spec->large == LARGE_BURIED);
}

/* We assume that A-D lie and H-K stand, with one side twice the other, and that 1-9 are square. */
static PieceSize assumed_bear_size(int32_t index) {
    enum { FIRST_STANDING = 4, FIRST_SQUARE = 8 };
    if (index < FIRST_STANDING)
        return (PieceSize){index + 1, 2 * (index + 1), true};
    if (index < FIRST_SQUARE) {
        const int32_t width = index - FIRST_STANDING + 1;
        return (PieceSize){2 * width, width, true};
    }
    const int32_t side = index - FIRST_SQUARE + 1;
    return (PieceSize){side, side, true};
}

void dialect_init(Dialect *dialect, Arena *arena) {
    *dialect =
        (Dialect){.fall_through_holes = true, .diagonal_slide = true, .countdown_tool = VALUE_NONE};
    for (int32_t i = 0; i < BEAR_KINDS; i++)
        dialect->bear_sizes[i] = assumed_bear_size(i);
    for (int32_t i = 0; key_synonyms[i].name; i++)
        names_set(&dialect->default_keys, i, key_synonyms[i].name);
    for (GoalKind kind = GOAL_COLOR; kind < GOAL_BUILT_INS; kind++)
        names_set(&dialect->own_goal_names, (int32_t)kind, goal_spec_built_in(kind).name);
    for (SectionKind kind = 0; kind < BUILT_IN_SECTIONS; kind++) {
        dialect->sections[kind] = arena_alloc(arena, sizeof(SectionSpec));
        section_spec_built_in(kind, dialect->sections[kind]);
        dialect_index_section(dialect, (int16_t)kind);
    }
}

/* Each section of a studio's own is also a kind of goal, numbered after the built-in ones. */
int32_t goal_kind_count(const Dialect *dialect) {
    return GOAL_BUILT_INS + dialect->vocabulary.count - BUILT_IN_SECTIONS;
}

GoalSpec goal_spec(const Dialect *dialect, int32_t kind) {
    if (kind < GOAL_BUILT_INS)
        return goal_spec_built_in((GoalKind)kind);
    const int32_t section = kind - GOAL_BUILT_INS + BUILT_IN_SECTIONS;
    const SectionSpec *spec = dialect->sections[section];
    return (GoalSpec){spec->name, spec->title,
                      spec->shape == SHAPE_OPAQUE ? SUPPLY_ENDLESS : SUPPLY_COUNTED, 0,
                      BIT(section)};
}

int32_t goal_kind_named(const Dialect *dialect, Slice name) {
    return names_find(&dialect->own_goal_names, name);
}

ConfigKey config_key_by_default(const Dialect *dialect, Slice name) {
    const int32_t place = names_find(&dialect->default_keys, name);
    return place == NO_NAME ? KEY_OTHER : key_synonyms[place].key;
}

int32_t bear_index(Value code) {
    static const char codes[] = BEAR_CODES;
    const char *found = memchr(codes, value_character(code), BEAR_KINDS);
    return found ? (int32_t)(found - codes) : -1;
}

bool is_undocumented_symbol(const Dialect *dialect, Value symbol) {
    FOR_EACH (const Value, extra, dialect->extra_symbols)
        if (*extra == symbol)
            return false;
    return symbol_kind(symbol) == SYMBOL_UNASSIGNED;
}

bool is_undocumented_tool(const Dialect *dialect, Value tool) {
    FOR_EACH (const Value, extra, dialect->extra_tools)
        if (*extra == tool)
            return false;
    return tool > 0 && !tool_title(tool) && tool != dialect->countdown_tool;
}

bool is_undocumented(const Dialect *dialect, bool is_tool, Value value) {
    if (is_tool)
        return is_undocumented_tool(dialect, value);
    return is_undocumented_symbol(dialect, value);
}

/* The notes do not give the countdown bomb's code. Until a setting does, it may be any that has no
 * documented meaning. */
bool may_be_countdown_tool(const Dialect *dialect, Value tool) {
    if (is_pinned(dialect, SETTING_COUNTDOWN_TOOL))
        return tool == dialect->countdown_tool;
    return tool > 0 && !tool_title(tool);
}

/* The gaps among the documented codes are the likely ones. */
bool is_likely_countdown_tool(const Dialect *dialect, Value tool) {
    return may_be_countdown_tool(dialect, tool) &&
           (tool <= TOOL_LUCK || is_pinned(dialect, SETTING_COUNTDOWN_TOOL));
}
