/* `house-rules`: a studio's own rules, which join the list of built-in ones. */
#include "settings/parts.h"

#include "rules/house.h"

enum { MOST_HOUSE_RULES = 500 };
enum {
    FIELD_PATHS,
    FIELD_SECTION,
    FIELD_FORBID,
    FIELD_REQUIRE,
    FIELD_BOUNDS,
    FIELD_MESSAGE,
    FIELD_HELP,
    FIELD_SEVERITY,
    FIELDS
};
static const char *const field_names[FIELDS] = {"paths",  "section", "forbid", "require",
                                                "bounds", "message", "help",   "severity"};

static void read_bounds(const NodeReader *reader, const Figures *figures, const Node *map,
                        HouseRule *house) {
    const size_t count = node_key_count(reader, map);
    const char **names = NEW_ARRAY(reader->arena, const char *, figures->count);
    for (size_t i = 0; i < figures->count; i++)
        names[i] = figures->items[i].name;
    for (size_t i = 0; i < count; i++) {
        Bound bound = {
            .figure = figures->items[node_choice(reader, node_key(map, i), names, figures->count)],
            .text = node_text(reader, node_value(map, i))};
        if (!text_to_range(slice_of(bound.text), &bound.lowest, &bound.highest))
            node_fail(reader, node_value(map, i),
                      N_("a bound is a range such as 15..40, ..40 or 15.., or one number"));
        bound.text = text_visible(reader->arena, bound.text);
        PUSH(reader->arena, house->bounds, bound);
    }
}

static int16_t read_section(const NodeReader *reader, const Dialect *dialect, const Node *node) {
    const char *names[MAX_SECTION_KINDS];
    for (int16_t kind = 0; kind < dialect->vocabulary.count; kind++)
        names[kind] = dialect->sections[kind]->name;
    const int16_t kind =
        (int16_t)node_choice(reader, node, names, (size_t)dialect->vocabulary.count);
    if (kind == SECTION_SCREEN)
        node_fail(reader, node,
                  N_("[screen] has no lines of its own; name one of the sections in it"));
    return kind;
}

/* On one line, however YAML was asked to fold it. */
static const char *read_sentence(const NodeReader *reader, const Node *node) {
    if (!node)
        return NULL;
    char *text = arena_string(reader->arena, slice_of(node_text(reader, node)));
    for (char *at = text; *at; at++)
        *at = (char)(is_line_end(*at) ? ' ' : *at);
    return text_visible(reader->arena, arena_string(reader->arena, slice_trim(slice_of(text))));
}

static const Rule *read_house_rule(const NodeReader *reader, const Settings *settings,
                                   const Figures *figures, const Node *name, const Node *map) {
    const Node *fields[FIELDS];
    node_fields(reader, map, field_names, FIELDS, fields);
    HouseRule *house = NEW(reader->arena, HouseRule);
    house->paths = read_path_patterns(reader, fields[FIELD_PATHS], name->text);
    house->origin = node_place(reader->arena, name);
    if (fields[FIELD_PATHS])
        house->paths_origin = node_place(reader->arena, fields[FIELD_PATHS]);
    house->forbid = fields[FIELD_FORBID]
                        ? read_pattern(reader, fields[FIELD_FORBID], PATTERN_SEARCH, name->text)
                        : NULL;
    house->require = fields[FIELD_REQUIRE]
                         ? read_pattern(reader, fields[FIELD_REQUIRE], PATTERN_SEARCH, name->text)
                         : NULL;
    house->message = read_sentence(reader, fields[FIELD_MESSAGE]);
    house->help = read_sentence(reader, fields[FIELD_HELP]);
    read_bounds(reader, figures, fields[FIELD_BOUNDS], house);
    const bool has_pattern = house->forbid || house->require;
    if (has_pattern != (fields[FIELD_SECTION] != NULL) ||
        (!has_pattern && house->bounds.count == 0))
        node_fail(reader, name,
                  N_("the house rule `%s` needs a `section` with `forbid` or `require`, or else "
                     "`bounds`"),
                  name->text);
    if (has_pattern)
        house->section = read_section(reader, &settings->dialect, fields[FIELD_SECTION]);
    const Severity severity = fields[FIELD_SEVERITY] ? read_severity(reader, fields[FIELD_SEVERITY],
                                                                     SEVERITY_OFF, SEVERITY_ERROR)
                                                     : SEVERITY_ERROR;
    return house_rule_make(reader->arena, name->text, severity, house);
}

void read_house_rules(const NodeReader *reader, Settings *settings) {
    const Node *map = settings->top[TOP_HOUSE_RULES];
    const size_t count = node_key_count(reader, map);
    if (count == 0)
        return;
    if (count > MOST_HOUSE_RULES)
        node_fail(reader, map, N_("there can be at most %d house rules"), MOST_HOUSE_RULES);
    const Figures figures = figures_list(reader->arena, &settings->dialect);
    for (size_t i = 0; i < count; i++) {
        const Node *name = node_key(map, i);
        require_plain_name(reader, name);
        FOR_EACH (const Rule *const, rule, settings->rules)
            if (rule_answers_to(*rule, slice_of(name->text)))
                node_fail(reader, name,
                          N_("`%s` is the name of a built-in rule or group; choose another"),
                          name->text);
        PUSH(reader->arena, settings->rules,
             read_house_rule(reader, settings, &figures, name, node_value(map, i)));
    }
}
