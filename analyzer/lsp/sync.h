/* Follows the client's documents. Each function takes a notification's `params`. */
#ifndef LSP_SYNC_H
#define LSP_SYNC_H

#include "lsp/features.h"

/* Returns the open document that `textDocument` names, or NULL. */
Document *named_document(const Server *server, const json_t *params);

void did_open(Server *server, const json_t *params);
void did_change(Server *server, const json_t *params);
void did_save(Server *server, const json_t *params);
void did_close(Server *server, const json_t *params);

#endif
