/* The table uses open addressing with linear probing. It stores only the 64-bit keys, which are
 * hashes already, so two texts with the same hash count as the same. */
#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

struct HashSlot {
    uint64_t key; /* A key of 0 marks a free slot. */
    size_t value;
};

uint64_t hash_bytes(Slice bytes) {
    return XXH3_64bits(bytes.data, bytes.size);
}

static bool parts_words(char c) {
    return is_blank(c) || is_line_end(c) || c == ',' || c == ';' || c == '=' || c == ':';
}

/* `A = 1` and `a:1` have the same words, and so the same hash. The constant is FNV's prime. */
uint64_t hash_words(Slice text) {
    uint64_t hash = 0;
    uint64_t word = 0;
    for (size_t i = 0; i <= text.size; i++) {
        if (i < text.size && !parts_words(text.data[i])) {
            word = (word + (uint8_t)to_lower(text.data[i])) * 0x100000001B3U;
        } else if (word != 0) {
            hash = hash_mix(hash, word);
            word = 0;
        }
    }
    return hash;
}

uint64_t hash_letters(Slice text) {
    uint64_t hash = 0;
    for (size_t i = 0; i < text.size; i++)
        if (!parts_words(text.data[i]))
            hash = hash_mix(hash, (uint8_t)to_lower(text.data[i]));
    return hash;
}

/* Returns the key's slot, or the free one where it belongs. A table is never full. */
static struct HashSlot *find_slot(const HashTable *table, uint64_t key) {
    size_t at = (size_t)key & (table->capacity - 1);
    while (table->slots[at].key != 0 && table->slots[at].key != key)
        at = (at + 1) & (table->capacity - 1);
    return &table->slots[at];
}

/* A table is kept at most three quarters full, so that searches stay short. */
void table_reserve(Arena *arena, HashTable *table, size_t count) {
    if (count * 4 <= table->capacity * 3)
        return;
    HashTable larger = {.count = table->count, .capacity = MAX(table->capacity * 2, 16)};
    while (count * 4 > larger.capacity * 3)
        larger.capacity *= 2;
    larger.slots = NEW_ARRAY(arena, struct HashSlot, larger.capacity);
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].key != 0)
            *find_slot(&larger, table->slots[i].key) = table->slots[i];
    *table = larger;
}

/* The key 0 marks a free slot, so it is stored as 1. */
size_t *table_slot(Arena *arena, HashTable *table, uint64_t key) {
    table_reserve(arena, table, table->count + 1);
    struct HashSlot *slot = find_slot(table, MAX(key, 1));
    table->count += slot->key == 0;
    slot->key = MAX(key, 1);
    return &slot->value;
}

size_t table_get(const HashTable *table, uint64_t key) {
    return table->capacity > 0 ? find_slot(table, MAX(key, 1))->value : 0;
}
