/* The steps of settings_read. Each reads one key of the file, and none calls back into settings.c.
 */
#ifndef SETTINGS_PARTS_H
#define SETTINGS_PARTS_H

#include "settings/settings.h"
#include "settings/values.h"

void read_format(const NodeReader *reader, Settings *settings, const Strings *sets);
void read_sections(const NodeReader *reader, Dialect *dialect, const Node *map);
void read_house_rules(const NodeReader *reader, Settings *settings);
void read_rules(const NodeReader *reader, Settings *settings, const Choices *choices);

#endif
