/* A language server for levels, after version 3.17 of the protocol. It does no input or output of
 * its own: it takes one message at a time, and appends its framed answers to `out`. */
#ifndef LSP_SERVER_H
#define LSP_SERVER_H

#include "lsp/document.h"

typedef enum { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } ServerState;

typedef struct {
    Preferences preferences;
    ServerState state;
    bool exits;
    bool nests_symbols; /* The client can show symbols as a tree. */
    bool names_levels;  /* The client wants the notification levellint/level. */
    Document *documents;
    Arena arena; /* It is reset after each message. */
    Buffer out;
} Server;

void server_handle(Server *server, Slice message);
/* Publishes the diagnostics of each document whose settings or baseline have changed. */
void server_refresh(Server *server);
void server_free(Server *server);

/* Serves standard input and output until the client leaves. Returns true after a proper shutdown.
 */
bool serve_standard_streams(const Preferences *preferences);

#endif
