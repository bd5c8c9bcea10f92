#include "base/lines.h"

/* GCC's and Clang's vectors, which they turn into each processor's own instructions. */
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t Words __attribute__((vector_size(16)));

uint64_t find_line_ends(Slice text) {
    char padded[LINE_BLOCK];
    if (text.size < LINE_BLOCK) {
        memset(padded, 0, sizeof padded);
        text.data = text.size > 0 ? memcpy(padded, text.data, text.size) : padded;
    }
    const Bytes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t sum_of_bytes =
        0x0101010101010101U; /* multiplying by it adds them up in the top one */
    uint64_t mask = 0;
    for (size_t at = 0; at < LINE_BLOCK; at += sizeof(Bytes)) {
        Bytes bytes;
        memcpy(&bytes, text.data + at, sizeof bytes);
        const Words found = (Words)((Bytes)((bytes == '\n') | (bytes == '\r')) & weights);
        mask |= (found[0] * sum_of_bytes >> 56 | found[1] * sum_of_bytes >> 56 << 8) << at;
    }
    return mask;
}
