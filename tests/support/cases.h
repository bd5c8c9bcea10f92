/* Tables of a level, its settings, and exactly the findings that it must give. */
#ifndef TESTS_CASES_H
#define TESTS_CASES_H

#include "tests/support/support.h"

typedef struct {
    const char *text, *yaml, *findings;
} Case;

/* Three lines, so that what follows starts on line 4. */
#define CONFIG "[config]row=3 col=3 color=4 step=20[config]\n"
#define GOAL(goal) "[target]" goal "[target]\n"
#define HEAD CONFIG GOAL("score=1") "[screen]\n"
#define MAP "[map]\n111\n111\n111\n[map]\n"
#define END "[screen]\n"
/* The sections start on line 4, and the map follows them. */
#define BOARD(sections) HEAD sections MAP END
#define GRID(name, top, middle, bottom) "[" name "]\n" top "\n" middle "\n" bottom "\n[" name "]\n"
#define LIST(name, entries) "[" name "]\n" entries "\n[" name "]\n"

static inline void run_cases(const Case *cases, size_t count) {
    size_t failures = 0;
    for (size_t i = 0; i < count; i++) {
        const char *found = describe(check_text(cases[i].text, cases[i].yaml), SEVERITY_WARNING);
        if (strcmp(found, cases[i].findings) == 0)
            continue;
        print_error("---\n%s\nexpected: %s\nfound:    %s\n", cases[i].text, cases[i].findings,
                    found);
        failures++;
    }
    assert_int_equal(failures, 0);
}

#define CASES(name, ...)                                                                           \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        static const Case cases[] = {__VA_ARGS__};                                                 \
        run_cases(cases, COUNT_OF(cases));                                                         \
    }

#endif
