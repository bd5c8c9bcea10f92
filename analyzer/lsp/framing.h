/* The protocol's framing: message := (header CRLF)* CRLF content, with a Content-Length header. */
#ifndef LSP_FRAMING_H
#define LSP_FRAMING_H

#include "base/buffer.h"

typedef struct {
    Buffer input; /* The caller appends what it reads. */
    size_t taken;
    size_t to_discard; /* This much of a message that is too large is still to come. */
} Framer;

/* Takes the next whole message, which lasts until more is appended. Returns false if more input is
 * needed. Anything that is no message is skipped, and one that is too large comes back empty. */
bool framer_next(Framer *framer, Slice *content);
void frame_message(Buffer *out, Slice content);

#endif
