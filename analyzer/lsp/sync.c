/* Keeps our copy of each open document in step with the editor's. */
#include "lsp/sync.h"

#include <stdlib.h>

static const json_t *document_field(const json_t *params, const char *key) {
    return json_object_get(json_object_get(params, "textDocument"), key);
}

Document *named_document(const Server *server, const json_t *params) {
    const char *uri = json_string_value(document_field(params, "uri"));
    for (Document *document = server->documents; uri && document; document = document->next)
        if (strcmp(document->uri.data, uri) == 0)
            return document;
    return NULL;
}

static void replace_text(Server *server, Document *document, Span span, const json_t *text) {
    const Slice old =
        arena_copy(&server->arena, slice_after(buffer_slice(&document->text), span.end));
    document->text.size = span.start;
    buffer_add(&document->text, (Slice){json_string_value(text), json_string_length(text)});
    buffer_add(&document->text, old);
    if (document->text.failed)
        arena_out_of_memory(&server->arena);
}

static Span whole_text(const Document *document) {
    return (Span){0, (uint32_t)document->text.size};
}

static Document *add_document(Server *server, const char *uri) {
    Document *document = calloc(1, sizeof *document);
    if (document)
        buffer_add(&document->uri, (Slice){uri, strlen(uri) + 1});
    if (!document || document->uri.failed) {
        free(document);
        arena_out_of_memory(&server->arena);
    }
    document->next = server->documents;
    server->documents = document;
    return document;
}

void did_open(Server *server, const json_t *params) {
    const char *uri = json_string_value(document_field(params, "uri"));
    if (!uri || !json_is_string(document_field(params, "text")))
        return;
    Document *document = named_document(server, params);
    if (!document)
        document = add_document(server, uri);
    document->version = json_integer_value(document_field(params, "version"));
    replace_text(server, document, whole_text(document), document_field(params, "text"));
    publish_diagnostics(server, document);
}

/* Each change refers to the text as the one before it left it. One without a range replaces
 * everything. */
void did_change(Server *server, const json_t *params) {
    Document *document = named_document(server, params);
    const json_t *changes = json_object_get(params, "contentChanges");
    if (!document)
        return;
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *range = json_object_get(json_array_get(changes, i), "range");
        const json_t *text = json_object_get(json_array_get(changes, i), "text");
        Span span = whole_text(document);
        if (json_is_object(range)) {
            Positions positions;
            positions_index(&positions, &server->arena, buffer_slice(&document->text),
                            server->preferences.units);
            span = span_of_range(&positions, range);
        }
        if (json_is_string(text))
            replace_text(server, document, span, text);
    }
    document->version = json_integer_value(document_field(params, "version"));
    document->has_unsaved_changes = true;
    publish_diagnostics(server, document);
}

/* What was learnt of the folder, of renumbered levels and of copies may be out of date now. */
void did_save(Server *server, const json_t *params) {
    Document *document = named_document(server, params);
    if (document) {
        document->has_unsaved_changes = false;
        document_forget_settings(document);
    }
}

void did_close(Server *server, const json_t *params) {
    Document *document = named_document(server, params);
    if (!document)
        return;
    withdraw_diagnostics(server, document);
    Document **link = &server->documents;
    while (*link != document)
        link = &(*link)->next;
    *link = document->next;
    document_free(document);
}
