/* Writes the syntax tree as JSON. The tree keeps tokens, sections and screens in three flat lists,
 * so the nesting is put together here, by walking the tokens once. */
#include "reports/ast.h"

#include "reports/json.h"

typedef struct {
    Json json;
    const Level *level;
    Source source;
} Printer;

static void put_span(Json *json, Span span) {
    json_open_array(json, "span");
    json_number(json, NULL, span.start);
    json_number(json, NULL, span.end);
    json_close(json);
}

static void open_node(Printer *printer, const char *type, Span span) {
    Json *json = &printer->json;
    const Position start = source_position(&printer->source, span.start);
    json_break_line(json);
    json_open_object(json, NULL);
    json_text(json, "type", type);
    put_span(json, span);
    json_number(json, "line", start.line);
    json_number(json, "column", start.column);
}

static void put_token(Printer *printer, const Token *token) {
    static const char *const types[] = {"line", "comment", "tag", "line"};
    if (!token)
        return;
    const Span span = token_span(&printer->level->tree, token);
    open_node(printer, types[token->type], span);
    json_slice(&printer->json, "text", span_text(printer->level->tree.bytes, span));
    json_close(&printer->json);
}

/* Closes the list of children, and then the section that holds it. */
static void close_section(Printer *printer) {
    json_close(&printer->json);
    json_close(&printer->json);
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
    Slice name = section->name;
    if (section->kind != UNKNOWN_SECTION)
        name = printer->level->dialect->vocabulary.index.names[section->kind];
    json_slice(&printer->json, "name", name);
    if (section->closure != CLOSED)
        json_text(&printer->json, "fault", faults[section->closure]);
    json_open_array(&printer->json, "children");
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
        close_section(printer);
    }
}

/* A screen that lacks a tag reaches as far as its sections do. */
static Extent screen_extent(const Tree *tree, const Section *screen, const Section *next,
                            const Token *done) {
    Extent extent = {section_head(screen),
                     (screen->close ? screen->close : section_head(screen)) + 1};
    const Token *limit = tree->tokens.items + tree->tokens.count;
    const bool is_last = screen + 1 == tree->screens.items + tree->screens.count;
    if (!is_last && screen[1].closure != NEVER_TAGGED)
        limit = section_head(screen + 1);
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
    Printer printer = {.json.out = out, .level = level};
    source_index(&printer.source, level->arena, tree->bytes);
    Json *json = &printer.json;
    json_open_object(json, NULL);
    json_text(json, "type", "file");
    json_text(json, "path", path);
    put_span(json, (Span){0, (uint32_t)tree->bytes.size});
    if (tree->refusal != NOT_REFUSED)
        json_text(json, "fault", refusals[tree->refusal]);
    json_open_array(json, "children");
    const Section *next = tree->sections.items;
    const Token *done = tree->tokens.items;
    FOR_EACH (const Section, screen, tree->screens) {
        if (screen->closure == NEVER_TAGGED)
            continue;
        const Extent extent = screen_extent(tree, screen, next, done);
        put_sections(&printer, (Extent){done, extent.first}, &next);
        open_section(&printer, screen, extent);
        put_sections(&printer, extent, &next);
        close_section(&printer);
        done = extent.end;
    }
    if (done)
        put_sections(&printer, (Extent){done, tree->tokens.items + tree->tokens.count}, &next);
    json_break_line(json);
    json_finish(json);
}
