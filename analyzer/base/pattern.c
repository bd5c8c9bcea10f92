/* A pattern is compiled once and shared by all threads. All that changes during a match is in the
 * thread's own Matcher. */
#include "base/pattern.h"

#include "base/text.h"
#include "os/os.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum {
    MOST_GROUPS = 32,
    MOST_STEPS = 20 * 1000 * 1000,
    MOST_HEAP_KIB = 16 * 1024,
    MOST_STACK = 8 * 1024 * 1024,
    MILLISECONDS_A_FILE = 2000,
    MATCHES_BETWEEN_CLOCKS = 32,
};

static void release(void *pattern) {
    pcre2_code_free(((Pattern *)pattern)->code);
}

const char *pattern_compile(Arena *arena, Pattern *pattern, PatternMode mode) {
    const uint32_t whole = PCRE2_ANCHORED | PCRE2_ENDANCHORED | PCRE2_CASELESS;
    const uint32_t options =
        /* \C could end a match inside a character, so it is forbidden. */
        PCRE2_UTF | PCRE2_NEVER_BACKSLASH_C | (mode == PATTERN_WHOLE_ANY_CASE ? whole : 0);
    arena_defer(arena, release, pattern);
    int error = 0;
    PCRE2_SIZE offset = 0;
    pattern->code = pcre2_compile((PCRE2_SPTR)pattern->source, PCRE2_ZERO_TERMINATED, options,
                                  &error, &offset, NULL);
    if (!pattern->code) {
        PCRE2_UCHAR reason[256];
        pcre2_get_error_message(error, reason, sizeof reason);
        return arena_string(arena, slice_of((const char *)reason));
    }
    uint32_t in_force = 0;
    size_t machine_code_size = 0;
    /* Some systems do not allow machine code to be made. PCRE2 then interprets the pattern. */
    pcre2_jit_compile(pattern->code, PCRE2_JIT_COMPLETE);
    pcre2_pattern_info(pattern->code, PCRE2_INFO_ALLOPTIONS, &in_force);
    pcre2_pattern_info(pattern->code, PCRE2_INFO_JITSIZE, &machine_code_size);
    pattern->anchored = (in_force & PCRE2_ANCHORED) != 0;
    pattern->compiled_to_machine_code = machine_code_size > 0;
    return NULL;
}

static int group_number(const Pattern *pattern, const char *name) {
    return pcre2_substring_number_from_name(pattern->code, (PCRE2_SPTR)name);
}

bool pattern_has_group(const Pattern *pattern, const char *name) {
    const int number = group_number(pattern, name);
    return number > 0 && number < MOST_GROUPS;
}

/* A matcher gets its memory at its first match, so that runs without patterns pay nothing. */
static void prepare(Matcher *matcher, Arena *arena) {
    matcher->data = pcre2_match_data_create(MOST_GROUPS, NULL);
    matcher->context = pcre2_match_context_create(NULL);
    if (!matcher->data || !matcher->context) {
        matcher_free(matcher);
        arena_out_of_memory(arena);
    }
    /* The default stack overflows on lines of 1 KB. */
    matcher->stack = pcre2_jit_stack_create((size_t)32 * 1024, MOST_STACK, NULL);
    pcre2_jit_stack_assign(matcher->context, NULL, matcher->stack);
    pcre2_set_heap_limit(matcher->context, MOST_HEAP_KIB);
}

/* The step limit bounds one match. This bounds a file of many lines that each come close. */
static bool out_of_time(Matcher *matcher) {
    if (++matcher->matches % MATCHES_BETWEEN_CLOCKS != 0)
        return false;
    const int64_t now = os_milliseconds();
    if (matcher->deadline == 0)
        matcher->deadline = now + MILLISECONDS_A_FILE;
    return now > matcher->deadline;
}

/* A match that hits a limit is neither a yes nor a no. It is noted in the matcher, and callers look
 * there before they trust any answer. */
static bool run(const Pattern *pattern, Matcher *matcher, Arena *arena, Slice subject,
                uint32_t options) {
    if (matcher->failed)
        return false;
    if (!matcher->data)
        prepare(matcher, arena);
    int result = PCRE2_ERROR_MATCHLIMIT;
    matcher->subject_too_long = subject.size > LONGEST_SUBJECT;
    if (!matcher->subject_too_long && !out_of_time(matcher)) {
        /* PCRE2 counts afresh at each starting position, so the positions share the steps. */
        const uint32_t starts = pattern->anchored ? 1 : (uint32_t)subject.size + 1;
        pcre2_set_match_limit(matcher->context, MOST_STEPS / starts);
        const PCRE2_SPTR text = (PCRE2_SPTR)subject.data;
        /* The machine code was made for complete matches only. */
        if (pattern->compiled_to_machine_code && options == 0)
            result = pcre2_jit_match(pattern->code, text, subject.size, 0, 0, matcher->data,
                                     matcher->context);
        else
            result = pcre2_match(pattern->code, text, subject.size, 0, options, matcher->data,
                                 matcher->context);
    }
    if (result < 0 && result != PCRE2_ERROR_NOMATCH && result != PCRE2_ERROR_PARTIAL)
        matcher->failed = pattern;
    return result >= 0;
}

/* A group that took no part in the match is empty. */
static Slice group_text(const Matcher *matcher, Slice subject, size_t number) {
    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(matcher->data) + 2 * number;
    if (ends[0] > ends[1] || ends[1] > subject.size)
        return slice_first(subject, 0);
    return (Slice){subject.data + ends[0], ends[1] - ends[0]};
}

/* PCRE2 needs valid UTF-8. If the subject had to be mended, the match's offsets no longer fit
 * it. */
bool pattern_match(const Pattern *pattern, Matcher *matcher, Arena *arena, Slice subject,
                   Slice *found) {
    const Slice clean = text_utf8(arena, subject);
    if (!run(pattern, matcher, arena, clean, 0))
        return false;
    if (found)
        *found = clean.data == subject.data ? group_text(matcher, subject, 0) : subject;
    return true;
}

bool pattern_match_any_ending(const Pattern *pattern, Matcher *matcher, Arena *arena, Slice start) {
    return run(pattern, matcher, arena, text_utf8(arena, start), PCRE2_PARTIAL_HARD);
}

Slice pattern_group(const Pattern *pattern, const Matcher *matcher, Slice subject,
                    const char *name) {
    return group_text(matcher, subject, (size_t)group_number(pattern, name));
}

void matcher_restart(Matcher *matcher) {
    matcher->failed = NULL;
    matcher->matches = 0;
    matcher->deadline = 0;
}

void matcher_free(Matcher *matcher) {
    if (matcher->interpreter)
        matcher->free_interpreter(matcher->interpreter);
    matcher->interpreter = NULL;
    pcre2_match_data_free(matcher->data);
    pcre2_match_context_free(matcher->context);
    pcre2_jit_stack_free(matcher->stack);
    *matcher = (Matcher){0};
}

Slice pattern_subject(const Pattern *pattern, Arena *arena, const char *path) {
    return slice_of(
        pattern->folder_above ? arena_format(arena, "%s/%s", pattern->folder_above, path) : path);
}

bool patterns_match(const Patterns *patterns, Arena *arena, Matcher *matcher, const char *path) {
    FOR_EACH (const Pattern *const, pattern, *patterns)
        if (pattern_match(*pattern, matcher, arena, pattern_subject(*pattern, arena, path), NULL))
            return true;
    return false;
}

static void release_matcher(void *matcher) {
    matcher_free(matcher);
}

Matcher *arena_matcher(Arena *arena) {
    Matcher *matcher = NEW(arena, Matcher);
    arena_defer(arena, release_matcher, matcher);
    return matcher;
}
