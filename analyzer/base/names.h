/* Looks up a few dozen names in either case. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/slice.h"

enum { MOST_NAMES_IN_INDEX = 64, NAME_BUCKETS = 128, NO_NAME = -1 };

typedef struct {
    Slice names[MOST_NAMES_IN_INDEX];
    uint64_t buckets[NAME_BUCKETS]; /* Each has a bit for every place. */
} NameIndex;

/* The factors give each built-in section a bucket of its own. */
static inline size_t name_bucket(Slice name) {
    if (name.size == 0)
        return 0;
    /* The low five bits of a letter are the same in either case. */
    const size_t first = (size_t)(name.data[0] & 31);
    const size_t last = (size_t)(name.data[name.size - 1] & 31);
    return (name.size * 2 + first * 13 + last) % NAME_BUCKETS;
}

static inline void names_set(NameIndex *index, int32_t place, const char *name) {
    index->names[place] = slice_of(name);
    index->buckets[name_bucket(index->names[place])] |= BIT(place);
}

static inline int32_t names_find_exactly(const NameIndex *index, Slice name) {
    FOR_EACH_BIT (place, index->buckets[name_bucket(name)])
        if (slice_equal(index->names[place], name))
            return place;
    return NO_NAME;
}

static inline int32_t names_find(const NameIndex *index, Slice name) {
    FOR_EACH_BIT (place, index->buckets[name_bucket(name)])
        if (slice_equal_any_case(index->names[place], name))
            return place;
    return NO_NAME;
}

#endif
