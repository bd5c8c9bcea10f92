/* Changes outside the boards: limits, goals, and the sections that we only keep. */
#include "reports/diff/changes.h"

#include "level/canon.h"

enum { MOST_SENTENCES = 200, MOST_GOALS_IN_WORDS = 40 };

void add_change(const ChangeWriter *writer, const char *format, ...) {
    Strings *sentences = &writer->changes->sentences;
    if (sentences->count == MOST_SENTENCES)
        PUSH(writer->arena, *sentences, TR(writer->lang, "and more"));
    if (sentences->count > MOST_SENTENCES)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *sentence = arena_vformat(writer->arena, translate(writer->lang, format), arguments);
    va_end(arguments);
    if (*writer->prefix)
        sentence = arena_format(writer->arena, "%s%s", writer->prefix, sentence);
    PUSH(writer->arena, *sentences, sentence);
}

/* A backtick would end the code span that keeps a user's text from being read as Markdown. */
const char *code_text(Arena *arena, const char *visible) {
    char *text = arena_string(arena, slice_of(visible));
    for (char *at = text; (at = strchr(at, '`'));)
        *at = '\'';
    return text;
}

/* With a language this gives "ice x5, cake x2". Without one it gives "jelly=5 cake=2", for
 * tables. */
const char *goals_in_words(Arena *arena, const Level *level, Lang lang) {
    Buffer *out = arena_buffer(arena);
    size_t count = 0;
    FOR_EACH (const Goal, goal, level->goals) {
        if (goal->verdict == GOAL_UNUSED || count++ > MOST_GOALS_IN_WORDS)
            continue;
        if (count > 1)
            buffer_text(out, lang ? TR(lang, ", ") : " ");
        if (count > MOST_GOALS_IN_WORDS || goal->kind == NO_GOAL ||
            goal->verdict == GOAL_BAD_COUNT) {
            buffer_text(out,
                        count > MOST_GOALS_IN_WORDS ? "..." : text_quote(arena, goal->pair.text));
            continue;
        }
        const GoalSpec spec = goal_spec(level->dialect, goal->kind);
        buffer_text(out, lang ? translate(lang, spec.title) : spec.name);
        buffer_text(out, lang ? " x" : "=");
        buffer_number(out, goal->pair.number);
    }
    buffer_char(out, '\0');
    return arena_buffer_bytes(arena, out).data;
}

/* Something outside the boards that has a name and a value. */
typedef struct {
    uint64_t key, content;
    const char *name, *value; /* `value` is NULL for a section that we cannot read. */
} Fact;

typedef struct {
    VECTOR(Fact) list;
    HashTable by_key;
} Facts;

static void add_fact(Arena *arena, Facts *facts, Fact fact) {
    size_t *slot = table_slot(arena, &facts->by_key, fact.key);
    if (*slot) { /* A name that stands twice changes with either value. */
        facts->list.items[*slot - 1].content += fact.content;
        return;
    }
    PUSH(arena, facts->list, fact);
    *slot = facts->list.count;
}

static const char *in_backticks(Arena *arena, Slice text) {
    return arena_format(arena, "`%s`", code_text(arena, text_quote(arena, text)));
}

static Fact fact_of_pair(Arena *arena, uint64_t key, const char *name, const Pair *pair) {
    if (pair->has_number)
        return (Fact){key, hash_mix(0, (uint32_t)pair->number), name,
                      arena_format(arena, "%d", pair->number)};
    return (Fact){key, hash_words(pair->value), name,
                  pair->value.size > 0 ? in_backticks(arena, pair->value) : NULL};
}

/* Each key starts from one of these, which keeps the kinds of fact apart. */
enum { FACT_KNOWN_KEY, FACT_OTHER_KEY, FACT_KNOWN_GOAL, FACT_OTHER_GOAL, FACT_SECTION };

/* A goal that we know has not changed if it is only spelt in another way. */
static Fact fact_of_goal(Arena *arena, Lang lang, const Level *level, const Goal *goal) {
    uint64_t key = 0;
    const char *name = NULL;
    if (goal->kind == NO_GOAL) {
        key = hash_mix(FACT_OTHER_GOAL, hash_words(goal->pair.name));
        name = in_backticks(arena, goal->pair.name);
    } else {
        key = hash_mix(FACT_KNOWN_GOAL, (uint32_t)goal->kind);
        name = translate(lang, goal_spec(level->dialect, goal->kind).title);
    }
    return fact_of_pair(arena, key, arena_format(arena, TR(lang, "goal %s"), name), &goal->pair);
}

static Facts gather_facts(Arena *arena, Lang lang, const Level *level) {
    Facts facts = {0};
    /* A limit of 0 means the same as none, so it is no fact. */
    for (ConfigKey key = KEY_COLOR; key < CONFIG_KEYS; key++) {
        const ConfigValue *value = &level->config.values[key];
        if (value->number > 0 || value->state == CONFIG_NO_NUMBER ||
            value->state == CONFIG_OUT_OF_RANGE)
            add_fact(arena, &facts,
                     fact_of_pair(arena, hash_mix(FACT_KNOWN_KEY, key),
                                  translate(lang, config_key_title(key)), &value->pair));
    }
    FOR_EACH (const Pair, pair, level->config.others)
        add_fact(arena, &facts,
                 fact_of_pair(arena, hash_mix(FACT_OTHER_KEY, hash_words(pair->name)),
                              in_backticks(arena, pair->name), pair));
    FOR_EACH (const Goal, goal, level->goals)
        if (goal->verdict != GOAL_UNUSED)
            add_fact(arena, &facts, fact_of_goal(arena, lang, level, goal));
    FOR_EACH (const Section, section, level->tree.sections)
        if (section_is_opaque(level, section) && section->line_count > 0)
            add_fact(arena, &facts,
                     (Fact){hash_mix(FACT_SECTION, hash_words(section->name)),
                            section_words_hash(section),
                            arena_format(arena, TR(lang, "section %s"),
                                         in_backticks(arena, section->name)),
                            NULL});
    return facts;
}

static void describe_facts(const ChangeWriter *writer, const Level *before, const Level *after) {
    const Facts old = gather_facts(writer->arena, writer->lang, before);
    const Facts new = gather_facts(writer->arena, writer->lang, after);
    FOR_EACH (const Fact, fact, new.list) {
        const size_t index = table_get(&old.by_key, fact->key);
        const Fact *was = index ? &old.list.items[index - 1] : NULL;
        if (!was && fact->value)
            add_change(writer, N_("%s added: %s"), fact->name, fact->value);
        else if (!was)
            add_change(writer, N_("%s added"), fact->name);
        else if (was->content != fact->content && was->value && fact->value &&
                 strcmp(was->value, fact->value) != 0)
            add_change(writer, "%s %s -> %s", fact->name, was->value, fact->value);
        else if (was->content != fact->content)
            add_change(writer, N_("%s changed"), fact->name);
    }
    FOR_EACH (const Fact, fact, old.list) {
        if (table_get(&new.by_key, fact->key))
            continue;
        if (fact->value)
            add_change(writer, N_("%s removed: it was %s"), fact->name, fact->value);
        else
            add_change(writer, N_("%s removed"), fact->name);
    }
}

/* Screens are compared in their order. One that only one side has shows in their number alone. */
LevelChanges *describe_changes(Arena *arena, Lang lang, const Level *before, const Level *after) {
    LevelChanges *changes = arena_alloc(arena, sizeof *changes);
    changes->sentences = (Strings){0};
    ChangeWriter writer = {arena, lang, changes, ""};
    if (level_is_refused(before) || level_is_refused(after)) {
        if (!slice_equal(before->tree.bytes, after->tree.bytes))
            add_change(&writer, level_is_refused(after)
                                    ? N_("the file cannot be read as a level")
                                    : N_("the file can be read as a level again"));
        return changes;
    }
    describe_facts(&writer, before, after);
    if (before->screens.count != after->screens.count)
        add_change(&writer, "%s %zu -> %zu", TR(lang, "screens"), before->screens.count,
                   after->screens.count);
    for (size_t i = 0; i < MIN(before->screens.count, after->screens.count); i++) {
        if (MAX(before->screens.count, after->screens.count) > 1)
            writer.prefix = arena_format(arena, TR(lang, "screen %zu: "), i);
        changes->marked[i] = describe_board_changes(
            &writer, after->dialect, &before->screens.items[i], &after->screens.items[i]);
    }
    return changes;
}
