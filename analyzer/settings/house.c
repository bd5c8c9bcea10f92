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
    FIELD_WHEN,
    FIELD_EXPECT,
    FIELD_SCRIPT,
    FIELDS
};
static const char *const field_names[FIELDS] = {"paths",  "section", "forbid", "require",
                                                "bounds", "message", "help",   "severity",
                                                "when",   "expect",  "script"};

typedef struct {
    Settings *settings;
    const FileReader *scripts;
    Figures figures;
    LuaCall lua; /* Its view is made for the first rule that has Lua. */
} HouseReading;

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

/* Splits "has {portals} portals" at its braces. A doubled brace stands for itself. */
static Template read_template(const NodeReader *reader, const LuaCall *lua, const Node *node,
                              const char *sentence) {
    Template parts = {0};
    for (const char *at = sentence; at && *at;) {
        const char *brace = at + strcspn(at, "{}");
        MessagePart part = {.text = slice_between(at, brace)};
        at = brace;
        if (*brace && (brace[1] == *brace || *brace == '}')) {
            part.text.size++;
            at += brace[1] == *brace ? 2 : 1;
        } else if (*brace) {
            const char *end = strchr(brace, '}');
            if (!end)
                node_fail(reader, node, N_("a { is not closed; write {{ for the sign itself"));
            part.value = chunk_make(lua, CHUNK_VALUE, node_place(reader->arena, node),
                                    arena_copy(reader->arena, slice_between(brace + 1, end)));
            at = end + 1;
        }
        PUSH(reader->arena, parts, part);
    }
    return parts;
}

/* YAML's block style leaves a line end, which would show in messages that quote the condition. */
static const Chunk *read_condition(const NodeReader *reader, const LuaCall *lua, const Node *node) {
    if (!node)
        return NULL;
    Slice text = slice_of(node_text(reader, node));
    while (text.size > 0 && is_line_end(slice_end(text)[-1]))
        text.size--;
    return chunk_make(lua, CHUNK_CONDITION, node_place(reader->arena, node),
                      slice_of(arena_string(reader->arena, text)));
}

static const Chunk *read_script(const NodeReader *reader, const HouseReading *reading,
                                const Node *node) {
    const NamedFile file = read_named_file(reader, reading->scripts, node, ".lua", ".lua");
    if (!text_is_utf8(file.bytes) || slice_has(file.bytes, '\0'))
        node_fail(reader, node, N_("%s is not UTF-8 text; save it with the encoding UTF-8"),
                  file.shown);
    /* A failed save leaves an empty file, which would pass every level. */
    if (slice_trim(slice_without_bom(file.bytes)).size == 0)
        node_fail(reader, node, N_("%s is empty, and so would check nothing"), file.shown);
    return chunk_make(&reading->lua, CHUNK_SCRIPT, file.shown, slice_without_bom(file.bytes));
}

/* Each chunk is compiled here, so that a mistake is reported with its line before any level is
 * checked. */
static void read_lua(const NodeReader *reader, HouseReading *reading, const Node *const *fields,
                     HouseRule *house) {
    LuaCall *lua = &reading->lua;
    if (!lua->matcher) {
        *lua = (LuaCall){reader->arena,
                         arena_matcher(reader->arena),
                         reader->lang,
                         {.view = view_make(reader->arena, &reading->settings->dialect)}};
    }
    house->view = lua->viewed.view;
    house->when = read_condition(reader, lua, fields[FIELD_WHEN]);
    house->expect = read_condition(reader, lua, fields[FIELD_EXPECT]);
    if (fields[FIELD_SCRIPT])
        house->script = read_script(reader, reading, fields[FIELD_SCRIPT]);
    house->message_parts = read_template(reader, lua, fields[FIELD_MESSAGE], house->message);
    house->help_parts = read_template(reader, lua, fields[FIELD_HELP], house->help);
}

static const Rule *read_house_rule(const NodeReader *reader, HouseReading *reading,
                                   const Node *name, const Node *map) {
    const Node *fields[FIELDS];
    node_fields(reader, map, field_names, FIELDS, fields);
    HouseRule *house = NEW(reader->arena, HouseRule);
    house->paths = read_path_patterns(reader, fields[FIELD_PATHS], name->text);
    house->origin = node_place(reader->arena, name);
    if (fields[FIELD_PATHS])
        house->paths_origin = node_place(reader->arena, fields[FIELD_PATHS]);
    if (fields[FIELD_FORBID])
        house->forbid = read_pattern(reader, node_word(reader, fields[FIELD_FORBID]),
                                     PATTERN_SEARCH, name->text);
    if (fields[FIELD_REQUIRE])
        house->require = read_pattern(reader, node_word(reader, fields[FIELD_REQUIRE]),
                                      PATTERN_SEARCH, name->text);
    house->message = read_sentence(reader, fields[FIELD_MESSAGE]);
    house->help = read_sentence(reader, fields[FIELD_HELP]);
    read_bounds(reader, &reading->figures, fields[FIELD_BOUNDS], house);
    if (fields[FIELD_WHEN] || fields[FIELD_EXPECT] || fields[FIELD_SCRIPT])
        read_lua(reader, reading, fields, house);
    const bool has_pattern = house->forbid || house->require;
    /* A rule with nothing to check would pass every level, so it is refused. */
    if (has_pattern != (fields[FIELD_SECTION] != NULL) ||
        (!has_pattern && house->bounds.count == 0 && !house->expect && !house->script))
        node_fail(reader, name,
                  N_("the house rule `%s` needs a `section` with `forbid` or `require`, or else "
                     "`bounds`, `expect` or `script`"),
                  name->text);
    if (has_pattern)
        house->section = read_section(reader, &reading->settings->dialect, fields[FIELD_SECTION]);
    Severity severity = SEVERITY_ERROR;
    if (fields[FIELD_SEVERITY])
        severity = read_severity(reader, fields[FIELD_SEVERITY], SEVERITY_OFF, SEVERITY_ERROR);
    return house_rule_make(reader->arena, name->text, severity, house);
}

/* A rule replaces an inherited one of its name. */
static void add_house_rule(const NodeReader *reader, HouseReading *reading, const Node *name,
                           const Node *map) {
    Rules *rules = &reading->settings->rules;
    require_plain_name(node_word(reader, name));
    const int32_t earlier = rules_find(rules, slice_of(name->text));
    if (earlier >= 0 && rules->items[earlier]->house) {
        rules->items[earlier] = read_house_rule(reader, reading, name, map);
        return;
    }
    FOR_EACH (const Rule *const, rule, *rules)
        if (rule_answers_to(*rule, slice_of(name->text)))
            node_fail(reader, name,
                      N_("`%s` is the name of a built-in rule or group; choose another"),
                      name->text);
    PUSH(reader->arena, *rules, read_house_rule(reader, reading, name, map));
}

void read_house_rules(const SettingsFiles *files, Settings *settings, const FileReader *scripts) {
    HouseReading reading = {.settings = settings, .scripts = scripts};
    FOR_EACH (const SettingsFile, file, *files) {
        const Node *map = file->top[TOP_HOUSE_RULES];
        const size_t count = node_key_count(&file->reader, map);
        if (count > MOST_HOUSE_RULES)
            node_fail(&file->reader, map, N_("there can be at most %d house rules"),
                      MOST_HOUSE_RULES);
        if (count > 0 && reading.figures.count == 0)
            reading.figures = figures_list(file->reader.arena, &settings->dialect);
        for (size_t i = 0; i < count; i++)
            add_house_rule(&file->reader, &reading, node_key(map, i), node_value(map, i));
    }
}
