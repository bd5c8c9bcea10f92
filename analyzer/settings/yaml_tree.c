/* Typed access to nodes, with errors that name the file and line. */
#include "settings/yaml_tree.h"

#include "base/hash.h"

const char *node_place(Arena *arena, const Node *node) {
    return node->line ? arena_format(arena, "%s:%u", node->origin, node->line) : node->origin;
}

/* NOLINTNEXTLINE(misc-no-recursion): nesting is bounded */
void node_write(Buffer *out, const Node *node) {
    if (node->type == NODE_EMPTY || node->type == NODE_TEXT) {
        buffer_visible(out, slice_of(node->text));
        return;
    }
    buffer_char(out, node->type == NODE_MAP ? '{' : '[');
    for (size_t i = 0; i < node->children.count; i++) {
        const bool is_value = node->type == NODE_MAP && i % 2 == 1;
        if (i > 0)
            buffer_text(out, is_value ? ": " : ", ");
        node_write(out, node->children.items[i]);
    }
    buffer_char(out, node->type == NODE_MAP ? '}' : ']');
}

_Noreturn void node_fail(const NodeReader *reader, const Node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *reason = arena_vformat(reader->arena, translate(reader->lang, format), arguments);
    va_end(arguments);
    give_up(reader->arena, "%s: %s", node_place(reader->arena, node), reason);
}

_Noreturn void fail_without_one_value(TypedWord word) {
    word_fail(
        word,
        N_("one value is expected here; put it in single quotes if it has brackets or a colon"));
}

_Noreturn void fail_without_pairs(TypedWord word) {
    word_fail(word,
              N_("`key: value` pairs are expected here, with a half-width colon and a space"));
}

static TypedWord word_at(const NodeReader *reader, const Node *node) {
    return (TypedWord){reader->arena, reader->lang, node_place(reader->arena, node), node->text};
}

const char *node_text(const NodeReader *reader, const Node *node) {
    if (node->type != NODE_TEXT)
        fail_without_one_value(word_at(reader, node));
    return node->text;
}

TypedWord node_word(const NodeReader *reader, const Node *node) {
    const TypedWord word = word_at(reader, node);
    if (node->type != NODE_TEXT)
        fail_without_one_value(word);
    return word;
}

size_t node_choice(const NodeReader *reader, const Node *node, const char *const *names,
                   size_t count) {
    return choose_name(node_word(reader, node), names, count);
}

bool node_flag(const NodeReader *reader, const Node *node) {
    return choose_flag(node_word(reader, node));
}

bool text_to_range(Slice text, int32_t *lowest, int32_t *highest) {
    const char *dots = slice_find(text, "..");
    const Slice low = slice_trim(dots ? slice_between(text.data, dots) : text);
    const Slice high = slice_trim(dots ? slice_between(dots + 2, slice_end(text)) : text);
    *lowest = 0;
    *highest = INT32_MAX;
    return low.size + high.size > 0 && (low.size == 0 || slice_to_number(low, lowest)) &&
           (high.size == 0 || slice_to_number(high, highest)) && *lowest <= *highest;
}

Words node_words(const NodeReader *reader, const Node *node) {
    if (node->type != NODE_LIST && node->type != NODE_EMPTY)
        return word_split(node_word(reader, node));
    Words words = {0};
    FOR_EACH (const Node *const, item, node->children)
        PUSH(reader->arena, words, node_word(reader, *item));
    return words;
}

size_t node_key_count(const NodeReader *reader, const Node *node) {
    if (!node || node->type == NODE_EMPTY)
        return 0;
    if (node->type != NODE_MAP)
        fail_without_pairs(word_at(reader, node));
    HashTable seen = {0};
    for (size_t i = 0; i < node->children.count / 2; i++)
        if ((*table_slot(reader->arena, &seen,
                         hash_words(slice_of(node_text(reader, node_key(node, i))))))++ > 0)
            node_fail(reader, node_key(node, i), N_("`%s` is set twice"),
                      word_quoted(word_at(reader, node_key(node, i))));
    return node->children.count / 2;
}

void node_fields(const NodeReader *reader, const Node *map, const char *const *names, size_t count,
                 const Node **values) {
    for (size_t i = 0; i < count; i++)
        values[i] = NULL;
    const size_t keys = node_key_count(reader, map);
    for (size_t i = 0; i < keys; i++) {
        const size_t field = node_choice(reader, node_key(map, i), names, count);
        values[field] = node_value(map, i)->type == NODE_EMPTY ? NULL : node_value(map, i);
    }
}
