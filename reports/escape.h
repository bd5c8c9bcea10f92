#ifndef REPORTS_ESCAPE_H
#define REPORTS_ESCAPE_H

#include "base/text.h"

/* Writes text with each of the `special` characters in the matching spelling. Other characters that
 * cannot be seen are spelt out, and the result is valid UTF-8. */
void buffer_escaped(Buffer *out, const char *text, const char *special,
                    const char *const *spellings);

#endif
