/* Reads the kinds of value that several keys of levellint.yaml share. */
#ifndef SETTINGS_VALUES_H
#define SETTINGS_VALUES_H

#include "base/pattern.h"
#include "settings/yaml_tree.h"

/* `owner` is the key or the house rule that messages about the pattern will name. */
const Pattern *read_pattern(const NodeReader *reader, TypedWord word, PatternMode mode,
                            const char *owner);
/* The node may be NULL, one pattern or a list of them. */
Patterns read_path_patterns(const NodeReader *reader, const Node *node, const char *owner);
Severity read_severity(const NodeReader *reader, const Node *node, Severity lowest,
                       Severity highest);
/* A plain name is fit to stand in tags, CSV headers and CI annotations. */
bool is_plain_name(Slice name);
void require_plain_name(TypedWord name);

#endif
