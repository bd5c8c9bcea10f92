/* Any bytes as a client's messages, and as the text of a document of which everything is asked. */
#include "tests/fuzz/fuzz.h"

#include "lsp/framing.h"
#include "lsp/server.h"

#include <jansson.h>

static void send(Server *server, const char *method, bool is_request, json_t *params) {
    json_t *message = json_pack("{ssso}", "method", method, "params", params);
    if (is_request)
        json_object_set_new(message, "id", json_integer(1));
    char *text = json_dumps(message, 0);
    server_handle(server, slice_of(text));
    free(text);
    json_decref(message);
}

static void ask_everything(Server *server, Slice bytes) {
    static const char *const methods[] = {"textDocument/codeAction",
                                          "textDocument/hover",
                                          "textDocument/documentHighlight",
                                          "textDocument/inlayHint",
                                          "textDocument/documentSymbol",
                                          "textDocument/foldingRange",
                                          "levellint/board",
                                          "levellint/cellAt",
                                          "levellint/locate"};
    Buffer text = {0};
    buffer_utf8(&text, bytes);
    send(server, "textDocument/didOpen", false,
         json_pack("{s{ssss%}}", "textDocument", "uri", "untitled:1", "text",
                   buffer_slice(&text).data, text.size));
    const int line = (int)(bytes.size % 61);
    const int column = (int)(bytes.size % 7);
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        send(server, methods[i], true,
             json_pack("{s{ss}s{sisi}s{s{}s{si}}sisi}", "textDocument", "uri", "untitled:1",
                       "position", "line", line, "character", column, "range", "start", "end",
                       "line", 9999, "row", column, "col", column));
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Slice input = size > 0 ? (Slice){(const char *)data, size} : NO_TEXT;
    Server server = {.preferences = {.isolated = true,
                                     .lang = LANG_EN,
                                     .level = SEVERITY_NOTE,
                                     .units = (Units)(size % 3)},
                     .state = SERVER_RUNNING,
                     .nests_symbols = size % 2};
    ask_everything(&server, input);
    Slice rest = input;
    for (Slice line; slice_starts(rest, "{") && slice_split(&rest, '\n', &line);)
        server_handle(&server, line);
    Framer framer = {0};
    buffer_add(&framer.input, input);
    for (Slice message; framer_next(&framer, &message);)
        server_handle(&server, message);
    buffer_free(&framer.input);

    framer = (Framer){.input = server.out};
    for (Slice message; framer_next(&framer, &message);) {
        json_t *parsed = json_loadb(message.data, message.size, JSON_ALLOW_NUL, NULL);
        require(json_is_object(parsed), "each answer is a JSON object");
        json_decref(parsed);
    }
    require(framer.input.size == 0, "the output is nothing but messages");
    server_free(&server);
    return 0;
}
