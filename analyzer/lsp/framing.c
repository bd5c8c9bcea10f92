/* Cuts a stream of bytes into the protocol's messages: headers, a blank line, and then as many
 * bytes as Content-Length says. */
#include "lsp/framing.h"

/* A level of 1 MiB grows at most sixfold in JSON, and a larger one should still get its finding. */
enum { LARGEST_MESSAGE = 64 * 1024 * 1024, LONGEST_HEADER = 4096 };

#define LENGTH_HEADER "content-length:"

/* The header is sought anywhere, so that a wrong length costs one message and not all the rest. */
static Slice skip_to_length_header(Slice input) {
    const size_t size = strlen(LENGTH_HEADER);
    while (input.size >= size && !slice_is(slice_first(input, size), LENGTH_HEADER))
        input = slice_after(input, 1);
    return input;
}

/* Returns false if the blank line that ends the headers has not come yet. */
static bool skip_headers(Slice *input) {
    for (Slice line; slice_has(*input, '\n') && slice_split(input, '\n', &line);)
        if (line.size == 0 || slice_is(line, "\r"))
            return true;
    return false;
}

/* Moves what is not yet a whole message to the front of the buffer. Returns false, for the caller
 * to return. */
static bool wait_for_more(Framer *framer, Slice kept) {
    if (kept.size > 0)
        memmove(framer->input.data, kept.data, kept.size);
    framer->input.size = kept.size;
    framer->taken = 0;
    return false;
}

/* A message past the limit is handed on empty, so that it gets an error, and its bytes are dropped
 * as they arrive. */
bool framer_next(Framer *framer, Slice *content) {
    Slice input = slice_after(buffer_slice(&framer->input), framer->taken);
    const size_t discarded = MIN(framer->to_discard, input.size);
    framer->to_discard -= discarded;
    input = slice_after(input, discarded);
    for (;; input = slice_after(input, 1)) {
        input = skip_to_length_header(input);
        Slice headers = slice_first(input, LONGEST_HEADER);
        const bool has_headers = skip_headers(&headers);
        if (!has_headers && input.size < LONGEST_HEADER)
            return wait_for_more(framer, input);

        const char *digits = input.data + strlen(LENGTH_HEADER);
        const char *end = digits;
        while (end < headers.data && !is_line_end(*end))
            end++;
        int32_t length = 0;
        if (!has_headers || end <= digits ||
            !slice_to_number(slice_trim(slice_between(digits, end)), &length) || length < 0)
            continue;
        const Slice rest = slice_between(headers.data, slice_end(input));
        if (length <= LARGEST_MESSAGE && rest.size < (size_t)length)
            return wait_for_more(framer, input);
        framer->to_discard = length > LARGEST_MESSAGE ? (size_t)length : 0;
        *content = slice_first(rest, (size_t)length - framer->to_discard);
        framer->taken = (size_t)(slice_end(*content) - framer->input.data);
        return true;
    }
}

void frame_message(Buffer *out, Slice content) {
    buffer_format(out, "Content-Length: %zu\r\n\r\n", content.size);
    buffer_add(out, content);
}
