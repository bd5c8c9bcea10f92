/* Learns what the keys of [config] are called. */
#include "learn/study.h"

enum { MOST_STEPS = 999, SHORTEST_TIME = 10, LONGEST_TIME = 3600, USUAL_PERCENT = 50 };

typedef struct {
    Seen seen;
    size_t fits[CONFIG_KEYS]; /* In this many files its value could be that key's. */
    size_t places;            /* This is the sum of its offsets in [config]. */
    size_t few_colors, positive, rising;
    int32_t last;
    bool taken;
} Key;

typedef struct {
    Tally unknown;
    size_t files;
    /* These count the keys that have a default name. */
    size_t found[CONFIG_KEYS], places[CONFIG_KEYS];
} Keys;

static size_t place_of(const Config *config, const Pair *pair) {
    return (size_t)(pair->text.data - config->section->body->data);
}

/* Notes for each role whether this value could be its value. A key that rises by one from file to
 * file is a level's number. */
static void watch_key(Key *key, const Level *level, const Pair *pair) {
    const Screen *screen = level->screens.items;
    const int32_t number = pair->number;
    const bool fits[CONFIG_KEYS] = {
        number == screen->rows, number == screen->cols, number >= 1 && number <= MAX_COLORS,
        number <= MOST_STEPS, number <= 0 || (number >= SHORTEST_TIME && number <= LONGEST_TIME)};
    for (size_t i = 0; i < CONFIG_KEYS; i++)
        key->fits[i] += fits[i];
    key->places += place_of(&level->config, pair);
    key->few_colors += number < 3;
    key->positive += number > 0;
    key->rising += key->seen.files > 1 && (int64_t)number == (int64_t)key->last + 1;
    key->last = number;
}

static void watch(Study *study, void *state, const Level *level) {
    Keys *keys = state;
    if (!level->config.section || level->screens.count == 0)
        return;
    keys->files++;
    for (ConfigKey i = KEY_ROW; i < CONFIG_KEYS; i++) {
        const Pair *pair = &level->config.values[i].pair;
        if (!pair->line)
            continue;
        keys->found[i]++;
        keys->places[i] += place_of(&level->config, pair);
    }
    FOR_EACH (const Pair, pair, level->config.others) {
        Key *key =
            pair->has_number ? tally_see(study, &keys->unknown, pair->name, sizeof(Key)) : NULL;
        if (key)
            watch_key(key, level, pair);
    }
}

/* A level's own number, a count of stars or a difficulty may lie in the same range by chance. */
static bool is_plausible(const Key *key, ConfigKey role, const Keys *keys) {
    const size_t files = key->seen.files;
    if (key->taken || files < FEWEST_FILES ||
        !at_least_percent(key->fits[role], files, AGREEING_PERCENT))
        return false;
    if (role <= KEY_COLOR)
        return at_least_percent(files, keys->files, USUAL_PERCENT) &&
               (role != KEY_COLOR || !at_least_percent(key->few_colors, files, 25));
    if (at_least_percent(key->rising, files, 70))
        return false;
    return role == KEY_TIME ||
           (key->positive > 0 &&
            !at_least_percent(key->fits[KEY_COLOR], key->positive, AGREEING_PERCENT));
}

/* The documented order breaks ties: the first key after the one before it, or else the first. */
static bool is_better(const Key *key, const Key *best, ConfigKey role, size_t after) {
    if (!best)
        return true;
    const size_t share = key->fits[role] * best->seen.files;
    const size_t best_share = best->fits[role] * key->seen.files;
    if (role <= KEY_COL && share != best_share)
        return share > best_share;
    const bool usual = at_least_percent(key->positive, key->seen.files, USUAL_PERCENT);
    if (role == KEY_STEP &&
        usual != at_least_percent(best->positive, best->seen.files, USUAL_PERCENT))
        return usual;
    const size_t place = key->places / key->seen.files;
    const size_t best_place = best->places / best->seen.files;
    if ((place >= after) != (best_place >= after))
        return place >= after;
    return place < best_place;
}

static const char *evidence_for(const Study *study, const Key *key, ConfigKey role) {
    static const char *const sentences[CONFIG_KEYS] = {
        N_("equals the map's rows in %zu of %zu levels"),
        N_("equals the map's columns in %zu of %zu levels"), N_("lies in 1-6 in %zu of %zu levels"),
        N_("next in the documented order, and like a step limit in %zu of %zu levels"),
        N_("next in the documented order, and like a time limit in %zu of %zu levels")};
    return arena_format(study->arena, translate(study->lang, sentences[role]), key->fits[role],
                        key->seen.files);
}

/* The roles are filled in their documented order. `after` is where the previous role's key stands
 * in [config]. */
static void conclude(Study *study, void *state) {
    const Keys *keys = state;
    size_t after = 0;
    for (ConfigKey role = KEY_ROW; role < CONFIG_KEYS; role++) {
        if (at_least_percent(keys->found[role], keys->files,
                             role <= KEY_COLOR ? USUAL_PERCENT : COMMON_PERCENT)) {
            after = keys->places[role] / keys->found[role];
            continue;
        }
        Key *best = NULL;
        FOR_EACH (Seen *const, seen, keys->unknown.items)
            if (is_plausible((Key *)*seen, role, keys) &&
                is_better((Key *)*seen, best, role, after))
                best = (Key *)*seen;
        if (best) {
            best->taken = true;
            after = best->places / best->seen.files;
            pin(study, SETTING_CONFIG_KEYS, config_key_name(role),
                yaml_quoted(study->arena, literal_pattern(study->arena, best->seen.name)),
                evidence_for(study, best, role));
        } else if (role != KEY_TIME && keys->unknown.items.count > 0) {
            leave_open(
                study, SETTING_CONFIG_KEYS,
                arena_format(study->arena,
                             TR(study->lang, "the evidence does not show which key gives the %s"),
                             translate(study->lang, config_key_title(role))));
        }
    }
}

const Learner key_learner = {sizeof(Keys), watch, conclude};
