/* Sections as symbols, and as folds. */
#include "lsp/features.h"

enum { KIND_NAMESPACE = 3, KIND_ARRAY = 18 };

/* Either tag may be missing, and so may the body. */
static Span span_of_section(const Tree *tree, const Section *section) {
    const Token *first = section->open ? section->open : section->body;
    const Token *last = section_head(section);
    if (section->close)
        last = section->close;
    else if (section->body_count > 0)
        last = &section->body[section->body_count - 1];
    const Span head = token_span(tree, section_head(section));
    return (Span){first ? MIN(token_span(tree, first).start, head.start) : head.start,
                  MAX(token_span(tree, last).end, head.end)};
}

/* A screen that lacks a tag reaches as far as its sections do. */
static Span span_of_screen(const Tree *tree, const Section *screen) {
    Span span = token_span(tree, section_head(screen));
    if (screen->close)
        span.end = MAX(span.end, token_span(tree, screen->close).end);
    FOR_EACH (const Section, section, tree->sections) {
        if (section->screen != screen - tree->screens.items)
            continue;
        const Span inner = span_of_section(tree, section);
        span = (Span){MIN(span.start, inner.start), MAX(span.end, inner.end)};
    }
    return span;
}

/* Editors ask for either a flat list with locations, or a tree with ranges. The caller closes the
 * object. */
static void open_symbol(Json *json, const Inquiry *inquiry, const Section *section, Span span,
                        int32_t kind) {
    const Analysis *analysis = inquiry->analysis;
    const SectionSpec *spec =
        section->kind == UNKNOWN_SECTION ? NULL : inquiry->level->dialect->sections[section->kind];
    const char *name = spec ? spec->name : text_quote(analysis->arena, section->name);
    json_open_object(json, NULL);
    json_text(json, "name", *name ? name : "?");
    json_number(json, "kind", kind);
    if (!inquiry->server->nests_symbols) {
        json_open_object(json, "location");
        json_text(json, "uri", analysis->document->uri.data);
        put_range(json, "range", &analysis->positions, span);
        json_close(json);
        return;
    }
    json_text(json, "detail", spec ? translate(analysis->lang, spec->title) : "");
    put_range(json, "range", &analysis->positions, span);
    put_range(json, "selectionRange", &analysis->positions,
              token_span(&inquiry->level->tree, section_head(section)));
}

/* `screen` is a place among the tree's screens, or -1 for the top level. */
static void put_sections_in(Json *json, const Inquiry *inquiry, ptrdiff_t screen) {
    const Tree *tree = &inquiry->level->tree;
    FOR_EACH (const Section, section, tree->sections) {
        if (MAX(section->screen, -1) != screen)
            continue;
        open_symbol(json, inquiry, section, span_of_section(tree, section), KIND_ARRAY);
        json_close(json);
    }
}

/* A client that can nest symbols gets each screen's sections as its children. Any other gets them
 * after it, in one flat list. */
void answer_symbols(Json *json, const Inquiry *inquiry) {
    const Tree *tree = &inquiry->level->tree;
    const bool nests = inquiry->server->nests_symbols;
    json_open_array(json, "result");
    if (level_is_refused(inquiry->level))
        return;
    put_sections_in(json, inquiry, -1);
    for (size_t i = 0; i < MIN(tree->screens.count, MAX_SCREENS); i++) {
        const Section *screen = &tree->screens.items[i];
        open_symbol(json, inquiry, screen, span_of_screen(tree, screen), KIND_NAMESPACE);
        if (nests)
            json_open_array(json, "children");
        else
            json_close(json);
        put_sections_in(json, inquiry, (ptrdiff_t)i);
        if (nests) {
            json_close(json);
            json_close(json);
        }
    }
}

static void put_fold(Json *json, const Positions *positions, Span span) {
    if (positions_line(positions, span.end) == positions_line(positions, span.start))
        return;
    json_open_object(json, NULL);
    json_number(json, "startLine", positions_line(positions, span.start));
    json_number(json, "endLine", positions_line(positions, span.end));
    json_close(json);
}

void answer_folding(Json *json, const Inquiry *inquiry) {
    const Tree *tree = &inquiry->level->tree;
    json_open_array(json, "result");
    if (level_is_refused(inquiry->level))
        return;
    for (size_t i = 0; i < MIN(tree->screens.count, MAX_SCREENS); i++)
        if (tree->screens.items[i].closure != NEVER_TAGGED)
            put_fold(json, &inquiry->analysis->positions,
                     span_of_screen(tree, &tree->screens.items[i]));
    FOR_EACH (const Section, section, tree->sections)
        put_fold(json, &inquiry->analysis->positions, span_of_section(tree, section));
}
