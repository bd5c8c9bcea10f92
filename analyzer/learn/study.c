/* What the learners share: counting by files, voting, and writing text for YAML and PCRE2. */
#include "learn/study.h"

enum { MOST_NAMES = 2000 };

void leave_open(Study *study, OpenSetting setting, const char *reason) {
    if (is_pinned(&study->plan->settings.items[0]->dialect, setting))
        return; /* --set has decided it. */
    PUSH(study->arena, study->open_points,
         arena_format(study->arena, TR(study->lang, "`%s` is left open: %s"), setting_name(setting),
                      reason));
}

void leave_rare(Study *study, OpenSetting setting, const char *counts) {
    PUSH(study->arena, study->open_points,
         arena_format(
             study->arena,
             TR(study->lang, "Too rare to learn, so add them to `%s` only if they are meant: %s"),
             setting_name(setting), counts));
}

void withdraw_open_point(Study *study, OpenSetting setting) {
    const char *name = arena_format(study->arena, "`%s`", setting_name(setting));
    size_t kept = 0;
    FOR_EACH (const char *const, point, study->open_points)
        if (!slice_starts(slice_of(*point), name))
            study->open_points.items[kept++] = *point;
    study->open_points.count = kept;
}

/* Returns a pattern that matches just this text. */
const char *literal_pattern(Arena *arena, Slice text) {
    Buffer *out = arena_buffer(arena);
    while (text.size > 0) {
        const char *start = text.data;
        const int32_t character = text_next(&text);
        if (character < 0x80 && strchr("\\^$.|?*+()[]{}", character))
            buffer_char(out, '\\');
        if (character_is_hidden(character) || character == REPLACEMENT_CHARACTER)
            buffer_format(out, "\\x{%x}", (unsigned)character);
        else
            buffer_add(out, slice_between(start, text.data));
    }
    return arena_string(arena, arena_buffer_bytes(arena, out));
}

const char *yaml_quoted(Arena *arena, const char *text) {
    char *quoted = arena_zeroed(arena, 2 * strlen(text) + sizeof "''");
    char *end = quoted;
    *end++ = '\'';
    for (; *text; text++) {
        if (*text == '\'')
            *end++ = '\'';
        *end++ = *text;
    }
    *end = '\'';
    return quoted;
}

const char *listed(Arena *arena, const char *so_far, const char *separator, const char *item) {
    return so_far ? arena_format(arena, "%s%s%s", so_far, separator, item) : item;
}

/* A level has one vote, however much evidence it holds, and none if that is even. */
void cast_vote(Votes *votes, size_t for_assumed, size_t for_other) {
    votes->assumed += for_assumed > for_other;
    votes->other += for_other > for_assumed;
}

bool votes_are_clear(Votes votes) {
    const size_t most = MAX(votes.assumed, votes.other);
    return most >= FEWEST_FILES &&
           at_least_percent(most, votes.assumed + votes.other, CLEAR_PERCENT);
}

bool settle_votes(Study *study, OpenSetting setting, Votes votes, const char *assumed,
                  const char *other, const char *evidence) {
    const size_t most = MAX(votes.assumed, votes.other);
    const size_t all = votes.assumed + votes.other;
    const bool clear = votes_are_clear(votes);
    if (clear)
        pin(study, setting, NULL, most == votes.assumed ? assumed : other,
            arena_format(study->arena, translate(study->lang, evidence), most, all));
    else if (all > 0)
        leave_open(
            study, setting,
            arena_format(
                study->arena,
                TR(study->lang, "the evidence is thin or split (levels for %s: %zu; for %s: %zu)"),
                assumed, votes.assumed, other, votes.other));
    return clear;
}

/* Counts each file once, however often it shows the thing. */
void seen_in(Seen *seen, const Study *study) {
    seen->files += seen->last_file != study->file;
    seen->last_file = study->file;
}

/* Returns the item for the name, which starts with a Seen. Returns NULL if the name cannot be
 * written into settings, or if there are too many. */
void *tally_see(Study *study, Tally *tally, Slice name, size_t item_size) {
    if (!text_is_utf8(name)) {
        study->met_foreign_names = true;
        return NULL;
    }
    const uint64_t key = hash_words(name);
    size_t index = table_get(&tally->by_name, key);
    if (index == 0 && tally->items.count == MOST_NAMES)
        return NULL;
    if (index == 0) {
        Seen *item = arena_zeroed(study->arena, item_size);
        item->name = arena_copy(study->arena, name);
        PUSH(study->arena, tally->items, item);
        index = *table_slot(study->arena, &tally->by_name, key) = tally->items.count;
    }
    seen_in(tally->items.items[index - 1], study);
    return tally->items.items[index - 1];
}
