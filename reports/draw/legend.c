/* Explains the signs that board.c draws: only those that the boards use. */
#include "reports/draw/drawing.h"

#include "base/text.h"

enum { COLUMN_WIDTH = 38, SIGN_WIDTH = 7 };

typedef struct {
    Buffer *out;
    Arena *arena;
    Lang lang;
    size_t entries;
} Legend;

/* The legend has two columns. */
static void explain_sign(Legend *legend, const char *sign, const char *meaning) {
    const char *text = arena_format(legend->arena, "  %-*s %s", SIGN_WIDTH, sign,
                                    translate(legend->lang, meaning));
    buffer_text(legend->out, text);
    if (legend->entries++ % 2 == 1)
        buffer_char(legend->out, '\n');
    else
        buffer_repeat(legend->out, ' ',
                      COLUMN_WIDTH - MIN(text_width(slice_of(text)), COLUMN_WIDTH - 1));
}

static const char *signs_of_symbol(Arena *arena, SymbolKind kind) {
    const char *letters = letter_ranges(arena, symbol_letters(arena, kind), " ");
    switch (kind) {
    case SYMBOL_RANDOM:
        return ".";
    case SYMBOL_CAKE:
        return arena_format(arena, "%s " REST_OF_CAKE, letters);
    case SYMBOL_UNASSIGNED:
        return arena_format(arena, "%s %d+", letters, MAX_COLORS);
    default:
        return letters;
    }
}

static void explain_symbols(Legend *legend, uint64_t kinds) {
    if (kinds & COLOR_SYMBOLS)
        explain_sign(legend, "0-5", N_("piece of that colour"));
    FOR_EACH_BIT (kind, kinds & ~COLOR_SYMBOLS)
        explain_sign(legend, signs_of_symbol(legend->arena, (SymbolKind)kind),
                     symbol_title((SymbolKind)kind));
}

static void explain_section(Legend *legend, const SectionSpec *spec, int32_t kind) {
    if (kind == SECTION_FROM) {
        explain_sign(legend, ">1", N_("entrance of portal 1"));
        explain_sign(legend, "1>", N_("exit of portal 1"));
    } else if (kind == SECTION_BAR) {
        explain_sign(legend, "| ===", spec->title);
    } else if (spec->large != NOT_LARGE) {
        explain_sign(legend, arena_format(legend->arena, "%sN %s", spec->glyph, spec->glyph),
                     spec->title);
    } else {
        const bool numbered = spec->shape == SHAPE_GRID ? spec->highest > 1 : spec->cells > 1;
        explain_sign(legend, arena_format(legend->arena, "%s%s", spec->glyph, numbered ? "N" : ""),
                     spec->title);
    }
}

void draw_legend(Buffer *out, const Level *level, const Screen *const *screens, size_t count,
                 Lang lang) {
    Legend legend = {out, level->arena, lang, 0};
    uint64_t symbols = 0;
    uint64_t sections = BIT(SECTION_NEW);
    uint64_t tools = 0;
    bool holes = false;
    for (size_t i = 0; i < count; i++) {
        symbols |= screens[i]->symbol_kinds;
        holes |= cells_any(screens[i]->holes);
        FOR_EACH_BIT (kind, screens[i]->written & ~(BIT(SECTION_MAP) | BIT(SECTION_SYMBOL)))
            if (cells_any(screens[i]->layers[kind]->filled))
                sections |= BIT(kind);
        FOR_EACH_CELL (cell, &screens[i]->layers[SECTION_TOOL]->filled) {
            const Value tool = layer_value(screens[i]->layers[SECTION_TOOL], cell);
            if (tool >= 0 && tool <= TOOL_LUCK)
                tools |= BIT(tool);
        }
    }
    explain_symbols(&legend, symbols);
    if (holes)
        explain_sign(&legend, "", N_("(blank) hole"));
    FOR_EACH_BIT (kind, sections)
        explain_section(&legend, level->dialect->sections[kind], kind);
    FOR_EACH_BIT (tool, tools)
        if (tool_title((Value)tool))
            explain_sign(&legend,
                         arena_format(level->arena, "%s%d",
                                      level->dialect->sections[SECTION_TOOL]->glyph, tool),
                         tool_title((Value)tool));
    if (legend.entries % 2 == 1)
        buffer_end_line(out);
}
