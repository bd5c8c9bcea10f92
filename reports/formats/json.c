#include "reports/formats/json.h"

#include <jansson.h>

static bool needs_escapes(Slice text) {
    uint8_t special = 0;
    for (size_t i = 0; i < text.size; i++)
        special |= (text.data[i] == '"') | (text.data[i] == '\\');
    return special || !text_is_printable_ascii(text);
}

/* Jansson escapes only the controls below a space, unless it is told to escape all but ASCII. */
static size_t escaping_flags(Slice text) {
    while (text.size > 0) {
        const int32_t character = text_next(&text);
        if (character > 0x7F && character_is_hidden(character))
            return JSON_ENSURE_ASCII;
    }
    return 0;
}

static void put_escaped(Buffer *out, Slice text) {
    const size_t start = out->size;
    buffer_utf8(out, text);
    const size_t size = out->size - start;
    json_t *string = out->failed ? NULL : json_stringn_nocheck(out->data + start, size);
    out->size = start;
    const size_t room = 6 * size + 2;
    const size_t written =
        string && buffer_reserve(out, room)
            ? json_dumpb(string, out->data + start, room, JSON_ENCODE_ANY | escaping_flags(text))
            : 0;
    out->failed |= written == 0;
    out->size += written;
    json_decref(string);
    /* Jansson never escapes DEL. */
    for (size_t at = out->size; slice_has(text, 0x7F) && at-- > start;) {
        if (out->data[at] != 0x7F || !buffer_reserve(out, 5))
            continue;
        memmove(out->data + at + 6, out->data + at + 1, out->size - at - 1);
        memcpy(out->data + at, "\\u007f", 6); /* NOLINT(bugprone-not-null-terminated-result) */
        out->size += 5;
    }
}

void json_put_slice(Buffer *out, const char *before, Slice text) {
    buffer_text(out, before);
    if (needs_escapes(text)) {
        put_escaped(out, text);
        return;
    }
    buffer_char(out, '"');
    buffer_add(out, text);
    buffer_char(out, '"');
}

void json_put_text(Buffer *out, const char *before, const char *text) {
    json_put_slice(out, before, slice_of(text));
}

void json_put_number(Buffer *out, const char *before, int64_t number) {
    buffer_text(out, before);
    buffer_number(out, number);
}

void json_put_fingerprint(Buffer *out, const char *before, const FileReport *file,
                          const Finding *finding) {
    buffer_text(out, before);
    buffer_char(out, '"');
    buffer_hex(out, fingerprint(file, finding), FINGERPRINT_DIGITS);
    buffer_char(out, '"');
}

static void write_finding(Buffer *out, const FileReport *file, const Finding *finding) {
    json_put_text(out, ",\n{\"path\":", file->path);
    json_put_number(out, ",\"line\":", finding->labels[0].start.line);
    json_put_number(out, ",\"column\":", finding->labels[0].start.column);
    json_put_number(out, ",\"end_line\":", finding->end.line);
    json_put_number(out, ",\"end_column\":", finding->end.column);
    json_put_text(out, ",\"rule\":", finding->rule);
    json_put_text(out, ",\"severity\":", severity_name(finding->severity));
    json_put_text(out, ",\"message\":", finding->message);
    json_put_text(out, ",\"help\":", finding->help);
    if (*finding->section)
        json_put_text(out, ",\"section\":", finding->section);
    else
        buffer_text(out, ",\"section\":null");
    if (finding->screen != NO_SCREEN)
        json_put_number(out, ",\"screen\":", finding->screen);
    else
        buffer_text(out, ",\"screen\":null");
    buffer_text(out, ",\"cells\":[");
    FOR_EACH (const Cell, cell, finding->cells) {
        json_put_number(out, cell == finding->cells.items ? "[" : ",[", cell->row);
        json_put_number(out, ",", cell->col);
        buffer_char(out, ']');
    }
    buffer_text(out, finding_is_fixable(finding) ? "],\"fixable\":true" : "],\"fixable\":false");
    json_put_fingerprint(out, ",\"fingerprint\":", file, finding);
    buffer_char(out, '}');
}

static void write_begin(Output *output, Buffer *out) {
    (void)output;
    buffer_text(out, "{\"findings\":[");
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    FOR_EACH (const Finding, finding, file->findings)
        write_finding(out, file, finding);
}

static void write_end(Output *output, const Totals *totals, Buffer *out) {
    (void)output;
    buffer_format(
        out,
        "\n],\"summary\":{\"files\":%zu,\"skipped\":%zu,\"errors\":%zu,\"warnings\":%zu,\"notes\":%"
        "zu,\"unchecked_goals\":%zu,\"known\":%zu,\"stale\":%zu,\"problems\":%zu}}\n",
        totals->files, totals->skipped, totals->by_severity[SEVERITY_ERROR],
        totals->by_severity[SEVERITY_WARNING], totals->by_severity[SEVERITY_NOTE],
        totals->unchecked_goals, totals->known, totals->stale, totals->problems);
}

const Writer json_writer = {
    .name = "json", .begin = write_begin, .file = write_file, .end = write_end, .joined = true};
