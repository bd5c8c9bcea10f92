/* What the cmocka suites share. Each test gets a fresh arena. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "check/check.h"

/* clang-format off */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <cmocka.h>
/* clang-format on */

extern Arena *arena;

int support_begin(void **state);
int support_end(void **state);
#define TEST(function) cmocka_unit_test_setup_teardown(function, support_begin, support_end)

/* Releases the arena, for tests that loop. Settings and the corpus stay. */
void forget(void);
const Settings *settings_of(const char *yaml);
Request request_of(const Settings *settings, Slice text);
/* With notes. */
Checked *check_with(const Settings *settings, Slice text);
Checked *check_text(const char *text, const char *yaml);
Matcher *test_matcher(void);
/* "error rule 3:1 (2,0); ...", from `lowest` up. */
const char *describe(const Checked *checked, Severity lowest);
size_t count_findings(const Checked *checked, Severity severity);
/* The text with `part`, which points into it, replaced. */
Slice splice(Slice text, Slice part, const char *replacement);

typedef VECTOR(Slice) Texts;
/* The levels in corpus/valid, or in the folder that TEST_LEVELS names. */
Texts valid_levels(void);
/* A number from the environment, for longer runs. */
int32_t rounds_from(const char *variable, int32_t usual);

#endif
