/* Finds the size, the colours and the limits among the pairs of [config]. */
#include "level/level.h"

typedef struct {
    Level *level;
    bool by_own_pattern[CONFIG_KEYS]; /* The key was found by the studio's own pattern. */
    Pairs bare_numbers;
} ConfigReader;

/* A size is at least 1, and there are at most six colours. A limit of 0 or less means none. */
static void set_value(Config *config, ConfigKey key, const Pair *pair) {
    const bool in_range =
        key >= KEY_STEP || (pair->number >= 1 && (key != KEY_COLOR || pair->number <= MAX_COLORS));
    ConfigState state = CONFIG_NO_NUMBER;
    if (pair->has_number)
        state = in_range ? CONFIG_KNOWN : CONFIG_OUT_OF_RANGE;
    config->values[key] =
        (ConfigValue){state, state == CONFIG_KNOWN ? MAX(pair->number, 0) : 0, *pair};
}

static ConfigKey key_by_own_pattern(const Level *level, Slice name) {
    ConfigKey key = KEY_ROW;
    for (; key < CONFIG_KEYS; key++) {
        const Pattern *pattern = level->dialect->config_keys[key];
        if (pattern && level_name_matches(level, pattern, name))
            break;
    }
    return key;
}

/* A studio's own name for a key wins over our default one, which then means something else. */
static void take_pair(ConfigReader *reader, const Pair *pair) {
    Level *level = reader->level;
    Config *config = &level->config;
    ConfigKey key = KEY_OTHER;
    if (is_pinned(level->dialect, SETTING_CONFIG_KEYS))
        key = key_by_own_pattern(level, pair->name);
    const bool by_own_pattern = key != KEY_OTHER;
    if (!by_own_pattern)
        key = config_key_by_default(level->dialect, pair->name);
    if (key == KEY_OTHER || (!by_own_pattern && reader->by_own_pattern[key])) {
        PUSH(level->arena, config->others, *pair);
    } else if (config->values[key].state != CONFIG_ABSENT &&
               by_own_pattern == reader->by_own_pattern[key]) {
        PUSH(level->arena, config->repeats, repeat_of(pair, &config->values[key].pair));
    } else {
        set_value(config, key, pair);
        reader->by_own_pattern[key] = by_own_pattern;
    }
}

/* Some files give just the five numbers, in the documented order. Returns false, and takes nothing,
 * if the line is not of that kind. */
static bool take_bare_numbers(ConfigReader *reader, const Token *line) {
    if (line->type != TOKEN_TEXT || is_letter(line->data[0]))
        return false;
    const size_t before = reader->bare_numbers.count;
    Slice rest = token_text(line);
    for (Word word; pairs_next_word(&rest, &word);) {
        Pair pair;
        pair_set(&pair, line, slice_first(word.text, 0), word.text);
        if (word.assigns || (!pair.has_number && reader->bare_numbers.count == before)) {
            reader->bare_numbers.count = before;
            return false;
        }
        PUSH(reader->level->arena, reader->bare_numbers, pair);
    }
    return true;
}

/* An absent limit means none, unless some number that we do not recognise might be it. */
static void settle_absent_keys(const ConfigReader *reader) {
    Config *config = &reader->level->config;
    bool any_key = false;
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        any_key |= config->values[key].state != CONFIG_ABSENT;
    bool stray_number = !config->section || reader->bare_numbers.count > 0;
    FOR_EACH (const Pair, pair, config->others)
        stray_number |= pair->has_number;
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++) {
        const bool may_be_there = key < KEY_STEP || stray_number || !any_key;
        if (!any_key && reader->bare_numbers.count == CONFIG_KEYS)
            set_value(config, key, &reader->bare_numbers.items[key]);
        else if (config->values[key].state == CONFIG_ABSENT && may_be_there)
            config->values[key].state = CONFIG_UNKNOWN;
    }
}

void config_read(Level *level) {
    ConfigReader reader = {.level = level};
    const Section *section = level->top[SECTION_CONFIG];
    level->config.section = section;
    for (PairReader lines = section ? pairs_of(section) : (PairReader){0};
         lines.token != lines.end;) {
        if (lines.rest.size == 0 && take_bare_numbers(&reader, lines.token)) {
            lines.token++;
            continue;
        }
        pairs_read(&lines, level->arena);
        FOR_EACH (const Pair, pair, lines.pairs)
            take_pair(&reader, pair);
    }
    settle_absent_keys(&reader);
    /* A board past the limit is refused before any grid is read. */
    for (ConfigKey key = KEY_ROW; key <= KEY_COL && !level->excess; key++) {
        if (level->config.values[key].number <= MAX_SIDE)
            continue;
        level->excess = key == KEY_ROW ? TOO_MANY_ROWS : TOO_MANY_COLUMNS;
        level->excess_text = level->config.values[key].pair.value;
    }
}
