#include "reports/formats/csv.h"

#include <csv.h>

static bool looks_like_formula(const char *text) {
    static const char *const wide_starts[] = {"＝", "＋", "－", "＠"};
    for (size_t i = 0; (uint8_t)*text >= 0x80 && i < COUNT_OF(wide_starts); i++)
        if (slice_starts(slice_of(text), wide_starts[i]))
            return true;
    return *text != '\0' && strchr("=+-@\t\n\r", *text);
}

const char *csv_unguarded(const char *field) {
    return field + (*field == '\'' && looks_like_formula(field + 1));
}

void csv_begin(const Output *output, Buffer *out) {
    buffer_text(out, output->path ? "\xEF\xBB\xBF" : "");
}

/* The clean text is put together at the buffer's end, quoted behind itself, and moved back. */
void csv_text(Buffer *out, const char *text) {
    const size_t start = out->size;
    if (looks_like_formula(text))
        buffer_char(out, '\'');
    buffer_visible_except(out, slice_of(text), "\t\n");
    const size_t size = out->size - start;
    if (!buffer_reserve(out, 2 * size + 2))
        return;
    const size_t quoted = csv_write(out->data + out->size, 2 * size + 2, out->data + start, size);
    memmove(out->data + start, out->data + out->size, quoted);
    out->size = start + quoted;
    buffer_char(out, ',');
}

void csv_number(Buffer *out, int64_t number) {
    buffer_number(out, number);
    buffer_char(out, ',');
}

void csv_blank(Buffer *out) {
    buffer_char(out, ',');
}

void csv_end_row(Buffer *out) {
    if (out->size > 0)
        out->data[out->size - 1] = '\n';
}

static void write_header(Output *output, Buffer *out) {
    csv_begin(output, out);
    buffer_text(out, "path,line,column,severity,rule,section,screen,row,col,message");
    buffer_text(out, output->audit ? ",known\n" : "\n");
}

static void number_or_blank(Buffer *out, bool present, int32_t number) {
    if (present)
        csv_number(out, number);
    else
        csv_blank(out);
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    FOR_EACH (const Finding, finding, file->findings) {
        const Cell cell = finding->cells.count > 0 ? finding->cells.items[0] : (Cell){0, 0};
        csv_text(out, file->path);
        csv_number(out, finding->labels[0].start.line);
        csv_number(out, finding->labels[0].start.column);
        csv_text(out, severity_name(finding->severity));
        csv_text(out, finding->rule);
        csv_text(out, finding->section);
        number_or_blank(out, finding->screen != NO_SCREEN, finding->screen);
        number_or_blank(out, finding->cells.count > 0, cell.row);
        number_or_blank(out, finding->cells.count > 0, cell.col);
        csv_text(out, finding->message);
        if (output->audit)
            csv_text(out, finding->known ? "true" : "false");
        csv_end_row(out);
    }
}

const Writer csv_writer = {.name = "csv", .begin = write_header, .file = write_file};
