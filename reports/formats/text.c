/* Diagnostics for people: the message, the source lines with carets, the cell, and what to do. */
#include "reports/draw/drawing.h"
#include "reports/report.h"
#include "reports/style.h"

enum { TAB_WIDTH = 4, BYTES_BEFORE = 90, BYTES_MARKED = 90, BYTES_AFTER = 60 };

typedef struct {
    Buffer *out;
    const FileReport *file;
    const Finding *finding;
    bool color;
    size_t gutter;
    VECTOR(const Finding *) others; /* These are told together with the finding. */
} Pen;

/* Writes source text, if there is a buffer, and returns the columns that it takes. */
static size_t put_source(Buffer *out, Slice text) {
    size_t width = 0;
    for (Slice part; slice_split(&text, '\t', &part);) {
        const size_t tab = slice_end(part) < text.data ? TAB_WIDTH : 0;
        width += text_width(part) + tab;
        if (!out)
            continue;
        buffer_visible(out, part);
        buffer_repeat(out, ' ', tab);
    }
    return width;
}

static void put_gutter(const Pen *pen, uint32_t line, const char *edge) {
    set_style(pen->out, pen->color, STYLE_FRAME);
    if (line > 0)
        buffer_padded_number(pen->out, line, pen->gutter);
    else
        buffer_repeat(pen->out, ' ', pen->gutter);
    buffer_text(pen->out, edge);
    set_style(pen->out, pen->color, STYLE_PLAIN);
}

/* Moves at most `distance` bytes towards `limit`, and stops between characters. */
static const char *step_towards(const char *from, const char *limit, size_t distance) {
    if ((size_t)(MAX(from, limit) - MIN(from, limit)) <= distance)
        return limit;
    const char *at = from < limit ? from + distance : from - distance;
    for (int i = 0; i < 3 && ((uint8_t)*at & 0xC0) == 0x80; i++)
        at += from < limit ? -1 : 1;
    return at;
}

/* Writes the label's carets, under its line unless that is `shown` already. Returns what is shown.
 */
static Slice put_label(const Pen *pen, const Label *label, Slice shown) {
    Buffer *out = pen->out;
    const Slice line = source_line(pen->file->source, label->start.line);
    const char *bytes = pen->file->source->bytes.data;
    const char *start = MAX(line.data, MIN(bytes + label->span.start, slice_end(line)));
    const char *end = step_towards(start, MAX(start, MIN(bytes + label->span.end, slice_end(line))),
                                   BYTES_MARKED);
    const Slice window = slice_between(step_towards(start, line.data, BYTES_BEFORE),
                                       step_towards(end, slice_end(line), BYTES_AFTER));
    const char *cut = window.data == line.data ? "" : "...";
    if (window.data != shown.data || window.size != shown.size) {
        put_gutter(pen, label->start.line, " | ");
        buffer_text(out, cut);
        put_source(out, window);
        buffer_text(out, slice_end(window) == slice_end(line) ? "" : "...");
        buffer_end_line(out);
    }
    const bool is_main = label == pen->finding->labels;
    const size_t carets = put_source(NULL, slice_between(start, end));
    put_gutter(pen, 0, " | ");
    buffer_repeat(out, ' ', strlen(cut) + put_source(NULL, slice_between(window.data, start)));
    set_style(out, pen->color, is_main ? severity_style(pen->finding->severity) : STYLE_FRAME);
    buffer_repeat(out, is_main ? '^' : '-', MAX(carets, 1));
    if (*label->text)
        buffer_text(out, " ");
    buffer_text(out, label->text);
    set_style(out, pen->color, STYLE_PLAIN);
    buffer_char(out, '\n');
    return window;
}

/* Labels are shown in the order of the text, with dots where lines are left out. */
static void put_labels(const Pen *pen) {
    const Label *order[MOST_LABELS];
    for (size_t i = 0; i < pen->finding->label_count; i++) {
        size_t at = i;
        for (; at > 0 && order[at - 1]->span.start > pen->finding->labels[i].span.start; at--)
            order[at] = order[at - 1];
        order[at] = &pen->finding->labels[i];
    }
    Slice shown = {NULL, 0};
    put_gutter(pen, 0, " |\n");
    for (size_t i = 0; i < pen->finding->label_count; i++) {
        if (i > 0 && order[i]->start.line > order[i - 1]->start.line + 1)
            styled(pen->out, pen->color, STYLE_FRAME, "...\n");
        shown = put_label(pen, order[i], shown);
    }
    put_gutter(pen, 0, " |\n");
}

static void put_note(const Pen *pen, const char *heading) {
    put_gutter(pen, 0, " = ");
    styled(pen->out, pen->color, STYLE_BOLD, heading);
}

static void add_to_sketch(Sketch *sketch, const Finding *finding) {
    sketch->marked = cells_or(sketch->marked, finding_cells(finding, sketch->screen));
    sketch->with_flow |= finding->is_about_flow;
    if (!finding->shaded)
        return;
    sketch->shaded = cells_or(sketch->shaded, *finding->shaded);
    sketch->shaded_meaning = finding->shaded_meaning;
}

static void put_others(const Pen *pen) {
    FOR_EACH (const Finding *const, other, pen->others) {
        put_note(pen, TR(pen->file->lang, "also: "));
        write_position(pen->out, pen->file, *other);
        buffer_format(pen->out, ": %s\n", (*other)->message);
    }
}

static void put_cells(const Pen *pen, bool with_board) {
    const Finding *finding = pen->finding;
    const Lang lang = pen->file->lang;
    const Screen *screen = &pen->file->level->screens.items[finding->screen];
    put_note(pen, TR(lang, "cell: "));
    buffer_format(pen->out, TR(lang, "row %d, column %d"), finding->cells.items[0].row,
                  finding->cells.items[0].col);
    if (pen->file->level->screens.count > 1)
        buffer_format(pen->out, TR(lang, " on screen %d"), finding->screen);
    buffer_char(pen->out, '\n');
    put_others(pen);
    Sketch sketch = {.screen = screen,
                     .indent = pen->gutter + 3,
                     .mark_style = pen->color ? severity_style(finding->severity) : NULL,
                     .lang = lang};
    add_to_sketch(&sketch, finding);
    FOR_EACH (const Finding *const, other, pen->others)
        add_to_sketch(&sketch, *other);
    if (with_board && cells_any(sketch.marked))
        draw_sketch(pen->out, &sketch);
}

static void put_heading(const Pen *pen) {
    const Finding *finding = pen->finding;
    Buffer *out = pen->out;
    set_style(out, pen->color, severity_style(finding->severity));
    buffer_text(out, translate(pen->file->lang, severity_name(finding->severity)));
    buffer_char(out, '[');
    buffer_text(out, finding->rule);
    buffer_char(out, ']');
    set_style(out, pen->color, STYLE_PLAIN);
    buffer_text(out, ": ");
    styled(out, pen->color, STYLE_BOLD, finding->message);
    buffer_char(out, '\n');
    put_gutter(pen, 0, "--> ");
    write_position(out, pen->file, finding);
    /* A rule's name is English, so other readers get its title too. */
    if (pen->file->lang != LANG_EN && strcmp(finding->title, finding->rule) != 0)
        buffer_format(out, " (%s)", translate(pen->file->lang, finding->title));
    buffer_char(out, '\n');
}

/* Advice that several findings share is given once. */
static void put_help(const Pen *pen) {
    for (size_t i = 0; i <= pen->others.count; i++) {
        const char *help = i == 0 ? pen->finding->help : pen->others.items[i - 1]->help;
        bool is_new = i == 0 || strcmp(help, pen->finding->help) != 0;
        for (size_t earlier = 0; is_new && earlier + 1 < i; earlier++)
            is_new = strcmp(help, pen->others.items[earlier]->help) != 0;
        if (!is_new)
            continue;
        put_note(pen, TR(pen->file->lang, "help: "));
        buffer_text(pen->out, help);
        buffer_char(pen->out, '\n');
    }
}

static void write_diagnostic(Pen *pen, bool with_board) {
    const Finding *finding = pen->finding;
    uint32_t last_line = 0;
    for (size_t i = 0; i < finding->label_count; i++)
        last_line = MAX(last_line, finding->labels[i].start.line);
    for (; last_line >= 10; last_line /= 10)
        pen->gutter++;
    put_heading(pen);
    if (finding->labels[0].span.end > 0)
        put_labels(pen);
    if (finding->cells.count > 0)
        put_cells(pen, with_board);
    put_help(pen);
    if (finding_is_fixable(finding)) {
        put_note(pen, TR(pen->file->lang, "fix: "));
        buffer_text(pen->out, TR(pen->file->lang, "`levellint check --fix` corrects this"));
        buffer_char(pen->out, '\n');
    }
    buffer_char(pen->out, '\n');
}

/* Several cells with the same fault share one diagnostic and one board, which is easier to take in
 * than a board for each. */
static bool are_told_together(const Finding *a, const Finding *b) {
    return a->rule_index == b->rule_index && a->severity == b->severity && a->screen == b->screen &&
           a->cells.count > 0 && b->cells.count > 0 &&
           finding_is_fixable(a) == finding_is_fixable(b);
}

void write_diagnostics(Buffer *out, const FileReport *file, bool color, bool with_boards) {
    const Findings *findings = &file->findings;
    bool *told = NEW_ARRAY(file->arena, bool, findings->count);
    for (size_t i = 0; i < findings->count; i++) {
        if (told[i])
            continue;
        Pen pen = {
            .out = out, .file = file, .finding = &findings->items[i], .color = color, .gutter = 1};
        for (size_t later = i + 1; pen.finding->cells.count > 0 && later < findings->count;
             later++) {
            if (!are_told_together(pen.finding, &findings->items[later]))
                continue;
            told[later] = true;
            PUSH(file->arena, pen.others, &findings->items[later]);
        }
        write_diagnostic(&pen, with_boards);
    }
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    write_diagnostics(out, file, output->color, true);
}

const Writer text_writer = {.name = "text", .file = write_file};
