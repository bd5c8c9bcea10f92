/* Turns the [screen] tags among the sections into screens, and gives each section its screen. */
#include "syntax/steps.h"

enum { OUTSIDE = -1 };

typedef struct {
    Parser *parser;
    int32_t open;     /* This screen is open. */
    size_t tags_left; /* This many [screen] tags are still to come. */
    /* If no screen is open, the board sections since the last tag begin here. */
    size_t first_orphan;
    bool has_orphans;
    size_t kept; /* This many sections have been kept so far. */
} Nesting;

/* A screen starts as a copy of its tag's section. Its lines are counted once all sections are
 * placed. */
static int32_t add_screen(Parser *parser, const Section *tag, Closure closure) {
    Section screen = *tag;
    screen.closure = (uint8_t)closure;
    screen.line_count = 0;
    PUSH(parser->arena, parser->tree->screens, screen);
    return (int32_t)parser->tree->screens.count - 1;
}

/* The same unknown name at both ends is an unknown section. Any other mismatch is a misspelling. */
static void close_screen(Section *screen, const Token *tag) {
    screen->close = tag;
    screen->closure = CLOSED;
    if (screen->open->kind == UNKNOWN_SECTION && tag->kind == UNKNOWN_SECTION &&
        slice_equal_any_case(screen->name, tag_name(tag)))
        screen->kind = UNKNOWN_SECTION;
    else if (screen->open->kind == UNKNOWN_SECTION || tag->kind == UNKNOWN_SECTION)
        screen->closure = MISSPELT_TAG;
}

/* With an odd number of tags to go, one that follows board sections closes them. */
static void adopt_orphans(Nesting *nesting, const Section *tag) {
    Parser *parser = nesting->parser;
    const int32_t index = add_screen(parser, tag, LACKS_OPENING_TAG);
    Section *screen = &parser->tree->screens.items[index];
    screen->close = screen->open;
    screen->open = NULL;
    for (size_t i = nesting->first_orphan; i < nesting->kept; i++)
        if (!is_top_level(parser, parser->tree->sections.items[i].kind))
            parser->tree->sections.items[i].screen = index;
}

/* In INI style each tag starts a screen. Otherwise the tags open and close in turn. */
static void meet_screen_tag(Nesting *nesting, const Section *tag) {
    Parser *parser = nesting->parser;
    if (parser->ini_style) {
        nesting->open = add_screen(parser, tag, CLOSED);
    } else if (nesting->open != OUTSIDE) {
        close_screen(&parser->tree->screens.items[nesting->open], tag->open);
        nesting->open = OUTSIDE;
    } else if (nesting->has_orphans && nesting->tags_left % 2 == 1) {
        adopt_orphans(nesting, tag);
    } else {
        nesting->open = add_screen(parser, tag, LACKS_CLOSING_TAG);
    }
    nesting->has_orphans = false;
    nesting->tags_left--;
}

/* Sections are moved up in their own list, over the places that the [screen] tags leave free. */
static void meet_section(Nesting *nesting, Section section) {
    Parser *parser = nesting->parser;
    if (is_top_level(parser, section.kind)) {
        if (parser->ini_style)
            nesting->open = OUTSIDE;
        /* In a screen that is never closed, nothing says that it is inside. */
        section.misplaced = nesting->open != OUTSIDE && nesting->tags_left > 0;
    } else {
        section.screen = nesting->open;
    }
    if (nesting->open == OUTSIDE && !nesting->has_orphans &&
        has_scope(parser, section.kind, SCOPE_BOARD)) {
        nesting->has_orphans = true;
        nesting->first_orphan = nesting->kept;
    }
    parser->tree->sections.items[nesting->kept++] = section;
}

static bool is_stray_board_section(const Parser *parser, const Section *section) {
    return section->screen == OUTSIDE && has_scope(parser, section->kind, SCOPE_BOARD) &&
           section->line_count > 0;
}

/* Board sections outside any screen are one screen if they have a map, and else join a neighbour.
 */
static void assign_loose_sections(Parser *parser) {
    Tree *tree = parser->tree;
    const Section *first = NULL;
    bool own_screen = tree->screens.count == 0;
    FOR_EACH (const Section, section, tree->sections) {
        if (!is_stray_board_section(parser, section))
            continue;
        if (!first)
            first = section;
        own_screen |= slice_is(section->name, "map");
    }
    if (!first)
        return;
    int32_t screen = own_screen ? add_screen(parser, first, NEVER_TAGGED) : 0;
    FOR_EACH (Section, section, tree->sections) {
        if (is_stray_board_section(parser, section)) {
            section->screen = screen;
            section->misplaced = true;
        } else if (!own_screen && section->screen != OUTSIDE) {
            screen = section->screen;
        }
    }
}

/* If the file ends inside a section, only the innermost is at fault. */
static void meet_end(const Nesting *nesting) {
    Tree *tree = nesting->parser->tree;
    const bool inner = tree->sections.count > 0 &&
                       tree->sections.items[tree->sections.count - 1].closure == CUT_SHORT;
    const bool in_screen = nesting->open != OUTSIDE && !nesting->parser->ini_style;
    tree->truncated = inner || in_screen;
    if (in_screen)
        tree->screens.items[nesting->open].closure = inner ? CLOSED : CUT_SHORT;
}

void nest_screens(Parser *parser) {
    Tree *tree = parser->tree;
    Nesting nesting = {.parser = parser, .open = OUTSIDE, .tags_left = parser->screen_tags};
    FOR_EACH (const Section, section, tree->sections) {
        if (has_scope(parser, section->kind, SCOPE_SCREEN))
            meet_screen_tag(&nesting, section);
        else
            meet_section(&nesting, *section);
    }
    tree->sections.count = nesting.kept;
    meet_end(&nesting);
    assign_loose_sections(parser);
    FOR_EACH (const Section, section, tree->sections)
        if (section->screen != OUTSIDE && has_scope(parser, section->kind, SCOPE_BOARD))
            tree->screens.items[section->screen].line_count += section->line_count;
}
