/* Builds nodes from libyaml's events. */
#include "settings/yaml_tree.h"

#include "base/hash.h"
#include "diag/source.h"

#include <yaml.h>

/* libyaml takes quadratic time on deep nesting, and aliases can multiply a document. */
enum { DEEPEST = 16, MOST_NODES = 100000 };

typedef struct {
    const Node *node;
    size_t size; /* This counts its nodes, with aliases spelt out. */
} Anchor;

typedef struct {
    const NodeReader *reader;
    const char *origin;
    uint32_t first_line;
    Slice bytes;
    yaml_parser_t parser;
    yaml_event_t event;
    VECTOR(Anchor) anchors;
    HashTable anchors_by_name;
    size_t nodes;
} Loader;

static void release(void *resource) {
    Loader *loader = resource;
    yaml_event_delete(&loader->event);
    yaml_parser_delete(&loader->parser);
}

static Node node_at(const Loader *loader, size_t line) {
    return (Node){.text = "",
                  .origin = loader->origin,
                  .line = loader->first_line ? loader->first_line + (uint32_t)line : 0};
}

/* libyaml's own message seldom helps a designer, so the text is searched for the usual causes. */
static const char *likely_cause(Slice bytes) {
    if (slice_starts(slice_without_bom(bytes), "```"))
        return N_("; remove the lines with ``` that came along from a web page");
    if (slice_has(bytes, '\t'))
        return N_("; indent with spaces, not tabs");
    if (slice_find(bytes, "\xC2\xA0") || slice_find(bytes, "\xE3\x80\x80"))
        return N_("; it has a full-width or no-break space in place of a plain one");
    return slice_find(bytes, "：") ? N_("; a key needs a half-width colon and a space")
                                   : N_("; put patterns in single quotes, and indent alike");
}

/* For bytes that are not UTF-8, libyaml gives an offset and no line. */
static _Noreturn void fail_to_parse(const Loader *loader) {
    const yaml_parser_t *parser = &loader->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        arena_out_of_memory(loader->reader->arena);
    if (parser->error == YAML_READER_ERROR) {
        Source source;
        source_index(&source, loader->reader->arena, loader->bytes);
        const Node place = node_at(
            loader,
            source_position(&source, (uint32_t)MIN(parser->problem_offset, loader->bytes.size))
                    .line -
                1);
        node_fail(loader->reader, &place,
                  N_("this is not UTF-8 text (%s); save the file with the encoding UTF-8"),
                  parser->problem);
    }
    const Node place = node_at(loader, parser->problem_mark.line);
    node_fail(loader->reader, &place, N_("this is not valid YAML: %s%s"), parser->problem,
              translate(loader->reader->lang, likely_cause(loader->bytes)));
}

static yaml_event_type_t next_event(Loader *loader) {
    yaml_event_delete(&loader->event);
    if (!yaml_parser_parse(&loader->parser, &loader->event))
        fail_to_parse(loader);
    return loader->event.type;
}

static void read_scalar(const Loader *loader, Node *node) {
    const Slice text = {(const char *)loader->event.data.scalar.value,
                        loader->event.data.scalar.length};
    const bool plain = loader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    /* YAML reads these as null only if they are not in quotes. */
    const bool spells_null = text.size == 0 || slice_is(text, "~") || slice_is(text, "null");
    node->type = plain && spells_null ? NODE_EMPTY : NODE_TEXT;
    node->text = arena_string(loader->reader->arena, text);
}

/* An alias shares its anchor's nodes, but counts against the limit as if they were copied. */
static const Node *follow_alias(Loader *loader, const Node *place) {
    const size_t index =
        table_get(&loader->anchors_by_name,
                  hash_bytes(slice_of((const char *)loader->event.data.alias.anchor)));
    if (index == 0)
        node_fail(
            loader->reader, place,
            N_("this alias has no anchor; put a pattern that starts with * in single quotes"));
    loader->nodes += loader->anchors.items[index - 1].size;
    return loader->anchors.items[index - 1].node;
}

static const yaml_char_t *anchor_of(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.anchor;
    if (event->type == YAML_MAPPING_START_EVENT)
        return event->data.mapping_start.anchor;
    return event->data.sequence_start.anchor;
}

/* NOLINTNEXTLINE(misc-no-recursion): DEEPEST */
static const Node *read_node(Loader *loader, size_t depth) {
    Arena *arena = loader->reader->arena;
    const yaml_event_t *event = &loader->event;
    Node *node = NEW(arena, Node);
    *node = node_at(loader, event->start_mark.line);
    const size_t nodes_before = loader->nodes++;
    if (depth > DEEPEST || nodes_before > MOST_NODES)
        node_fail(loader->reader, node, N_("the settings are nested too deeply, or too large"));
    if (event->type == YAML_ALIAS_EVENT)
        return follow_alias(loader, node);
    const yaml_char_t *anchor = anchor_of(event);
    const uint64_t name = anchor ? hash_bytes(slice_of((const char *)anchor)) : 0;
    if (event->type == YAML_SCALAR_EVENT) {
        read_scalar(loader, node);
    } else {
        node->type = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
        while (next_event(loader) !=
               (node->type == NODE_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT))
            PUSH(arena, node->children, read_node(loader, depth + 1));
    }
    if (name != 0) {
        PUSH(arena, loader->anchors, (Anchor){node, loader->nodes - nodes_before});
        *table_slot(arena, &loader->anchors_by_name, name) = loader->anchors.count;
    }
    return node;
}

/* An empty document is passed over, so that a stray `---` at either end does no harm. */
const Node *yaml_read(const NodeReader *reader, const char *origin, uint32_t first_line,
                      Slice bytes) {
    static const Node empty = {.text = "", .origin = ""};
    Loader *loader = NEW(reader->arena, Loader);
    *loader =
        (Loader){.reader = reader, .origin = origin, .first_line = first_line, .bytes = bytes};
    arena_defer(reader->arena, release, loader);
    if (!yaml_parser_initialize(&loader->parser))
        arena_out_of_memory(reader->arena);
    yaml_parser_set_input_string(&loader->parser, (const unsigned char *)bytes.data, bytes.size);
    const Node *root = &empty;
    while (next_event(loader) != YAML_STREAM_END_EVENT) {
        if (loader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        next_event(loader);
        const Node *document = read_node(loader, 0);
        if (document->type != NODE_EMPTY && root != &empty)
            node_fail(reader, document,
                      N_("a second YAML document starts here; remove the --- above it"));
        if (!(document->type == NODE_EMPTY))
            root = document;
    }
    return root;
}
