#include "run/read_ahead.h"

enum { ENOUGH_BYTES = 64 * 1024 };

/* Stops at a number of files or of bytes, so that large files do not add up. */
static void refill(ReadAhead *ahead, const Input *input, const Input *end, Arena *arena,
                   OsReader *reader) {
    ahead->first = input;
    ahead->count = ahead->bytes.size = 0;
    for (; input < end && ahead->count < MOST_FILES_AHEAD && ahead->bytes.size < ENOUGH_BYTES;
         input++) {
        Slice bytes;
        const OsError error = input_read(input, arena, reader, &bytes);
        if (!error)
            buffer_add(&ahead->bytes, bytes);
        if (ahead->bytes.failed)
            arena_out_of_memory(arena);
        ahead->errors[ahead->count++] = error;
        ahead->starts[ahead->count] = ahead->bytes.size;
    }
}

OsError read_ahead(ReadAhead *ahead, const Input *input, const Input *end, Arena *arena,
                   OsReader *reader, Slice *bytes) {
    if (ahead->count == 0 || input < ahead->first || input >= ahead->first + ahead->count)
        refill(ahead, input, end, arena, reader);
    const size_t index = (size_t)(input - ahead->first);
    *bytes = slice_after(slice_first(buffer_slice(&ahead->bytes), ahead->starts[index + 1]),
                         ahead->starts[index]);
    return ahead->errors[index];
}
