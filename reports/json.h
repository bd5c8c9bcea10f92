/* Writes JSON as a stream, since a tree of 200,000 findings would take half a gigabyte. The writer
 * owns all the punctuation, and Jansson escapes the strings.
 *
 * `key` is the member's name inside an object, and NULL inside an array. It must need no escapes.
 * For any other name, call json_key and then pass NULL. */
#ifndef REPORTS_JSON_H
#define REPORTS_JSON_H

#include "base/buffer.h"

typedef struct {
    Buffer *out;
    uint64_t objects; /* The lowest bit is set if the innermost open container is an object. */
    uint32_t depth;
    bool after_value, breaks_line;
} Json;

/* Threads write the elements of one array into separate buffers. So each element starts with a
 * comma, and whoever joins them drops the very first. */
static inline Json json_for_elements(Buffer *out) {
    return (Json){.out = out, .after_value = true};
}

void json_open_object(Json *json, const char *key);
void json_open_array(Json *json, const char *key);
/* Closes the innermost object or array. */
void json_close(Json *json);
void json_close_all(Json *json);
/* Closes all that is open, and ends the line. */
void json_finish(Json *json);
/* Puts the next value or closing bracket on a new line. */
void json_break_line(Json *json);

void json_key(Json *json, Slice key);
void json_slice(Json *json, const char *key, Slice text);
/* NULL is written as null. */
void json_text(Json *json, const char *key, const char *text);
void json_number(Json *json, const char *key, int64_t number);
void json_flag(Json *json, const char *key, bool flag);
/* Writes a string of hexadecimal digits. */
void json_hex(Json *json, const char *key, uint64_t number, size_t digits);
/* Adds a value that another Json has written. */
void json_written(Json *json, const char *key, Slice value);

#endif
