/* A YAML document as plain nodes that know where they came from. Errors give up on the arena. */
#ifndef SETTINGS_YAML_TREE_H
#define SETTINGS_YAML_TREE_H

#include "diag/choice.h"

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } NodeType;

typedef struct Node {
    NodeType type;
    const char *text;
    VECTOR(const struct Node *) children; /* A map has a key, its value, the next key, and so on. */
    const char *origin;
    uint32_t line; /* It is 0 for the command line. */
} Node;

typedef struct {
    Arena *arena;
    Lang lang;
    const char *folder; /* Names of files in the nodes are from this absolute folder. */
    /* These two go into each path pattern. See Pattern. */
    const char *folder_above;
    bool inherited;
} NodeReader;

const Node *yaml_read(const NodeReader *reader, const char *origin, uint32_t first_line,
                      Slice bytes);
/* Returns text such as "levellint.yaml:12". */
const char *node_place(Arena *arena, const Node *node);
/* On one line, as YAML's flow style. */
void node_write(Buffer *out, const Node *node);

_Noreturn void node_fail(const NodeReader *reader, const Node *node, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* These two say which shape was expected where the word stands. */
_Noreturn void fail_without_one_value(TypedWord word);
_Noreturn void fail_without_pairs(TypedWord word);

/* Each of these fails with the file and line if the node is of another kind. */
const char *node_text(const NodeReader *reader, const Node *node);
TypedWord node_word(const NodeReader *reader, const Node *node);
bool node_flag(const NodeReader *reader, const Node *node);
/* "3", "1..5", "..5" or "1..". False if it is none of these. */
bool text_to_range(Slice text, int32_t *lowest, int32_t *highest);
/* The place of the node's text among the names. */
size_t node_choice(const NodeReader *reader, const Node *node, const char *const *names,
                   size_t count);
/* Returns the items of a list, or else the parts of a text between its commas. */
Words node_words(const NodeReader *reader, const Node *node);
/* Checks that the node is a map with no key twice, and returns the number of its keys. */
size_t node_key_count(const NodeReader *reader, const Node *node);
/* Sorts a map's values by key. A key that is absent or has no value gives NULL. */
void node_fields(const NodeReader *reader, const Node *map, const char *const *names, size_t count,
                 const Node **values);

static inline const Node *node_key(const Node *map, size_t index) {
    return map->children.items[2 * index];
}
static inline const Node *node_value(const Node *map, size_t index) {
    return map->children.items[2 * index + 1];
}

#endif
