#include "reports/ast.h"

#include "reports/formats/json.h"

typedef struct {
    Buffer *out;
    const Level *level;
    Source source;
    bool needs_comma;
} Printer;

static void open_node(Printer *printer, const char *type, Span span) {
    json_put_text(printer->out, printer->needs_comma ? ",\n{\"type\":" : "\n{\"type\":", type);
    buffer_format(printer->out, ",\"span\":[%u,%u]", span.start, span.end);
    const Position start = source_position(&printer->source, span.start);
    buffer_format(printer->out, ",\"line\":%u,\"column\":%u", start.line, start.column);
    printer->needs_comma = true;
}

static void put_token(Printer *printer, const Token *token) {
    static const char *const types[] = {"line", "comment", "tag", "line"};
    if (!token)
        return;
    const Span span = token_span(&printer->level->tree, token);
    open_node(printer, types[token->type], span);
    json_put_slice(printer->out, ",\"text\":", span_text(printer->level->tree.bytes, span));
    buffer_char(printer->out, '}');
}

static void open_children(Printer *printer) {
    buffer_text(printer->out, ",\"children\":[");
    printer->needs_comma = false;
}

static void close_children(Printer *printer) {
    buffer_text(printer->out, "]}");
    printer->needs_comma = true;
}

/* The tokens from `first` up to `end` that make up a section or a screen. */
typedef struct {
    const Token *first, *end;
} Extent;

static Extent extent_of(const Section *section) {
    return (Extent){section->open ? section->open : section->body,
                    section->close ? section->close + 1 : section->body + section->body_count};
}

static void open_section(Printer *printer, const Section *section, Extent extent) {
    static const char *const faults[] = {
        "", "no-closing-tag", "no-opening-tag", "misspelt-tag", "mixed-tags", "cut-short"};
    const Tree *tree = &printer->level->tree;
    open_node(printer, "section",
              (Span){token_span(tree, extent.first).start, token_span(tree, extent.end - 1).end});
    json_put_slice(printer->out, ",\"name\":",
                   section->kind == UNKNOWN_SECTION
                       ? section->name
                       : printer->level->dialect->vocabulary.index.names[section->kind]);
    if (section->closure != CLOSED)
        json_put_text(printer->out, ",\"fault\":", faults[section->closure]);
    open_children(printer);
}

/* Writes the tokens of an extent, with the sections among them as nodes. */
static void put_sections(Printer *printer, Extent extent, const Section **next) {
    const Sections *sections = &printer->level->tree.sections;
    for (const Token *token = extent.first; token < extent.end;) {
        if (*next == sections->items + sections->count || extent_of(*next).first != token) {
            put_token(printer, token++);
            continue;
        }
        const Extent inner = extent_of(*next);
        open_section(printer, (*next)++, inner);
        while (token < inner.end)
            put_token(printer, token++);
        close_children(printer);
    }
}

/* A screen that lacks a tag reaches as far as its sections do. */
static Extent screen_extent(const Tree *tree, const Section *screen, const Section *next,
                            const Token *done) {
    Extent extent = {section_head(screen),
                     (screen->close ? screen->close : section_head(screen)) + 1};
    const Token *limit =
        screen + 1 < tree->screens.items + tree->screens.count && screen[1].closure != NEVER_TAGGED
            ? section_head(screen + 1)
            : tree->tokens.items + tree->tokens.count;
    for (; next < tree->sections.items + tree->sections.count && extent_of(next).first < limit;
         next++) {
        if (next->screen != screen - tree->screens.items || next->misplaced)
            continue;
        extent.first = MAX(done, MIN(extent.first, extent_of(next).first));
        extent.end = MAX(extent.end, extent_of(next).end);
    }
    return extent;
}

void write_ast(Buffer *out, const char *path, const Level *level) {
    static const char *const refusals[] = {
        "", "empty-file", "not-text", "too-large", "not-a-level", "merge-conflict", "not-text"};
    const Tree *tree = &level->tree;
    Printer printer = {.out = out, .level = level};
    source_index(&printer.source, level->arena, tree->bytes);
    json_put_text(out, "{\"type\":\"file\",\"path\":", path);
    buffer_format(out, ",\"span\":[0,%zu]", tree->bytes.size);
    if (tree->refusal != NOT_REFUSED)
        json_put_text(out, ",\"fault\":", refusals[tree->refusal]);
    open_children(&printer);
    const Section *next = tree->sections.items;
    const Token *done = tree->tokens.items;
    FOR_EACH (const Section, screen, tree->screens) {
        if (screen->closure == NEVER_TAGGED)
            continue;
        const Extent extent = screen_extent(tree, screen, next, done);
        put_sections(&printer, (Extent){done, extent.first}, &next);
        open_section(&printer, screen, extent);
        put_sections(&printer, extent, &next);
        close_children(&printer);
        done = extent.end;
    }
    if (done)
        put_sections(&printer, (Extent){done, tree->tokens.items + tree->tokens.count}, &next);
    buffer_text(out, "\n]}\n");
}
