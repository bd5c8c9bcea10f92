#include "settings/format_values.h"

#include "level/dialect.h"

/* The first OpenSetting stands for none, and has no key. */
enum { FORMAT_KEYS = SETTING_COUNT - 1 };
static_assert(SETTING_NONE == 0, "A key's index is its setting less one.");

static const char set_option[] = "--set";

static void list_keys(const char *keys[FORMAT_KEYS]) {
    for (size_t i = 0; i < FORMAT_KEYS; i++)
        keys[i] = setting_name((OpenSetting)(i + 1));
}

static FormatValue value_of_node(const NodeReader *reader, const Node *node) {
    return (FormatValue){.place = node_place(reader->arena, node), .node = node};
}

/* A map adds to the one that is inherited, and any other value replaces it. */
void format_take_map(const NodeReader *reader, FormatValues *values, const Node *map) {
    const char *keys[FORMAT_KEYS];
    const Node *nodes[FORMAT_KEYS];
    list_keys(keys);
    node_fields(reader, map, keys, FORMAT_KEYS, nodes);
    for (size_t i = 0; i < FORMAT_KEYS; i++) {
        if (!nodes[i])
            continue;
        if (nodes[i]->type != NODE_MAP)
            values[i + 1].count = 0;
        PUSH(reader->arena, values[i + 1], value_of_node(reader, nodes[i]));
    }
}

/* A value in brackets is YAML, unless the key takes a pattern, which may start with one too. */
static bool is_yaml(OpenSetting setting, bool has_name, Slice text) {
    if (setting == SETTING_GOAL_LINE || (has_name && setting != SETTING_SECTIONS))
        return false;
    return slice_starts(text, "{") || slice_starts(text, "[");
}

/* KEY=VALUE replaces the file's key. KEY.NAME=VALUE adds one name to it. */
void format_take_option(const NodeReader *reader, FormatValues *values, const char *assignment) {
    TypedWord word = {reader->arena, reader->lang, set_option, assignment};
    Slice text = slice_of(assignment);
    if (!slice_has(text, '=') || slice_starts(text, "="))
        word_fail(word, N_("write it as KEY=VALUE, such as anchor=top-left"));
    Slice name = NO_TEXT;
    Slice key = NO_TEXT;
    slice_split(&text, '=', &name);
    slice_split(&name, '.', &key);

    const char *keys[FORMAT_KEYS];
    list_keys(keys);
    word.text = arena_string(reader->arena, key);
    const OpenSetting setting = (OpenSetting)(1 + choose_name(word, keys, FORMAT_KEYS));

    FormatValue value = {.place = set_option};
    if (is_yaml(setting, name.size > 0, text))
        value.node = yaml_read(reader, set_option, 0, text);
    else
        value.text = arena_string(reader->arena, text);
    if (name.size > 0)
        value.name = arena_string(reader->arena, name);
    else
        values[setting].count = 0;
    PUSH(reader->arena, values[setting], value);
}

static TypedWord word_in(const NodeReader *reader, const FormatValue *value, const char *text) {
    return (TypedWord){reader->arena, reader->lang, value->place, text};
}

bool format_value_is_map(const FormatValue *value) {
    return value->name || (value->node && value->node->type == NODE_MAP);
}

TypedWord format_value_word(const NodeReader *reader, const FormatValue *value) {
    if (value->name)
        fail_without_one_value(word_in(reader, value, value->name));
    return value->node ? node_word(reader, value->node) : word_in(reader, value, value->text);
}

Words format_value_words(const NodeReader *reader, const FormatValue *value) {
    if (value->node && !value->name)
        return node_words(reader, value->node);
    return word_split(format_value_word(reader, value));
}

FormatEntries format_value_entries(const NodeReader *reader, const FormatValue *value) {
    FormatEntries entries = {0};
    if (value->name) {
        FormatValue inner = *value;
        inner.name = NULL;
        PUSH(reader->arena, entries, (FormatEntry){word_in(reader, value, value->name), inner});
        return entries;
    }
    if (!value->node)
        fail_without_pairs(word_in(reader, value, value->text));
    const size_t count = node_key_count(reader, value->node);
    for (size_t i = 0; i < count; i++) {
        const FormatEntry entry = {node_word(reader, node_key(value->node, i)),
                                   value_of_node(reader, node_value(value->node, i))};
        PUSH(reader->arena, entries, entry);
    }
    return entries;
}

void format_value_write(Buffer *out, const FormatValue *value) {
    if (value->name) {
        buffer_char(out, '{');
        buffer_visible(out, slice_of(value->name));
        buffer_text(out, ": ");
    }
    if (value->node)
        node_write(out, value->node);
    else
        buffer_visible(out, slice_of(value->text));
    if (value->name)
        buffer_char(out, '}');
}
