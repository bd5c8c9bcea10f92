/* Messages are written in English and looked up in the catalogue that is compiled in. */
#ifndef DIAG_LANGUAGE_H
#define DIAG_LANGUAGE_H

#include "os/os.h"

typedef enum { LANG_UNSET, LANG_EN, LANG_ZH } Lang;

/* Marks a text for the catalogue, where it is translated later. */
#define N_(text) text
/* Marks a text and translates it. */
#define TR(lang, text) translate(lang, text)

/* A text with no translation comes back as it is. */
const char *translate(Lang lang, const char *text) __attribute__((format_arg(2)));
/* LANG_UNSET for a name that is neither English nor Chinese. */
Lang lang_named(Slice name);
const char *lang_name(Lang lang);
const char *error_reason(Lang lang, OsError error);

/* These give up on the arena with a message that names the file and the reason. */
_Noreturn void fail_to_read(Arena *arena, Lang lang, const char *path, OsError error);
_Noreturn void fail_to_write(Arena *arena, Lang lang, const char *path, OsError error);

#endif
