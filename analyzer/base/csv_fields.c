/* Every field ends in a comma, and the end of a row turns the last one into a line end. */
#include "base/csv_fields.h"

#include "base/text.h"

#include <csv.h>

/* A spreadsheet runs a field that starts with one of these characters, even a quoted one. An
 * apostrophe in front makes it text. */
static bool looks_like_formula(const char *text) {
    static const char *const wide_starts[] = {"＝", "＋", "－", "＠"};
    for (size_t i = 0; (uint8_t)*text >= 0x80 && i < COUNT_OF(wide_starts); i++)
        if (slice_starts(slice_of(text), wide_starts[i]))
            return true;
    return *text != '\0' && strchr("=+-@\t\n\r", *text);
}

const char *csv_unguarded(const char *field) {
    if (*field == '\'' && looks_like_formula(field + 1))
        return field + 1;
    return field;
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
