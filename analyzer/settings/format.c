/* The keys under `format`, from the file and from --set. A key that is set is pinned. */
#include "settings/parts.h"

static bool read_either(const NodeReader *reader, const Node *node, const char *assumed,
                        const char *other) {
    const char *const names[] = {assumed, other};
    return node_choice(reader, node, names, COUNT_OF(names)) == 1;
}

static int32_t read_goal_kind(const NodeReader *reader, const Dialect *dialect, const Node *node) {
    const char *names[MAX_GOAL_KINDS];
    for (int32_t kind = 0; kind < goal_kind_count(dialect); kind++)
        names[kind] = goal_spec(dialect, kind).name;
    return (int32_t)node_choice(reader, node, names, (size_t)goal_kind_count(dialect));
}

static Value read_free_tool(const NodeReader *reader, Dialect *dialect, const Node *node) {
    const Value tool = (Value)node_number(reader, node, 1, HIGHEST_EXTRA);
    dialect->sections[SECTION_TOOL]->highest = MAX(dialect->sections[SECTION_TOOL]->highest, tool);
    return tool;
}

static void read_countdown_tool(const NodeReader *reader, Dialect *dialect, const Node *node) {
    dialect->countdown_tool = read_free_tool(reader, dialect, node);
    if (tool_title(dialect->countdown_tool))
        node_fail(
            reader, node, N_("tool %d is documented as the %s, so it cannot be the countdown tool"),
            dialect->countdown_tool, translate(reader->lang, tool_title(dialect->countdown_tool)));
}

static void read_bear_size(const NodeReader *reader, Dialect *dialect, const Node *code,
                           const Node *node) {
    const int32_t index =
        bear_index(section_spec_value(dialect->sections[SECTION_JELLYBEAR], slice_of(code->text)));
    if (index < 0)
        node_fail(reader, code, N_("`%s` is not a bear's code; use A-D, H-K or 1-9"),
                  text_quote(reader->arena, slice_of(code->text)));
    Slice width = slice_of(node_text(reader, node));
    Slice height = width;
    PieceSize *size = &dialect->bear_sizes[index];
    /* `3x4 open` is a size that is only assumed, and `open` alone keeps the usual one. */
    const char *open = slice_find(width, "open");
    size->open = open && slice_is(slice_between(open, slice_end(width)), "open");
    if (size->open)
        width = slice_trim(slice_between(width.data, open));
    if (size->open && width.size == 0)
        return;
    slice_split(&width, slice_has(width, 'X') ? 'X' : 'x', &height);
    if (!slice_to_number(slice_trim(height), &size->height) ||
        !slice_to_number(slice_trim(width), &size->width) || MIN(size->height, size->width) < 1 ||
        MAX(size->height, size->width) > MAX_SIDE)
        node_fail(reader, node,
                  N_("a bear's size is its height x its width, such as 1x2, or `open`"));
}

/* A code that is not listed has its assumed size, for certain unless `others: open` is given. */
static void read_bear_sizes(const NodeReader *reader, Dialect *dialect, const Node *map,
                            bool first) {
    static const char *const states[] = {"assumed", "open"};
    const size_t count = node_key_count(reader, map);
    bool open = false;
    for (size_t i = 0; i < count; i++)
        open |= slice_is(slice_of(node_key(map, i)->text), "others") &&
                node_choice(reader, node_value(map, i), states, COUNT_OF(states)) == 1;
    for (size_t i = 0; first && i < BEAR_KINDS; i++)
        dialect->bear_sizes[i].open = open;
    for (size_t i = 0; i < count; i++)
        if (!slice_is(slice_of(node_key(map, i)->text), "others"))
            read_bear_size(reader, dialect, node_key(map, i), node_value(map, i));
}

static void read_extra_symbol(const NodeReader *reader, Dialect *dialect, const Node *node) {
    SectionSpec *spec = dialect->sections[SECTION_SYMBOL];
    const Slice text = slice_of(node_text(reader, node));
    if (text.size != 1 || is_digit(*text.data))
        spec->highest = (Value)MAX(spec->highest, node_number(reader, node, 0, HIGHEST_EXTRA));
    else if (section_spec_value(spec, text) == VALUE_INVALID && text_is_printable_ascii(text) &&
             !strchr(" ,;:#/[]()", *text.data))
        spec->letters = arena_format(reader->arena, "%s%c", spec->letters, *text.data);
    section_spec_index(spec);
    const Value symbol = section_spec_value(spec, text);
    if (symbol == VALUE_INVALID)
        node_fail(reader, node,
                  N_("`%s` cannot be a symbol, since the format gives it another meaning"),
                  text_quote(reader->arena, text));
    PUSH(reader->arena, dialect->extra_symbols, symbol);
}

static void read_config_key(const NodeReader *reader, Dialect *dialect, const Node *name,
                            const Node *node) {
    const char *names[CONFIG_KEYS];
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        names[key] = config_key_name(key);
    const ConfigKey synonym = config_key_by_default(dialect, slice_of(name->text));
    const size_t key =
        synonym != KEY_OTHER ? synonym : node_choice(reader, name, names, CONFIG_KEYS);
    dialect->config_keys[key] =
        read_pattern(reader, node, PATTERN_WHOLE_ANY_CASE, setting_name(SETTING_CONFIG_KEYS));
}

static void read_goal_line(const NodeReader *reader, Dialect *dialect, const Node *node) {
    dialect->goal_line =
        read_pattern(reader, node, PATTERN_WHOLE_ANY_CASE, setting_name(SETTING_GOAL_LINE));
    if (!pattern_has_group(dialect->goal_line, "name") ||
        !pattern_has_group(dialect->goal_line, "count"))
        node_fail(reader, node,
                  N_("`goal-line` needs the two groups (?<name>...) and (?<count>...)"));
}

/* GB18030 includes GBK and GB2312, so their names are taken too. */
static bool read_encoding(const NodeReader *reader, const Node *node) {
    static const char *const names[] = {"utf-8", "utf8", "gb18030", "gbk", "gb2312"};
    return node_choice(reader, node, names, COUNT_OF(names)) >= 2;
}

static void read_filler(const NodeReader *reader, Dialect *dialect, const Node *name,
                        const Node *node) {
    const char *names[MAX_SECTION_KINDS + 1] = {"holes"};
    size_t count = 1;
    FOR_EACH_BIT (kind, dialect->grids & ~(BIT(SECTION_MAP) | BIT(SECTION_TIMER)))
        names[count++] = dialect->sections[kind]->name;
    const size_t choice = node_choice(reader, name, names, count);
    const char *filler = node_text(reader, node);
    if (!may_be_filler(slice_of(filler)))
        node_fail(reader, node, N_("a filler is a negative number, or one of . - _ * ~"));
    if (choice == 0)
        dialect->hole_filler = filler;
    else
        dialect->fillers[vocabulary_find(&dialect->vocabulary, slice_of(names[choice]))] = filler;
}

static void read_map(const NodeReader *reader, Dialect *dialect, OpenSetting setting,
                     const Node *map) {
    const size_t count = node_key_count(reader, map);
    for (size_t i = 0; i < count; i++) {
        const Node *key = node_key(map, i);
        if (setting == SETTING_CONFIG_KEYS)
            read_config_key(reader, dialect, key, node_value(map, i));
        else if (setting == SETTING_FILLERS)
            read_filler(reader, dialect, key, node_value(map, i));
        else
            dialect->goal_names[read_goal_kind(reader, dialect, key)] = read_pattern(
                reader, node_value(map, i), PATTERN_WHOLE_ANY_CASE, setting_name(setting));
    }
}

static void read_list(const NodeReader *reader, Dialect *dialect, OpenSetting setting,
                      const Node *node) {
    const Node *list = node_list(reader, node, true);
    FOR_EACH (const Node *const, item, list->children) {
        if (setting == SETTING_RADIO_MAKES)
            dialect->radio_makes |= BIT(read_goal_kind(reader, dialect, *item));
        else if (setting == SETTING_EXTRA_SYMBOLS)
            read_extra_symbol(reader, dialect, *item);
        else
            PUSH(reader->arena, dialect->extra_tools, read_free_tool(reader, dialect, *item));
    }
}

static void read_setting(const NodeReader *reader, Dialect *dialect, OpenSetting setting,
                         const Node *node) {
    const bool first = !is_pinned(dialect, setting);
    dialect->pinned |= BIT(setting);
    switch (setting) {
    case SETTING_ENCODING:
        dialect->gb18030 = read_encoding(reader, node);
        break;
    case SETTING_FIRST_LINE:
        dialect->first_line_is_bottom = read_either(reader, node, "top", "bottom");
        break;
    case SETTING_GOAL_ZERO:
        dialect->zero_means_all = read_either(reader, node, "unused", "all");
        break;
    case SETTING_ANCHOR:
        dialect->anchor_top = read_either(reader, node, "bottom-left", "top-left");
        break;
    case SETTING_LARGE_PIECES:
        dialect->written_in_full = read_either(reader, node, "anchor", "full");
        break;
    case SETTING_ROW_ZERO:
        dialect->rows_from_top = read_either(reader, node, "bottom", "top");
        break;
    case SETTING_FALL_THROUGH_HOLES:
        dialect->fall_through_holes = node_flag(reader, node);
        break;
    case SETTING_DIAGONAL_SLIDE:
        dialect->diagonal_slide = node_flag(reader, node);
        break;
    case SETTING_COUNTDOWN_TOOL:
        read_countdown_tool(reader, dialect, node);
        break;
    case SETTING_BEAR_SIZES:
        read_bear_sizes(reader, dialect, node, first);
        break;
    case SETTING_GOAL_LINE:
        read_goal_line(reader, dialect, node);
        break;
    case SETTING_SECTIONS:
        read_sections(reader, dialect, node);
        break;
    case SETTING_RADIO_MAKES:
    case SETTING_EXTRA_SYMBOLS:
    case SETTING_EXTRA_TOOLS:
        read_list(reader, dialect, setting, node);
        break;
    default:
        read_map(reader, dialect, setting, node);
    }
}

static Node *text_node(Arena *arena, Slice text) {
    Node *node = NEW(arena, Node);
    *node = (Node){.type = NODE_TEXT, .text = arena_string(arena, text), .origin = "--set"};
    return node;
}

/* KEY=VALUE replaces the file's key. KEY.NAME=VALUE adds one name to it. */
static void take_set(const NodeReader *reader, Settings *settings, const char *const *names,
                     Slice value) {
    Slice inner = value;
    Slice key = value;
    if (!slice_has(value, '='))
        node_fail(reader, text_node(reader->arena, value),
                  N_("write it as KEY=VALUE, such as anchor=top-left"));
    slice_split(&value, '=', &inner);
    slice_split(&inner, '.', &key);
    const OpenSetting setting = (OpenSetting)(1 + node_choice(reader, text_node(reader->arena, key),
                                                              names, SETTING_COUNT - 1));
    const bool is_pattern =
        setting == SETTING_GOAL_LINE || (inner.size > 0 && setting != SETTING_SECTIONS);
    const bool is_yaml = !is_pattern && (slice_starts(value, "{") || slice_starts(value, "["));
    const Node *node =
        is_yaml ? yaml_read(reader, "--set", 0, value) : text_node(reader->arena, value);
    if (inner.size > 0) {
        Node *map = text_node(reader->arena, NO_TEXT);
        map->type = NODE_MAP;
        PUSH(reader->arena, map->children, text_node(reader->arena, inner));
        PUSH(reader->arena, map->children, node);
        node = map;
    } else {
        settings->format[setting].count = 0;
    }
    PUSH(reader->arena, settings->format[setting], node);
}

/* A map adds to the one that is inherited, and any other value replaces it. */
static void take_value(Arena *arena, Settings *settings, size_t setting, const Node *value) {
    if (value->type != NODE_MAP)
        settings->format[setting].count = 0;
    PUSH(arena, settings->format[setting], value);
}

void read_format(const SettingsFiles *files, Settings *settings, const Strings *sets) {
    const NodeReader *reader = &files->items[files->count - 1].reader;
    const char *names[SETTING_COUNT - 1];
    const Node *values[SETTING_COUNT - 1];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        names[i] = setting_name((OpenSetting)(i + 1));
    FOR_EACH (const SettingsFile, file, *files) {
        node_fields(reader, file->top[TOP_FORMAT], names, COUNT_OF(names), values);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            if (values[i])
                take_value(reader->arena, settings, i + 1, values[i]);
    }
    FOR_EACH (const char *const, set, *sets)
        take_set(reader, settings, names, slice_of(*set));
    dialect_init(&settings->dialect, reader->arena);
    static_assert(SETTING_SECTIONS + 1 == SETTING_COUNT, "`sections` is read first.");
    /* From the last, since `sections` adds the kinds of goal that other keys may name. */
    for (OpenSetting setting = SETTING_SECTIONS; setting > SETTING_NONE; setting--)
        FOR_EACH (const Node *const, node, settings->format[setting])
            read_setting(reader, &settings->dialect, setting, *node);
}
