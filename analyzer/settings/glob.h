/* People type globs such as levels/1?.txt where the settings take PCRE2 patterns. */
#ifndef SETTINGS_GLOB_H
#define SETTINGS_GLOB_H

#include "base/arena.h"

/* The pattern that matches what the text would as a glob, or NULL if the text is plainly no glob.
 */
const char *pattern_for_glob(Arena *arena, const char *text);

#endif
