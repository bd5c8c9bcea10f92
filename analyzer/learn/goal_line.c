/* Learns the shape of goal lines that are more than a name and a count, such as type,id,count. */
#include "learn/study.h"

enum { MOST_FIELDS = 8, FEWEST_FIELDS = 3 };

typedef struct {
    size_t lines;
    Seen seen;
    Tally values[MOST_FIELDS];
    size_t numbers[MOST_FIELDS];
    /* Each holds the pairs of values in a field and the one before it. */
    HashTable neighbours[MOST_FIELDS];
} LineShape;

typedef struct {
    LineShape by_fields[MOST_FIELDS + 1];
    size_t lines;
} LineShapes;

/* Lines are grouped by their number of fields, and each field's values are tallied. */
static void watch_line(Study *study, LineShapes *shapes, Slice line) {
    Word words[MOST_FIELDS + 1];
    size_t count = 0;
    while (count <= MOST_FIELDS && pairs_next_word(&line, &words[count]))
        count++;
    if (count < FEWEST_FIELDS || count > MOST_FIELDS)
        return;
    LineShape *shape = &shapes->by_fields[count];
    shape->lines++;
    seen_in(&shape->seen, study);
    for (size_t i = 0; i < count; i++) {
        tally_see(study, &shape->values[i], words[i].text, sizeof(Seen));
        shape->numbers[i] += slice_to_number(words[i].text, &(int32_t){0});
        if (i > 0)
            *table_slot(study->arena, &shape->neighbours[i],
                        hash_mix(hash_words(words[i - 1].text), hash_words(words[i].text))) = 1;
    }
}

static void watch(Study *study, void *state, const Level *level) {
    LineShapes *shapes = state;
    const Token *last = NULL;
    FOR_EACH (const Goal, goal, level->goals) {
        if (goal->pair.line == last)
            continue;
        last = goal->pair.line;
        shapes->lines++;
        if (goal->kind == NO_GOAL && last->type == TOKEN_TEXT)
            watch_line(study, shapes, token_text(last));
    }
}

static bool is_numeric(const LineShape *shape, size_t field) {
    return at_least_percent(shape->numbers[field], shape->lines, AGREEING_PERCENT);
}

static size_t variety(const LineShape *shape, size_t field) {
    return shape->values[field].items.count;
}

/* `ice=5 stones=3` is two plain goals, while in `type=1 count=3` the names never change. */
static bool is_several_pairs(const LineShape *shape, size_t fields) {
    bool names_vary = false;
    for (size_t i = 0; i < fields; i++) {
        if (is_numeric(shape, i) != (i % 2 == 1))
            return false;
        names_vary |= i % 2 == 0 && variety(shape, i) > 1;
    }
    return fields % 2 == 0 && names_vary;
}

/* The count is the last number, unless another varies far more. */
static size_t choose_count(const LineShape *shape, size_t fields) {
    size_t best = fields;
    for (size_t i = fields; i-- > 0;)
        if (is_numeric(shape, i) &&
            (best == fields || variety(shape, i) > 2 * variety(shape, best)))
            best = i;
    return best;
}

/* A word says more than a number, and else the field that varies most does. */
static size_t choose_name_field(const LineShape *shape, size_t fields, size_t count) {
    size_t best = fields;
    size_t best_worth = 0;
    for (size_t i = 0; i < fields; i++) {
        const size_t worth =
            variety(shape, i) + (variety(shape, i) > 1 && !is_numeric(shape, i) ? shape->lines : 0);
        if (i != count && worth >= best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

/* Where one id stands under several types, the two together are the name. */
static bool needs_field_before(const LineShape *shape, size_t name, size_t count) {
    if (name == 0 || name - 1 == count || variety(shape, name - 1) == 1 ||
        shape->neighbours[name].count == variety(shape, name))
        return false;
    /* A line's mere place in the list goes with every id; a type does not. */
    return is_numeric(shape, name) && shape->neighbours[name].count * 2 <= variety(shape, name) * 3;
}

/* Takes the commonest shape, decides which fields are the name and the count, and writes a pattern
 * for it. */
static void conclude(Study *study, void *state) {
    const LineShapes *shapes = state;
    size_t fields = FEWEST_FIELDS;
    for (size_t i = FEWEST_FIELDS; i <= MOST_FIELDS; i++)
        if (shapes->by_fields[i].lines > shapes->by_fields[fields].lines)
            fields = i;
    const LineShape *shape = &shapes->by_fields[fields];
    const size_t count = choose_count(shape, fields);
    if (shape->lines == 0 || is_several_pairs(shape, fields))
        return;
    if (count == fields || shape->seen.files < FEWEST_FILES ||
        !at_least_percent(shape->lines, shapes->lines, 50)) {
        leave_open(
            study, SETTING_GOAL_LINE,
            arena_format(
                study->arena,
                TR(study->lang, "only %zu of %zu goal lines share a shape that is not understood"),
                shape->lines, shapes->lines));
        return;
    }
    const size_t name = choose_name_field(shape, fields, count);
    const size_t name_start = name - needs_field_before(shape, name, count);
    const char *pattern = NULL;
    for (size_t i = 0; i < fields; i++) {
        const char *opening = "";
        if (i == count)
            opening = "(?<count>";
        else if (i == name_start)
            opening = "(?<name>";
        const char *field = arena_format(study->arena, "%s%s%s", opening, "[^\\s,:=;]+",
                                         i == count || i == name ? ")" : "");
        pattern = listed(study->arena, pattern, "[\\s,:=;]+", field);
    }
    pin(study, SETTING_GOAL_LINE, NULL, yaml_quoted(study->arena, pattern),
        arena_format(study->arena, TR(study->lang, "%zu of %zu goal lines have these %zu fields"),
                     shape->lines, shapes->lines, fields));
}

const Learner goal_line_learner = {sizeof(LineShapes), watch, conclude};
