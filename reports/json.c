/* A streaming writer that owns the commas and brackets. `objects` is a stack of bits, one for each
 * open container, so that json_close knows which bracket to write. Jansson only escapes. */
#include "reports/json.h"

#include "base/text.h"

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

/* The text is first made valid UTF-8 at the buffer's end, and then replaced there by its escaped
 * form. */
static void put_escaped(Buffer *out, Slice text) {
    const size_t start = out->size;
    buffer_utf8(out, text);
    const size_t size = out->size - start;
    json_t *string = out->failed ? NULL : json_stringn_nocheck(out->data + start, size);
    out->size = start;
    /* An escaped byte takes at most six characters, and the quotes two more. */
    const size_t room = 6 * size + 2;
    size_t written = 0;
    if (string && buffer_reserve(out, room))
        written =
            json_dumpb(string, out->data + start, room, JSON_ENCODE_ANY | escaping_flags(text));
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

static void put_string(Buffer *out, Slice text) {
    if (needs_escapes(text)) {
        put_escaped(out, text);
        return;
    }
    buffer_char(out, '"');
    buffer_add(out, text);
    buffer_char(out, '"');
}

static void put_pending_line_break(Json *json) {
    if (json->breaks_line)
        buffer_char(json->out, '\n');
    json->breaks_line = false;
}

/* A key given here is one of our own, and needs no escapes. A user's goes through json_key. */
static void begin_value(Json *json, const char *key) {
    if (json->after_value)
        buffer_char(json->out, ',');
    json->after_value = true;
    put_pending_line_break(json);
    if (!key)
        return;
    assert(json->objects & 1);
    buffer_char(json->out, '"');
    buffer_text(json->out, key);
    buffer_text(json->out, "\":");
}

static void open_container(Json *json, const char *key, bool is_object) {
    assert(json->depth < 64);
    begin_value(json, key);
    buffer_char(json->out, is_object ? '{' : '[');
    json->objects = json->objects << 1 | is_object;
    json->depth++;
    json->after_value = false;
}

void json_open_object(Json *json, const char *key) {
    open_container(json, key, true);
}

void json_open_array(Json *json, const char *key) {
    open_container(json, key, false);
}

void json_close(Json *json) {
    assert(json->depth > 0);
    put_pending_line_break(json);
    buffer_char(json->out, json->objects & 1 ? '}' : ']');
    json->objects >>= 1;
    json->depth--;
    json->after_value = true;
}

void json_close_all(Json *json) {
    while (json->depth > 0)
        json_close(json);
}

void json_finish(Json *json) {
    json_close_all(json);
    buffer_char(json->out, '\n');
}

void json_break_line(Json *json) {
    json->breaks_line = true;
}

void json_key(Json *json, Slice key) {
    assert(json->objects & 1);
    json_slice(json, NULL, key);
    buffer_char(json->out, ':');
    json->after_value = false;
}

void json_slice(Json *json, const char *key, Slice text) {
    begin_value(json, key);
    put_string(json->out, text);
}

void json_text(Json *json, const char *key, const char *text) {
    if (text)
        json_slice(json, key, slice_of(text));
    else
        json_written(json, key, slice_of("null"));
}

void json_number(Json *json, const char *key, int64_t number) {
    begin_value(json, key);
    buffer_number(json->out, number);
}

void json_flag(Json *json, const char *key, bool flag) {
    json_written(json, key, slice_of(flag ? "true" : "false"));
}

void json_hex(Json *json, const char *key, uint64_t number, size_t digits) {
    begin_value(json, key);
    buffer_char(json->out, '"');
    buffer_hex(json->out, number, digits);
    buffer_char(json->out, '"');
}

void json_written(Json *json, const char *key, Slice value) {
    begin_value(json, key);
    buffer_add(json->out, value);
}
