/* The lines that `init` writes under `format`. */
#include "learn/study.h"

#include "settings/values.h"

enum { COMMENT_COLUMN = 36 };

/* The first pin of a key wins, so nothing that is learnt overrides --set. */
void pin(Study *study, OpenSetting setting, const char *name, const char *value,
         const char *evidence) {
    FOR_EACH (const Pin, earlier, study->pins)
        if (earlier->setting == setting &&
            (!name || !earlier->name || slice_is(slice_of(name), earlier->name)))
            return;
    PUSH(study->arena, study->pins, (Pin){setting, name, value, evidence});
}

static const char *yaml_text(Arena *arena, const char *text) {
    const bool plain = is_plain_name(slice_of(text)) && !slice_is(slice_of(text), "null");
    return plain ? text : yaml_quoted(arena, text);
}

/* NOLINTNEXTLINE(misc-no-recursion): The nesting of settings is bounded. */
static const char *yaml_of(Arena *arena, const Node *node) {
    if (node->type == NODE_EMPTY)
        return "~";
    if (node->type == NODE_TEXT)
        return yaml_text(arena, node->text);
    const bool is_map = node->type == NODE_MAP;
    const char *items = NULL;
    for (size_t i = 0; i < node->children.count; i++)
        items = listed(arena, items, is_map && i % 2 == 1 ? ": " : ", ",
                       yaml_of(arena, node->children.items[i]));
    return arena_format(arena, is_map ? "{%s}" : "[%s]", items ? items : "");
}

static void pin_choice(Study *study, OpenSetting setting, const char *name,
                       const FormatValue *value) {
    Arena *arena = study->arena;
    pin(study, setting, name ? yaml_text(arena, name) : NULL,
        value->node ? yaml_of(arena, value->node) : yaml_text(arena, value->text), value->place);
}

/* A later --set wins over an earlier one, so they are pinned from the last. */
void pin_choices(Study *study) {
    const Settings *settings = study->plan->settings.items[0];
    const NodeReader reader = {.arena = study->arena, .lang = settings->lang};
    for (OpenSetting setting = SETTING_NONE + 1; setting < SETTING_COUNT; setting++) {
        for (size_t i = settings->format[setting].count; i-- > 0;) {
            const FormatValue *value = &settings->format[setting].items[i];
            if (!format_value_is_map(value)) {
                pin_choice(study, setting, NULL, value);
                continue;
            }
            const FormatEntries entries = format_value_entries(&reader, value);
            FOR_EACH (const FormatEntry, entry, entries)
                pin_choice(study, setting, entry->name.text, &entry->value);
        }
    }
}

static void write_setting(const Study *study, Buffer *out, OpenSetting setting) {
    bool first = true;
    FOR_EACH (const Pin, pinned, study->pins) {
        if (pinned->setting != setting)
            continue;
        if (pinned->name && first)
            buffer_format(out, "  %s:\n", setting_name(setting));
        first = false;
        const char *line = NULL;
        if (pinned->name)
            line = arena_format(study->arena, "    %s: %s", pinned->name, pinned->value);
        else
            line = arena_format(study->arena, "  %s: %s", setting_name(setting), pinned->value);
        buffer_format(out, "%-*s # %s\n", COMMENT_COLUMN, line, pinned->evidence);
    }
}

/* Keys are written in the order in which they were learnt, each with all of its names. */
void write_pins(const Study *study, Buffer *out) {
    if (study->pins.count > 0)
        buffer_text(out, "format:\n");
    uint64_t written = 0;
    FOR_EACH (const Pin, pinned, study->pins) {
        if (!(written & BIT(pinned->setting)))
            write_setting(study, out, pinned->setting);
        written |= BIT(pinned->setting);
    }
}
