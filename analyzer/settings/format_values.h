/* What the keys under `format` were given, in a file or with --set, before anything interprets it.
 * The key decides which shape its value must have, so there is one function for each shape. Each
 * gives up on the arena, naming the place, if the value has another. */
#ifndef SETTINGS_FORMAT_VALUES_H
#define SETTINGS_FORMAT_VALUES_H

#include "settings/yaml_tree.h"

typedef struct {
    const char *place; /* This is "levellint.yaml:12", or "--set". */
    const char *name;  /* This is the NAME of `--set KEY.NAME=VALUE`, and is otherwise NULL. */
    const Node *node;  /* This is the value if it was written in YAML. */
    const char *text;  /* Otherwise this is. */
} FormatValue;

typedef VECTOR(FormatValue) FormatValues;

/* One name of a key that is a map, such as `jelly` under `goals`. */
typedef struct {
    TypedWord name;
    FormatValue value;
} FormatEntry;

typedef VECTOR(FormatEntry) FormatEntries;

/* These two add to `values`, which has one list for each OpenSetting. `map` may be NULL. */
void format_take_map(const NodeReader *reader, FormatValues *values, const Node *map);
void format_take_option(const NodeReader *reader, FormatValues *values, const char *assignment);

bool format_value_is_map(const FormatValue *value);
TypedWord format_value_word(const NodeReader *reader, const FormatValue *value);
/* Text is split at its commas. */
Words format_value_words(const NodeReader *reader, const FormatValue *value);
FormatEntries format_value_entries(const NodeReader *reader, const FormatValue *value);
/* Writes the value on one line, as `levellint settings` shows it. */
void format_value_write(Buffer *out, const FormatValue *value);

#endif
