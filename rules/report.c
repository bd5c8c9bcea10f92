/* How rules word their findings. */
#include "rules/rule.h"

/* Text that is not UTF-8 most likely means that the setting `encoding` is missing. */
static bool is_about_foreign_bytes(const Check *check, const Where *where) {
    const Tree *tree = &check->level->tree;
    if (!tree->has_foreign_bytes)
        return false;
    if (!where->whole_section)
        return !text_is_utf8(span_text(tree->bytes, where->place.span));
    FOR_EACH_LINE (line, where->whole_section)
        if (!text_is_utf8(token_text(line)))
            return true;
    return !text_is_utf8(where->whole_section->name);
}

/* Starts a finding. The calls below then add to it, until the next one is started. */
bool report(Check *check, Where where, const char *format, ...) {
    where = allow_for_other_mechanics(check, where);
    va_list arguments;
    va_start(arguments, format);
    const bool listed = sink_report(check->sink, &where.place, format, arguments);
    va_end(arguments);
    if (listed && is_about_foreign_bytes(check, &where)) {
        Finding *finding = check->sink->open;
        finding->message = arena_format(
            check->arena,
            TR(check->lang,
               "%s (the text here is not UTF-8; if your files are GBK, set `encoding: gb18030`)"),
            finding->message);
        finding->rests_on = SETTING_ENCODING;
    }
    if (check->rule->group == GROUP_FLOW || check->rule->group == GROUP_PORTALS)
        show_flow(check);
    check->screen = where.screen;
    check->marked = NO_CELLS;
    if (listed && where.has_cell)
        mark_cell(check, where.cell);
    if (listed && where.cells)
        mark_cells(check, where.cells);
    return listed;
}

bool may_be_listed(const Check *check) {
    return !sink_is_full(check->sink, check->sink->severity);
}

void covers(Check *check, uint64_t hash) {
    sink_extent(check->sink, hash);
}

void covers_text(Check *check, Slice text) {
    covers(check, hash_letters(text));
}

void covers_section(Check *check, const Section *section) {
    uint64_t hash = 0;
    FOR_EACH_LINE (line, section)
        hash = hash_mix(hash, hash_letters(token_text(line)));
    covers(check, hash);
}

void advise(Check *check, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sink_help(check->sink, format, arguments);
    va_end(arguments);
}

void label(Check *check, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sink_label(check->sink, span, format, arguments);
    va_end(arguments);
}

/* A cell is marked once, however often a rule names it. Findings hold cells as the file counts
 * them. */
void mark_cell(Check *check, Cell cell) {
    assert(check->screen);
    if (cells_has(&check->marked, cell))
        return;
    if (on_board(check->screen, cell))
        cells_add(&check->marked, cell);
    sink_cell(check->sink, as_counted(check->screen, cell));
}

void mark_cells(Check *check, const CellSet *cells) {
    FOR_EACH_CELL (cell, cells)
        mark_cell(check, cell);
}

void shade_cells(Check *check, const CellSet *cells, const char *meaning) {
    Finding *finding = check->sink->open;
    if (!finding || !cells_any(*cells))
        return;
    finding->shaded = memcpy(NEW(check->arena, CellSet), cells, sizeof *cells);
    finding->shaded_meaning = meaning;
}

void show_flow(Check *check) {
    if (check->sink->open)
        check->sink->open->is_about_flow = true;
}

void point_to_level(Check *check, const char *path) {
    if (check->sink->open)
        check->sink->open->other_level = path;
}

void fix_replace(Check *check, Span span, Slice replacement) {
    assert(check->rule->fixable);
    assert(span.start <= span.end && span.end <= check->level->tree.bytes.size);
    sink_edit(check->sink, span, replacement);
}

/* The line goes together with its indent, its trailing commas and its line end. */
void fix_remove_line(Check *check, const Section *section, const Token *line) {
    if (section->closure != CLOSED)
        return;
    const Slice text = check->level->tree.text;
    const char *start = line->data;
    const char *end = line->data + line->size;
    while (start > text.data && is_blank(start[-1]))
        start--;
    while (end < slice_end(text) && (is_blank(*end) || *end == ','))
        end++;
    if (start == text.data || !is_line_end(start[-1]) ||
        (end < slice_end(text) && !is_line_end(*end)))
        return;
    if (slice_starts(slice_between(end, slice_end(text)), "\r\n"))
        end += 2;
    else if (end < slice_end(text))
        end++;
    fix_replace(check, text_span(check, slice_between(start, end)), NO_TEXT);
}

const char *cell_name(const Check *check, const Screen *screen, Cell cell) {
    cell = as_counted(screen, cell);
    return arena_format(check->arena, TR(check->lang, "row %d, column %d"), cell.row, cell.col);
}

const char *region_name(const Check *check, const Screen *screen, const CellSet *cells) {
    const char *first = cell_name(check, screen, cells_first(cells));
    const int32_t count = cells_count(cells);
    if (count == 1)
        return first;
    return arena_format(check->arena, TR(check->lang, "%s (%d cells in all)"), first, count);
}

/* What the designer typed, not what it was folded to. */
const char *quote(const Check *check, Slice text) {
    return text_quote(check->arena, span_text(check->level->tree.bytes, text_span(check, text)));
}

const char *name_of_section(const Check *check, const Section *section) {
    if (section->kind == UNKNOWN_SECTION)
        return quote(check, section->name);
    return check->dialect->sections[section->kind]->name;
}

const char *title_of_section(const Check *check, int32_t section) {
    return translate(check->lang, check->dialect->sections[section]->title);
}

const char *title_of_symbol(const Check *check, const Screen *screen, Cell cell) {
    return translate(check->lang,
                     symbol_title(symbol_kind(layer_value(screen->layers[SECTION_SYMBOL], cell))));
}

const char *title_at(const Check *check, const Screen *screen, int32_t section, Cell cell) {
    if (section == SECTION_SYMBOL)
        return title_of_symbol(check, screen, cell);
    return title_of_section(check, section);
}

/* The cake is the only large piece that is written in [symbol]. */
const char *title_of_piece(const Check *check, int32_t section) {
    if (section == SECTION_SYMBOL)
        return translate(check->lang, symbol_title(SYMBOL_CAKE));
    return title_of_section(check, section);
}
