/* Findings as the protocol's diagnostics, and mistakes in the settings. */
#include "lsp/features.h"

#include "base/path.h"
#include "plan/detection.h"

static const int32_t severities[] = {
    [SEVERITY_ERROR] = 1, [SEVERITY_WARNING] = 2, [SEVERITY_NOTE] = 3};

void put_diagnostic(Json *json, const Analysis *analysis, const Finding *finding) {
    json_open_object(json, NULL);
    put_range(json, "range", &analysis->positions, finding->labels[0].span);
    json_number(json, "severity", severities[finding->severity]);
    json_text(json, "code", finding->rule);
    json_text(json, "source", "levellint");
    json_text(json, "message",
              arena_format(analysis->arena, "%s\n%s%s", finding->message,
                           TR(analysis->lang, "help: "), finding->help));
    json_open_array(json, "relatedInformation");
    /* The first label is the diagnostic's own range. */
    for (size_t i = 1; i < finding->label_count; i++) {
        json_open_object(json, NULL);
        json_open_object(json, "location");
        json_text(json, "uri", analysis->document->uri.data);
        put_range(json, "range", &analysis->positions, finding->labels[i].span);
        json_close(json);
        json_text(json, "message", finding->labels[i].text);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static Json begin_diagnostics(Server *server, const char *uri, const Document *document) {
    Json json = begin_notification(server, "textDocument/publishDiagnostics");
    json_text(&json, "uri", uri);
    if (document)
        json_number(&json, "version", document->version);
    json_open_array(&json, "diagnostics");
    return json;
}

static void put_error_on_line(Json *json, int32_t line, const char *message) {
    json_open_object(json, NULL);
    json_open_object(json, "range");
    for (int32_t i = 0; i < 2; i++) {
        json_open_object(json, i == 0 ? "start" : "end");
        json_number(json, "line", line + i);
        json_number(json, "character", 0);
        json_close(json);
    }
    json_close(json);
    json_number(json, "severity", severities[SEVERITY_ERROR]);
    json_text(json, "source", "levellint");
    json_text(json, "message", message);
    json_close(json);
}

/* A mistake in the settings or a script is worded as "FILE:LINE: reason". */
static const char *uri_of_mistake(const Analysis *analysis, int32_t *line) {
    const Plan *plan = analysis->document->plan;
    for (const char *colon = analysis->failure;
         plan && plan->current_folder && (colon = strchr(colon, ':')); colon++) {
        if (!slice_to_number((Slice){colon + 1, strspn(colon + 1, "0123456789")}, line))
            continue;
        const char *path =
            path_absolute(analysis->arena, plan->current_folder,
                          arena_string(analysis->arena, slice_between(analysis->failure, colon)));
        return *line > 0 && os_stamp(path) != 0 ? uri_of_path(analysis->arena, path) : NULL;
    }
    return NULL;
}

static bool another_has_mistake_in(const Server *server, const Document *document,
                                   const char *uri) {
    for (const Document *other = server->documents; other; other = other->next)
        if (other != document && other->uri_with_mistake.size > 0 &&
            strcmp(other->uri_with_mistake.data, uri) == 0)
            return true;
    return false;
}

/* A mistake in the settings stays for as long as any open level still has it. */
static void withdraw_mistake(Server *server, Document *document) {
    if (document->uri_with_mistake.size > 0 &&
        !another_has_mistake_in(server, document, document->uri_with_mistake.data)) {
        Json json = begin_diagnostics(server, document->uri_with_mistake.data, NULL);
        send_message(server, &json);
    }
    document->uri_with_mistake.size = 0;
}

/* Shows a mistake in the settings or a script on its own line of that file. */
static void publish_mistake(Server *server, const Analysis *analysis) {
    Document *document = analysis->document;
    int32_t line = 0;
    const char *uri = analysis->failure ? uri_of_mistake(analysis, &line) : NULL;
    if (!uri ||
        (document->uri_with_mistake.size > 0 && strcmp(uri, document->uri_with_mistake.data) != 0))
        withdraw_mistake(server, document);
    if (!uri)
        return;
    Json json = begin_diagnostics(server, uri, NULL);
    put_error_on_line(&json, line - 1, analysis->failure);
    send_message(server, &json);
    document->uri_with_mistake.size = 0;
    buffer_add(&document->uri_with_mistake, (Slice){uri, strlen(uri) + 1});
}

/* Without its settings, only the text can say whether a document is a level. */
static bool reads_as_level(const Analysis *analysis) {
    Dialect *dialect = NEW(analysis->arena, Dialect);
    dialect_init(dialect, analysis->arena);
    return bytes_read_as_level(analysis->arena, dialect, buffer_slice(&analysis->document->text));
}

void publish_diagnostics(Server *server, Document *document) {
    const Analysis *analysis = document_analyze(document, &server->arena, &server->preferences);
    const bool is_level = analysis->failure ? reads_as_level(analysis) : analysis->is_level;
    if (server->names_levels && is_level != document->was_level) {
        Json json = begin_notification(server, "levellint/level");
        json_text(&json, "uri", document->uri.data);
        json_flag(&json, "isLevel", is_level);
        send_message(server, &json);
    }
    document->was_level = is_level;

    /* An open levellint.yaml gets its own mistake below, which an empty list must not wipe out. */
    const char *path = path_of_uri(analysis->arena, document->uri.data);
    const char *extension = path ? path_extension(path) : "";
    if (is_level || (strcmp(extension, ".yaml") != 0 && strcmp(extension, ".lua") != 0)) {
        Json json = begin_diagnostics(server, document->uri.data, document);
        if (analysis->failure && is_level)
            put_error_on_line(&json, 0,
                              arena_format(analysis->arena,
                                           TR(analysis->lang, "this level was not checked: %s"),
                                           analysis->failure));
        FOR_EACH (const Finding, finding, analysis->result.report.findings)
            put_diagnostic(&json, analysis, finding);
        send_message(server, &json);
    }
    publish_mistake(server, analysis);
}

void withdraw_diagnostics(Server *server, Document *document) {
    withdraw_mistake(server, document);
    if (another_has_mistake_in(server, document, document->uri.data))
        return;
    Json json = begin_diagnostics(server, document->uri.data, NULL);
    send_message(server, &json);
}
