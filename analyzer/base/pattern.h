/* Users' PCRE2 patterns, bounded so that none can hang a run or fail in silence. */
#ifndef BASE_PATTERN_H
#define BASE_PATTERN_H

#include "base/arena.h"

enum { LONGEST_SUBJECT = 16 * 1024 };

typedef struct Pattern {
    void *code;
    const char *source;
    const char *owner; /* Messages name this setting or house rule. */
    bool anchored, compiled_to_machine_code;
    /* A path pattern that is inherited from settings higher up sees this in front of each path. */
    const char *folder_above;
    bool inherited;
} Pattern;

typedef VECTOR(const Pattern *) Patterns;

typedef enum { PATTERN_SEARCH, PATTERN_WHOLE_ANY_CASE } PatternMode;

/* What one thread needs in order to match. A failure sticks until matcher_restart. */
typedef struct {
    void *data, *context, *stack;
    const Pattern *failed;
    bool subject_too_long;
    uint32_t matches;
    int64_t deadline;
    /* The thread's Lua interpreter travels with it, once a rule has needed one. */
    void *interpreter;
    void (*free_interpreter)(void *interpreter);
} Matcher;

/* NULL on success, or PCRE2's reason. The pattern lives as long as the arena. */
const char *pattern_compile(Arena *arena, Pattern *pattern, PatternMode mode);
bool pattern_has_group(const Pattern *pattern, const char *name);

/* `found` may be NULL. If the subject is no UTF-8, it is all of the subject. */
bool pattern_match(const Pattern *pattern, Matcher *matcher, Arena *arena, Slice subject,
                   Slice *found);
/* Returns the path as a path pattern must see it. */
Slice pattern_subject(const Pattern *pattern, Arena *arena, const char *path);
/* Returns true if any of the patterns matches the path. */
bool patterns_match(const Patterns *patterns, Arena *arena, Matcher *matcher, const char *path);
/* True only if the pattern matches `start` whatever may follow it. */
bool pattern_match_any_ending(const Pattern *pattern, Matcher *matcher, Arena *arena, Slice start);
/* A named group of the match that was just made on `subject`, which is valid UTF-8. */
Slice pattern_group(const Pattern *pattern, const Matcher *matcher, Slice subject,
                    const char *name);

/* Returns a matcher that is freed with the arena. */
Matcher *arena_matcher(Arena *arena);
void matcher_restart(Matcher *matcher);
void matcher_free(Matcher *matcher);

#endif
