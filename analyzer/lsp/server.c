/* The server's life cycle, and the way from a message to its handler. */
#include "lsp/sync.h"

#include "base/version.h"

typedef enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    INTERNAL_ERROR = -32603,
    SERVER_NOT_INITIALIZED = -32002
} ErrorCode;

static const struct {
    const char *method;
    void (*answer)(Json *json, const Inquiry *inquiry);
} requests[] = {
    {"textDocument/codeAction", answer_code_action},
    {"textDocument/hover", answer_hover},
    {"textDocument/documentHighlight", answer_highlight},
    {"textDocument/inlayHint", answer_inlay_hints},
    {"textDocument/documentSymbol", answer_symbols},
    {"textDocument/foldingRange", answer_folding},
    {"levellint/board", answer_board},
    {"levellint/cellAt", answer_cell_at},
    {"levellint/locate", answer_locate},
};

typedef struct {
    Server *server;
    const json_t *id; /* It is NULL for a notification. */
    const char *method;
    const json_t *params;
} Message;

static Json begin_response(const Message *message) {
    Json json = {.out = arena_buffer(&message->server->arena)};
    json_open_object(&json, NULL);
    json_text(&json, "jsonrpc", "2.0");
    if (json_is_integer(message->id))
        json_number(&json, "id", json_integer_value(message->id));
    else if (json_is_string(message->id))
        json_slice(&json, "id",
                   (Slice){json_string_value(message->id), json_string_length(message->id)});
    else
        json_text(&json, "id", NULL);
    return json;
}

static void refuse(const Message *message, ErrorCode code, const char *reason) {
    Json json = begin_response(message);
    json_open_object(&json, "error");
    json_number(&json, "code", code);
    json_text(&json, "message", reason);
    send_message(message->server, &json);
}

static const char *const unit_names[] = {
    [UNITS_UTF16] = "utf-16", [UNITS_UTF8] = "utf-8", [UNITS_UTF32] = "utf-32"};

/* UTF-8 is best for us, since our offsets are its units already. */
static Units choose_units(const json_t *offered) {
    Units units = UNITS_UTF16;
    for (size_t i = 0; i < json_array_size(offered); i++) {
        const char *name = json_string_value(json_array_get(offered, i));
        if (name && strcmp(name, unit_names[UNITS_UTF8]) == 0)
            return UNITS_UTF8;
        if (name && strcmp(name, unit_names[UNITS_UTF32]) == 0)
            units = UNITS_UTF32;
    }
    return units;
}

static void read_client(Server *server, const json_t *params) {
    const json_t *capabilities = json_object_get(params, "capabilities");
    const json_t *symbols =
        json_object_get(json_object_get(capabilities, "textDocument"), "documentSymbol");
    const char *locale = json_string_value(json_object_get(params, "locale"));
    server->preferences.units = choose_units(
        json_object_get(json_object_get(capabilities, "general"), "positionEncodings"));
    server->nests_symbols =
        json_is_true(json_object_get(symbols, "hierarchicalDocumentSymbolSupport"));
    server->names_levels = json_is_true(
        json_object_get(json_object_get(params, "initializationOptions"), "namesLevels"));
    if (locale && server->preferences.choices.lang == LANG_UNSET)
        server->preferences.lang =
            slice_is(slice_first(slice_of(locale), 2), "zh") ? LANG_ZH : LANG_EN;
}

static void initialize(const Message *message) {
    static const char *const providers[] = {"hoverProvider", "documentHighlightProvider",
                                            "inlayHintProvider", "documentSymbolProvider",
                                            "foldingRangeProvider"};
    enum { INCREMENTAL = 2 };
    Server *server = message->server;
    read_client(server, message->params);
    server->state = SERVER_RUNNING;
    Json json = begin_response(message);
    json_open_object(&json, "result");
    json_open_object(&json, "serverInfo");
    json_text(&json, "name", "levellint");
    json_text(&json, "version", LEVELLINT_VERSION);
    json_close(&json);
    json_open_object(&json, "capabilities");
    json_text(&json, "positionEncoding", unit_names[server->preferences.units]);
    for (size_t i = 0; i < COUNT_OF(providers); i++)
        json_flag(&json, providers[i], true);
    json_open_object(&json, "textDocumentSync");
    json_flag(&json, "openClose", true);
    json_number(&json, "change", INCREMENTAL);
    json_flag(&json, "save", true);
    json_close(&json);
    json_open_object(&json, "codeActionProvider");
    json_open_array(&json, "codeActionKinds");
    json_text(&json, NULL, "quickfix");
    json_text(&json, NULL, "source.fixAll.levellint");
    send_message(server, &json);
}

/* A document that is not open, or is no level, gets a null result and no error. */
static void answer_about_document(const Message *message, void (*answer)(Json *, const Inquiry *)) {
    Server *server = message->server;
    if (!json_is_string(json_object_get(json_object_get(message->params, "textDocument"), "uri"))) {
        refuse(message, INVALID_PARAMS, "textDocument.uri is missing");
        return;
    }
    Document *document = named_document(server, message->params);
    if (document && document_settings_changed(document))
        publish_diagnostics(server, document);
    const Analysis *analysis =
        document ? document_analyze(document, &server->arena, &server->preferences) : NULL;
    Json json = begin_response(message);
    if (analysis && analysis->is_level)
        answer(&json,
               &(Inquiry){server, analysis, &analysis->result.checked->level, message->params});
    else
        json_text(&json, "result", NULL);
    send_message(server, &json);
}

/* The protocol allows only `initialize` at first, and no request at all after `shutdown`. */
static void handle_request(const Message *message) {
    Server *server = message->server;
    const bool initializes = strcmp(message->method, "initialize") == 0;
    if (server->state == SERVER_NEW && initializes) {
        initialize(message);
    } else if (server->state == SERVER_NEW) {
        refuse(message, SERVER_NOT_INITIALIZED, "initialize must come first");
    } else if (server->state == SERVER_SHUT_DOWN || initializes) {
        refuse(message, INVALID_REQUEST, "this request is no longer possible");
    } else if (strcmp(message->method, "shutdown") == 0) {
        server->state = SERVER_SHUT_DOWN;
        Json json = begin_response(message);
        json_text(&json, "result", NULL);
        send_message(server, &json);
    } else {
        for (size_t i = 0; i < COUNT_OF(requests); i++) {
            if (strcmp(message->method, requests[i].method) == 0) {
                answer_about_document(message, requests[i].answer);
                return;
            }
        }
        refuse(message, METHOD_NOT_FOUND, "this method is not supported");
    }
}

static void refresh(void *context) {
    Server *server = context;
    for (Document *document = server->documents; document; document = document->next)
        if (server->state == SERVER_RUNNING && document_settings_changed(document))
            publish_diagnostics(server, document);
}

static void handle_notification(const Message *message) {
    Server *server = message->server;
    const char *method = message->method;
    server->exits |= strcmp(method, "exit") == 0;
    if (server->state != SERVER_RUNNING)
        return;
    if (strcmp(method, "textDocument/didChange") == 0) {
        did_change(server, message->params);
        return;
    }
    if (strcmp(method, "textDocument/didOpen") == 0)
        did_open(server, message->params);
    else if (strcmp(method, "textDocument/didSave") == 0)
        did_save(server, message->params);
    else if (strcmp(method, "textDocument/didClose") == 0)
        did_close(server, message->params);
    /* A saved or watched file may be the settings of any other document. */
    refresh(server);
}

typedef struct {
    Message message;
    json_t *root;
} Handling;

/* A message with a method is a request if it has an id, and otherwise a notification. */
static void dispatch(void *context) {
    const Handling *handling = context;
    const Message *message = &handling->message;
    const bool is_response =
        json_object_get(handling->root, "result") || json_object_get(handling->root, "error");
    if (!handling->root)
        refuse(message, PARSE_ERROR, "the message is not JSON, or is too large");
    else if (message->method && !message->id)
        handle_notification(message);
    else if (message->method && (json_is_integer(message->id) || json_is_string(message->id)))
        handle_request(message);
    else if (!is_response)
        refuse(message, INVALID_REQUEST, "the message is no request");
}

static void report_failure(void *context) {
    const Message *message = context;
    if (message->id)
        refuse(message, INTERNAL_ERROR, "the request could not be answered");
}

static bool is_surrogate_escape(Slice text, uint64_t first) {
    uint64_t unit = 0;
    return text.size >= 6 && slice_starts(text, "\\u") &&
           slice_to_hex((Slice){text.data + 2, 4}, &unit) && unit >= first && unit < first + 0x400;
}

/* An editor's text may hold half of a surrogate pair, which Jansson refuses. Dropping the change
 * would leave us with another text than the editor has, so the half becomes U+FFFD. */
static json_t *parse(Slice message) {
    enum { HIGH = 0xD800, LOW = 0xDC00, FLAGS = JSON_ALLOW_NUL | JSON_DECODE_ANY };
    json_t *root = json_loadb(message.data, message.size, FLAGS, NULL);
    if (root)
        return root;
    Buffer mended = {0};
    while (message.size > 0) {
        size_t size = message.data[0] == '\\' ? MIN(2, message.size) : 1;
        const bool is_half =
            is_surrogate_escape(message, HIGH) || is_surrogate_escape(message, LOW);
        const bool is_pair =
            is_surrogate_escape(message, HIGH) && is_surrogate_escape(slice_after(message, 6), LOW);
        if (is_half)
            size = is_pair ? 12 : 6;
        buffer_add(&mended, is_half && !is_pair ? slice_of("\\uFFFD") : slice_first(message, size));
        message = slice_after(message, size);
    }
    root = json_loadb(buffer_slice(&mended).data, mended.size, FLAGS, NULL);
    buffer_free(&mended);
    return root;
}

/* All memory for one message is released after it, so a long session does not grow. */
void server_handle(Server *server, Slice message) {
    json_t *root = parse(message);
    Handling handling = {{server, json_object_get(root, "id"),
                          json_string_value(json_object_get(root, "method")),
                          json_object_get(root, "params")},
                         root};
    if (!arena_try(&server->arena, dispatch, &handling)) {
        arena_reset(&server->arena);
        arena_try(&server->arena, report_failure, &handling.message);
    }
    arena_reset(&server->arena);
    json_decref(root);
}

void server_refresh(Server *server) {
    arena_try(&server->arena, refresh, server);
    arena_reset(&server->arena);
}

void server_free(Server *server) {
    while (server->documents) {
        Document *next = server->documents->next;
        document_free(server->documents);
        server->documents = next;
    }
    arena_free(&server->arena);
    buffer_free(&server->out);
}
