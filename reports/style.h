/* The terminal's width and colours. Nothing is said by colour alone. */
#ifndef REPORTS_STYLE_H
#define REPORTS_STYLE_H

#include "base/buffer.h"
#include "diag/finding.h"

enum { PAGE_WIDTH = 80 };

#define STYLE_PLAIN "\x1b[0m"
#define STYLE_BOLD "\x1b[1m"
#define STYLE_GOOD "\x1b[1;32m"
#define STYLE_FRAME "\x1b[1;34m"

static inline const char *severity_style(Severity severity) {
    switch (severity) {
    case SEVERITY_ERROR:
        return "\x1b[1;31m";
    case SEVERITY_WARNING:
        return "\x1b[1;33m";
    default:
        return "\x1b[1;36m";
    }
}

static inline void set_style(Buffer *out, bool color, const char *style) {
    if (color)
        buffer_text(out, style);
}

static inline void styled(Buffer *out, bool color, const char *style, const char *text) {
    set_style(out, color, style);
    buffer_text(out, text);
    set_style(out, color, STYLE_PLAIN);
}

#endif
