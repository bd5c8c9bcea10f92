/* Reads [target]. A line that maps to no kind of goal is kept as such, and never guessed at. */
#include "level/level.h"

#include "base/hash.h"
#include "base/text.h"

/* The studio's own patterns are tried before the default names. */
static int32_t kind_of(const Level *level, Slice name) {
    const Dialect *dialect = level->dialect;
    for (int32_t kind = 0; is_pinned(dialect, SETTING_GOALS) && kind < goal_kind_count(dialect);
         kind++)
        if (dialect->goal_names[kind] && level_name_matches(level, dialect->goal_names[kind], name))
            return kind;
    return goal_kind_named(dialect, name);
}

typedef struct {
    uint64_t kinds;
    HashTable names; /* It is filled only once a kind stands twice. */
    size_t named;
} GoalsSeen;

/* Two names for one kind, such as two sizes of bear, are two goals. Only the same name twice is a
 * repeat. */
static const Goal *find_same_name(const Level *level, const Pair *pair, GoalsSeen *seen) {
    for (; seen->named < level->goals.count; seen->named++)
        if (level->goals.items[seen->named].kind != NO_GOAL)
            *table_slot(level->arena, &seen->names,
                        hash_words(level->goals.items[seen->named].pair.name)) = seen->named + 1;
    const size_t index = table_get(&seen->names, hash_words(pair->name));
    return index ? &level->goals.items[index - 1] : NULL;
}

/* This is the verdict by the goal's text alone. The analysis then weighs those that are fine. */
static Verdict first_verdict(const Level *level, const Pair *pair, int32_t kind) {
    if (kind == NO_GOAL)
        return GOAL_NOT_UNDERSTOOD;
    if (!pair->has_number || pair->number < 0)
        return GOAL_BAD_COUNT;
    return pair->number == 0 && !level->dialect->zero_means_all ? GOAL_UNUSED : GOAL_FINE;
}

static void add_goal(Level *level, const Pair *pair, int32_t kind, GoalsSeen *seen) {
    const Goal *first =
        kind != NO_GOAL && (seen->kinds & BIT(kind)) ? find_same_name(level, pair, seen) : NULL;
    if (first) {
        PUSH(level->arena, level->repeated_goals, repeat_of(pair, &first->pair));
        return;
    }
    seen->kinds |= kind == NO_GOAL ? 0 : BIT(kind);
    PUSH(level->arena, level->goals,
         (Goal){.pair = *pair,
                .kind = kind,
                .verdict = first_verdict(level, pair, kind),
                .count = pair->number});
}

/* Reads a line by the `goal-line` setting. Returns false if there is none, or it does not match. */
static bool read_line_by_pattern(const Level *level, const Token *line, Pairs *pairs) {
    const Pattern *shape = level->dialect->goal_line;
    const Slice text = token_text(line);
    if (!shape || line->type != TOKEN_TEXT || !text_is_utf8(text) ||
        !pattern_match(shape, level->matcher, level->arena, text, NULL))
        return false;
    Pair pair;
    pair_set(&pair, line, pattern_group(shape, level->matcher, text, "name"),
             pattern_group(shape, level->matcher, text, "count"));
    pair.text = text;
    pair.assigned = pair.alone = true;
    PUSH(level->arena, *pairs, pair);
    return true;
}

/* `1,101,5,0` splits into pairs as well, but nothing says that it is made of them. */
static bool reads_as_pairs(const Level *level, const Pairs *pairs) {
    FOR_EACH (const Pair, pair, *pairs)
        if (pair->assigned || (pairs->count == 1 && pair->has_number) ||
            (kind_of(level, pair->name) != NO_GOAL && !slice_has(pair->value, ',') &&
             !slice_has(pair->value, ' ')))
            return true;
    return pairs->count == 0;
}

/* An editor may list every kind of goal, with 0 for those that the level does not use. Beside a
 * real goal, such a line is unused even if we do not know its name. */
static void mark_unused(Level *level) {
    bool any_positive = false;
    FOR_EACH (const Goal, goal, level->goals)
        any_positive |= goal->pair.has_number && goal->pair.number > 0;
    FOR_EACH (Goal, goal, level->goals)
        if (any_positive && goal->pair.has_number && goal->pair.number == 0)
            goal->verdict = GOAL_UNUSED;
}

void goals_read(Level *level) {
    const Section *section = level->top[SECTION_TARGET];
    if (!section)
        return;
    RESERVE(level->arena, level->goals, section->line_count);
    GoalsSeen seen = {0};
    for (PairReader lines = pairs_of(section); lines.token != lines.end;) {
        const Token *line = lines.token;
        lines.pairs.count = 0;
        if (lines.rest.size == 0 && read_line_by_pattern(level, line, &lines.pairs)) {
            lines.token++;
        } else if (!pairs_read(&lines, level->arena) || !reads_as_pairs(level, &lines.pairs)) {
            Pair whole_line;
            pair_set(&whole_line, line, token_text(line), slice_first(token_text(line), 0));
            add_goal(level, &whole_line, NO_GOAL, &seen);
            /* A long line is read in several goes, but counts as one goal. */
            if (lines.token == line)
                lines = (PairReader){.token = line + 1, .end = lines.end, .pairs = lines.pairs};
            continue;
        }
        FOR_EACH (const Pair, pair, lines.pairs)
            add_goal(level, pair, kind_of(level, pair->name), &seen);
    }
    if (!level->dialect->zero_means_all)
        mark_unused(level);
}
