/* What the server can say about a document. Each answer writes the member `result`. */
#ifndef LSP_FEATURES_H
#define LSP_FEATURES_H

#include "lsp/server.h"

#include <jansson.h>

/* The document is a level. */
typedef struct {
    const Server *server;
    const Analysis *analysis;
    const Level *level;
    const json_t *params;
} Inquiry;

uint32_t offset_of_position(const Positions *positions, const json_t *position);
Span span_of_range(const Positions *positions, const json_t *range);

/* Opens a notification and its `params`. send_message closes and frames a message. */
Json begin_notification(Server *server, const char *method);
void send_message(Server *server, Json *json);

void put_diagnostic(Json *json, const Analysis *analysis, const Finding *finding);
void publish_diagnostics(Server *server, Document *document);
void withdraw_diagnostics(Server *server, Document *document);

void answer_code_action(Json *json, const Inquiry *inquiry);
void answer_hover(Json *json, const Inquiry *inquiry);
void answer_highlight(Json *json, const Inquiry *inquiry);
void answer_inlay_hints(Json *json, const Inquiry *inquiry);
void answer_symbols(Json *json, const Inquiry *inquiry);
void answer_folding(Json *json, const Inquiry *inquiry);

/* These are our own requests, for a client that draws the board. See docs/editors.md. */
void answer_board(Json *json, const Inquiry *inquiry);
void answer_cell_at(Json *json, const Inquiry *inquiry);
void answer_locate(Json *json, const Inquiry *inquiry);

#endif
