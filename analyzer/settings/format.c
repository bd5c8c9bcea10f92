/* Turns the keys under `format` into a dialect. A key that is set is pinned. */
#include "settings/parts.h"

/* Returns true for the reading that is not the assumed one. */
static bool read_either(TypedWord word, const char *assumed, const char *other) {
    const char *const names[] = {assumed, other};
    return choose_name(word, names, COUNT_OF(names)) == 1;
}

static int32_t read_goal_kind(const Dialect *dialect, TypedWord word) {
    const char *names[MAX_GOAL_KINDS];
    for (int32_t kind = 0; kind < goal_kind_count(dialect); kind++)
        names[kind] = goal_spec(dialect, kind).name;
    return (int32_t)choose_name(word, names, (size_t)goal_kind_count(dialect));
}

/* The range of [tool] grows to include the code. */
static Value read_free_tool(Dialect *dialect, TypedWord word) {
    const Value tool = (Value)choose_number(word, 1, HIGHEST_EXTRA);
    dialect->sections[SECTION_TOOL]->highest = MAX(dialect->sections[SECTION_TOOL]->highest, tool);
    return tool;
}

static void read_countdown_tool(Dialect *dialect, TypedWord word) {
    dialect->countdown_tool = read_free_tool(dialect, word);
    if (tool_title(dialect->countdown_tool))
        word_fail(word, N_("tool %d is documented as the %s, so it cannot be the countdown tool"),
                  dialect->countdown_tool,
                  translate(word.lang, tool_title(dialect->countdown_tool)));
}

static void read_bear_size(Dialect *dialect, TypedWord code, TypedWord word) {
    const int32_t index =
        bear_index(section_spec_value(dialect->sections[SECTION_JELLYBEAR], slice_of(code.text)));
    if (index < 0)
        word_fail(code, N_("`%s` is not a bear's code; use A-D, H-K or 1-9"), word_quoted(code));
    Slice width = slice_of(word.text);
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
        word_fail(word, N_("a bear's size is its height x its width, such as 1x2, or `open`"));
}

/* A code that is not listed has its assumed size, for certain unless `others: open` is given. */
static void read_bear_sizes(const NodeReader *reader, Dialect *dialect, const FormatValue *value) {
    static const char *const states[] = {"assumed", "open"};
    const FormatEntries entries = format_value_entries(reader, value);
    bool open = false;
    FOR_EACH (const FormatEntry, entry, entries)
        if (slice_is(slice_of(entry->name.text), "others"))
            open = choose_name(format_value_word(reader, &entry->value), states,
                               COUNT_OF(states)) == 1;
    /* A later value only adds to the sizes that an earlier one has given. */
    if (!is_pinned(dialect, SETTING_BEAR_SIZES))
        for (size_t i = 0; i < BEAR_KINDS; i++)
            dialect->bear_sizes[i].open = open;
    FOR_EACH (const FormatEntry, entry, entries)
        if (!slice_is(slice_of(entry->name.text), "others"))
            read_bear_size(dialect, entry->name, format_value_word(reader, &entry->value));
}

/* An extra symbol is a number or one character. Either is added to what [symbol] allows. */
static void read_extra_symbol(Dialect *dialect, TypedWord word) {
    SectionSpec *spec = dialect->sections[SECTION_SYMBOL];
    const Slice text = slice_of(word.text);
    if (text.size != 1 || is_digit(*text.data))
        spec->highest = (Value)MAX(spec->highest, choose_number(word, 0, HIGHEST_EXTRA));
    else if (section_spec_value(spec, text) == VALUE_INVALID && text_is_printable_ascii(text) &&
             !strchr(" ,;:#/[]()", *text.data))
        spec->letters = arena_format(word.arena, "%s%c", spec->letters, *text.data);
    section_spec_index(spec);
    const Value symbol = section_spec_value(spec, text);
    if (symbol == VALUE_INVALID)
        word_fail(word, N_("`%s` cannot be a symbol, since the format gives it another meaning"),
                  word_quoted(word));
    PUSH(word.arena, dialect->extra_symbols, symbol);
}

/* The key may be named by any of its default names, such as `moves` for `step`. */
static void read_config_key(const NodeReader *reader, Dialect *dialect, TypedWord name,
                            TypedWord word) {
    const char *names[CONFIG_KEYS];
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        names[key] = config_key_name(key);
    const ConfigKey synonym = config_key_by_default(dialect, slice_of(name.text));
    const size_t key = synonym != KEY_OTHER ? synonym : choose_name(name, names, CONFIG_KEYS);
    dialect->config_keys[key] =
        read_pattern(reader, word, PATTERN_WHOLE_ANY_CASE, setting_name(SETTING_CONFIG_KEYS));
}

static void read_goal_line(const NodeReader *reader, Dialect *dialect, TypedWord word) {
    dialect->goal_line =
        read_pattern(reader, word, PATTERN_WHOLE_ANY_CASE, setting_name(SETTING_GOAL_LINE));
    if (!pattern_has_group(dialect->goal_line, "name") ||
        !pattern_has_group(dialect->goal_line, "count"))
        word_fail(word, N_("`goal-line` needs the two groups (?<name>...) and (?<count>...)"));
}

/* GB18030 includes GBK and GB2312, so their names are taken too. */
static bool read_encoding(TypedWord word) {
    static const char *const names[] = {"utf-8", "utf8", "gb18030", "gbk", "gb2312"};
    return choose_name(word, names, COUNT_OF(names)) >= 2;
}

/* `holes` stands for the holes of every grid, and any other name for one grid. */
static void read_filler(Dialect *dialect, TypedWord name, TypedWord word) {
    const char *names[MAX_SECTION_KINDS + 1] = {"holes"};
    size_t count = 1;
    FOR_EACH_BIT (kind, dialect->grids & ~(BIT(SECTION_MAP) | BIT(SECTION_TIMER)))
        names[count++] = dialect->sections[kind]->name;
    const size_t choice = choose_name(name, names, count);
    const char *filler = word.text;
    if (!may_be_filler(slice_of(filler)))
        word_fail(word, N_("a filler is a negative number, or one of . - _ * ~"));
    if (choice == 0)
        dialect->hole_filler = filler;
    else
        dialect->fillers[vocabulary_find(&dialect->vocabulary, slice_of(names[choice]))] = filler;
}

static void read_goal_name(const NodeReader *reader, Dialect *dialect, TypedWord name,
                           TypedWord word) {
    const int32_t kind = read_goal_kind(dialect, name);
    dialect->goal_names[kind] =
        read_pattern(reader, word, PATTERN_WHOLE_ANY_CASE, setting_name(SETTING_GOALS));
}

static void read_map(const NodeReader *reader, Dialect *dialect, OpenSetting setting,
                     const FormatValue *value) {
    const FormatEntries entries = format_value_entries(reader, value);
    FOR_EACH (const FormatEntry, entry, entries) {
        if (setting == SETTING_SECTIONS) {
            read_section_entry(reader, dialect, entry);
            continue;
        }
        const TypedWord word = format_value_word(reader, &entry->value);
        if (setting == SETTING_CONFIG_KEYS)
            read_config_key(reader, dialect, entry->name, word);
        else if (setting == SETTING_FILLERS)
            read_filler(dialect, entry->name, word);
        else
            read_goal_name(reader, dialect, entry->name, word);
    }
}

static void read_list(Dialect *dialect, OpenSetting setting, Words words) {
    FOR_EACH (const TypedWord, word, words) {
        if (setting == SETTING_RADIO_MAKES)
            dialect->radio_makes |= BIT(read_goal_kind(dialect, *word));
        else if (setting == SETTING_EXTRA_SYMBOLS)
            read_extra_symbol(dialect, *word);
        else
            PUSH(word->arena, dialect->extra_tools, read_free_tool(dialect, *word));
    }
}

static void read_word(const NodeReader *reader, Dialect *dialect, OpenSetting setting,
                      TypedWord word) {
    switch (setting) {
    case SETTING_ENCODING:
        dialect->gb18030 = read_encoding(word);
        break;
    case SETTING_FIRST_LINE:
        dialect->first_line_is_bottom = read_either(word, "top", "bottom");
        break;
    case SETTING_GOAL_ZERO:
        dialect->zero_means_all = read_either(word, "unused", "all");
        break;
    case SETTING_ANCHOR:
        dialect->anchor_top = read_either(word, "bottom-left", "top-left");
        break;
    case SETTING_LARGE_PIECES:
        dialect->written_in_full = read_either(word, "anchor", "full");
        break;
    case SETTING_ROW_ZERO:
        dialect->rows_from_top = read_either(word, "bottom", "top");
        break;
    case SETTING_FALL_THROUGH_HOLES:
        dialect->fall_through_holes = choose_flag(word);
        break;
    case SETTING_DIAGONAL_SLIDE:
        dialect->diagonal_slide = choose_flag(word);
        break;
    case SETTING_COUNTDOWN_TOOL:
        read_countdown_tool(dialect, word);
        break;
    default:
        assert(setting == SETTING_GOAL_LINE);
        read_goal_line(reader, dialect, word);
    }
}

/* A setting that is given is pinned, even if it only repeats what we assume. */
static void read_setting(const NodeReader *reader, Dialect *dialect, OpenSetting setting,
                         const FormatValue *value) {
    switch (setting) {
    case SETTING_BEAR_SIZES:
        read_bear_sizes(reader, dialect, value);
        break;
    case SETTING_CONFIG_KEYS:
    case SETTING_FILLERS:
    case SETTING_GOALS:
    case SETTING_SECTIONS:
        read_map(reader, dialect, setting, value);
        break;
    case SETTING_RADIO_MAKES:
    case SETTING_EXTRA_SYMBOLS:
    case SETTING_EXTRA_TOOLS:
        read_list(dialect, setting, format_value_words(reader, value));
        break;
    default:
        read_word(reader, dialect, setting, format_value_word(reader, value));
    }
    dialect->pinned |= BIT(setting);
}

void read_format(const SettingsFiles *files, Settings *settings, const Strings *sets) {
    const NodeReader *reader = &files->items[files->count - 1].reader;
    FOR_EACH (const SettingsFile, file, *files)
        format_take_map(reader, settings->format, file->top[TOP_FORMAT]);
    FOR_EACH (const char *const, set, *sets)
        format_take_option(reader, settings->format, *set);
    dialect_init(&settings->dialect, reader->arena);
    static_assert(SETTING_SECTIONS + 1 == SETTING_COUNT, "`sections` is read first.");
    /* From the last, since `sections` adds the kinds of goal that other keys may name. */
    for (OpenSetting setting = SETTING_SECTIONS; setting > SETTING_NONE; setting--)
        FOR_EACH (const FormatValue, value, settings->format[setting])
            read_setting(reader, &settings->dialect, setting, value);
}
