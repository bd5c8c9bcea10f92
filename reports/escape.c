#include "reports/escape.h"

/* Each special character is replaced by the spelling at its own place in the list. */
void buffer_escaped(Buffer *out, const char *text, const char *special,
                    const char *const *spellings) {
    for (;; text++) {
        const size_t plain = strcspn(text, special);
        buffer_visible(out, (Slice){text, plain});
        text += plain;
        if (*text == '\0')
            return;
        buffer_text(out, spellings[strchr(special, *text) - special]);
    }
}
