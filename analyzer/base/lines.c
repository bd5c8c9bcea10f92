#include "base/lines.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* GCC's and Clang's vectors, which they turn into each processor's own instructions. */
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t Words __attribute__((vector_size(16)));

/* A bit for each byte of a comparison that held. */
static inline uint64_t bits_of(Bytes held) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)held);
#else
    /* Each byte keeps its own bit, and multiplying adds the bytes up in the top one. */
    const Bytes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const Words bits = (Words)(held & weights);
    const uint64_t sum_of_bytes = 0x0101010101010101U;
    return bits[0] * sum_of_bytes >> 56 | bits[1] * sum_of_bytes >> 56 << 8;
#endif
}

/* The last block of a text is copied first, so that nothing is read past its end. */
uint64_t find_line_ends(Slice text) {
    char padded[LINE_BLOCK];
    if (text.size < LINE_BLOCK) {
        memset(padded, 0, sizeof padded);
        text.data = text.size > 0 ? memcpy(padded, text.data, text.size) : padded;
    }
    uint64_t mask = 0;
    for (size_t at = 0; at < LINE_BLOCK; at += sizeof(Bytes)) {
        Bytes bytes;
        memcpy(&bytes, text.data + at, sizeof bytes);
        mask |= bits_of((Bytes)((bytes == '\n') | (bytes == '\r'))) << at;
    }
    return mask;
}
