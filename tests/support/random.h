/* Seeded numbers that are the same on every system. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline int32_t random_below(Random *random, int32_t limit) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    uint32_t bits = (uint32_t)(random->state >> 32);
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    return (int32_t)((uint64_t)bits * (uint32_t)limit >> 32);
}

static inline bool chance(Random *random, int32_t percent) {
    return random_below(random, 100) < percent;
}

#endif
