/* The syntax of [config] and [target]: names and values, in every spelling. */
#ifndef LEVEL_PAIRS_H
#define LEVEL_PAIRS_H

#include "syntax/tree.h"

typedef struct {
    const Token *line;
    Slice text; /* This is the whole pair. */
    Slice name, value;
    int32_t number;
    bool has_number;
    bool assigned; /* It is written with `=`, `:` or tags. */
    bool alone;    /* Nothing else is on its line. */
} Pair;

typedef VECTOR(Pair) Pairs;

typedef struct {
    const Token *line;
    Slice text, name, first;
    bool same, alone;
} RepeatedPair;

static inline RepeatedPair repeat_of(const Pair *pair, const Pair *first) {
    return (RepeatedPair){pair->line,
                          pair->text,
                          pair->name,
                          first->text,
                          pair->has_number && first->has_number && pair->number == first->number,
                          pair->alone};
}

typedef struct {
    Slice text;
    bool assigns; /* `=` or `:` follows it. */
} Word;

bool pairs_next_word(Slice *rest, Word *word);

static inline void pair_set(Pair *pair, const Token *line, Slice name, Slice value) {
    pair->line = line;
    pair->text = slice_between(MIN(name.data, value.data), MAX(slice_end(name), slice_end(value)));
    pair->name = name;
    pair->value = value;
    pair->number = 0;
    pair->has_number = slice_to_number(value, &pair->number);
    pair->assigned = pair->alone = false;
}

/* Reads a section a line at a time, and a very long line in several goes. */
typedef struct {
    const Token *token, *end;
    Slice rest;  /* This is left of `token`, if a part of it has been read. */
    Pairs pairs; /* The last attempt gave these. */
} PairReader;

static inline PairReader pairs_of(const Section *section) {
    return (PairReader){.token = section->body, .end = section->body + section->body_count};
}

/* False if words were left over. */
bool pairs_read(PairReader *reader, Arena *arena);

#endif
