/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "check/check.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *claim) {
    if (holds)
        return;
    (void)fprintf(stderr, "does not hold: %s\n", claim);
    abort();
}

typedef struct {
    Arena arena;
    Matcher matcher;
    Slice input;
} Attempt;

/* Giving up with a message is a right answer to bad input. Running out of memory is not. */
static inline int run_attempt(const uint8_t *data, size_t size, void (*work)(void *attempt)) {
    Attempt attempt = {.input = size > 0 ? (Slice){(const char *)data, size} : NO_TEXT};
    require(arena_try(&attempt.arena, work, &attempt) || attempt.arena.failure, "memory suffices");
    arena_free(&attempt.arena);
    matcher_free(&attempt.matcher);
    return 0;
}

#endif
