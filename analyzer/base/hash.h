/* Hashes, and a table keyed by them. Baselines store these values: they must never change, and
 * must be the same on every system. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/arena.h"

uint64_t hash_bytes(Slice bytes);
/* Of the words alone, so that case, spacing and the choice of separator do not count. */
uint64_t hash_words(Slice text);
/* As hash_words, but it does not count where words end either, so that 110 equals 1,1,0. */
uint64_t hash_letters(Slice text);

/* The finalizer of SplitMix64 over both values: a call to xxHash for each cell costs too much. */
static inline uint64_t hash_mix(uint64_t seed, uint64_t value) {
    uint64_t x = seed * 0x9E3779B97F4A7C15U + value + 1;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

/* From a hash to a number, which is 0 until it is set. */
typedef struct {
    struct HashSlot *slots;
    size_t count, capacity;
} HashTable;

void table_reserve(Arena *arena, HashTable *table, size_t count);
/* Valid until the next key is added. */
size_t *table_slot(Arena *arena, HashTable *table, uint64_t key);
size_t table_get(const HashTable *table, uint64_t key);

#endif
