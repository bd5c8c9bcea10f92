/* The steps of settings_read. Each reads one key of the file, and none calls back into settings.c.
 */
#ifndef SETTINGS_PARTS_H
#define SETTINGS_PARTS_H

#include "settings/settings.h"
#include "settings/values.h"

/* One file of the settings. */
typedef struct {
    NodeReader reader;
    const Node *top[TOP_KEYS];
} SettingsFile;

/* A file comes after the one that it extends. */
typedef VECTOR(SettingsFile) SettingsFiles;

/* Reads the settings' own file, with those that it extends. Sets the language. */
SettingsFiles read_files(Arena *arena, Settings *settings, const Choices *choices, Slice bytes);
/* Reads a file that the node names, whose name must end in one of the two extensions. */
typedef struct {
    const char *absolute, *shown;
    Slice bytes;
} NamedFile;
NamedFile read_named_file(const NodeReader *reader, const FileReader *files, const Node *node,
                          const char *extension, const char *other_extension);
void require_version(const NodeReader *reader, const Node *node);

void read_format(const SettingsFiles *files, Settings *settings, const Strings *sets);
void read_section_entry(const NodeReader *reader, Dialect *dialect, const FormatEntry *entry);
void read_house_rules(const SettingsFiles *files, Settings *settings, const FileReader *scripts);
void read_rules(const SettingsFiles *files, Settings *settings, const Choices *choices);

#endif
