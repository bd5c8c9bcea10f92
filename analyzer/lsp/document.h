/* A text that is open in the editor, with the settings and the baseline that apply to it. */
#ifndef LSP_DOCUMENT_H
#define LSP_DOCUMENT_H

#include "lsp/positions.h"
#include "run/result.h"

/* What the command line and the client have chosen. */
typedef struct {
    Choices choices;
    const char *config;
    bool isolated;
    Lang lang; /* It holds unless the settings name one. */
    Severity level;
    Units units;
} Preferences;

typedef struct Document {
    struct Document *next;
    Buffer uri; /* It ends in a NUL. */
    Buffer text;
    int64_t version;
    bool has_unsaved_changes;
    bool was_level;
    Buffer uri_with_mistake; /* We have published a diagnostic for this settings file. */

    /* The arena holds all that follows, until one of the files that the plan sought changes. */
    Arena arena;
    Plan *plan;
    Input input;
    bool is_taken; /* A walk of its folder would take the file. */
    const char *failure;

} Document;

/* One check of a document. It lasts as long as the arena of the message that asked for it. */
typedef struct {
    Arena *arena;
    Document *document;
    Lang lang;
    Positions positions;
    const char *failure; /* It says why there is no result. */
    bool is_level;
    Result result;
} Analysis;

/* Has the settings read again before the next analysis. */
void document_forget_settings(Document *document);
bool document_settings_changed(const Document *document);
Analysis *document_analyze(Document *document, Arena *arena, const Preferences *preferences);
void document_free(Document *document);

/* Returns NULL for a URI that names no file. */
const char *path_of_uri(Arena *arena, const char *uri);
const char *uri_of_path(Arena *arena, const char *absolute);

#endif
