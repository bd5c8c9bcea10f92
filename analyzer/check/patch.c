/* A repair as a unified diff. Fixes only change or remove lines, so no search for the difference
 * is needed: the repair knows what became of each line. */
#include "check/fix.h"

enum { CONTEXT_LINES = 3 };

typedef struct {
    Buffer *out;
    const Repair *repair;
    const uint32_t *old_starts;
    bool *changed;
    size_t lines;
    bool for_terminal;
} Patch;

/* These two return the lines from `from` up to `to`, by their numbers in the original. */
static Slice old_text(const Patch *patch, size_t from, size_t to) {
    return span_text(patch->repair->before, (Span){patch->old_starts[from], patch->old_starts[to]});
}

static Slice new_text(const Patch *patch, size_t from, size_t to) {
    return span_text(patch->repair->after, (Span){patch->repair->line_starts.items[from],
                                                  patch->repair->line_starts.items[to]});
}

static size_t count_lines(Slice text) {
    size_t count = 0;
    for (Slice line; slice_split(&text, '\n', &line);)
        count++;
    return count;
}

static void put_lines(const Patch *patch, char sign, Slice text) {
    for (Slice line; slice_split(&text, '\n', &line);) {
        buffer_char(patch->out, sign);
        if (patch->for_terminal)
            buffer_visible_except(patch->out, line, "\t");
        else
            buffer_add(patch->out, line);
        buffer_text(patch->out,
                    slice_end(line) == text.data ? "\n\\ No newline at end of file\n" : "\n");
    }
}

/* Git quotes a name that has anything unusual in it, and spells such bytes in octal. */
static void put_name(Buffer *out, const char *before, char side, const char *path) {
    const bool plain = text_is_printable_ascii(slice_of(path)) && !strpbrk(path, "\"\\ ");
    buffer_format(out, plain ? "%s%c/" : "%s\"%c/", before, side);
    for (; *path; path++) {
        if (*path >= ' ' && *path <= '~' && *path != '"' && *path != '\\')
            buffer_char(out, *path);
        else
            buffer_format(out, "\\%03o", (uint8_t)*path);
    }
    buffer_text(out, plain ? "" : "\"");
}

/* Each run of changed lines is written as all its old lines, and then all its new ones. */
static void put_hunk(const Patch *patch, size_t from, size_t to, size_t new_from) {
    buffer_format(patch->out, "@@ -%zu,%zu +%zu,%zu @@\n", from + 1, to - from, new_from + 1,
                  count_lines(new_text(patch, from, to)));
    for (size_t start = from, end = from; start < to; start = end) {
        while (end < to && patch->changed[end] == patch->changed[start])
            end++;
        put_lines(patch, patch->changed[start] ? '-' : ' ', old_text(patch, start, end));
        if (patch->changed[start])
            put_lines(patch, '+', new_text(patch, start, end));
    }
}

static void find_changes(Patch *patch, Arena *arena) {
    uint32_t *starts = NEW_ARRAY(arena, uint32_t, patch->lines + 1);
    patch->old_starts = starts;
    patch->changed = NEW_ARRAY(arena, bool, patch->lines);
    Slice rest = patch->repair->before;
    Slice line;
    for (size_t i = 0; slice_split(&rest, '\n', &line); i++) {
        starts[i + 1] = (uint32_t)(rest.data - patch->repair->before.data);
        /* Among lone CRs, a removed line may take the LF that ended Git's line before this one. */
        const Slice so_far = new_text(patch, 0, i);
        patch->changed[i] = !slice_equal(old_text(patch, i, i + 1), new_text(patch, i, i + 1)) ||
                            (so_far.size > 0 && slice_end(so_far)[-1] != '\n');
    }
}

void write_patch(Buffer *out, Arena *arena, const char *path, const Repair *repair,
                 bool for_terminal) {
    if (repair->line_starts.count == 0)
        return;
    Patch patch = {.out = out,
                   .repair = repair,
                   .lines = repair->line_starts.count - 1,
                   .for_terminal = for_terminal};
    find_changes(&patch, arena);
    put_name(out, "diff --git ", 'a', path);
    put_name(out, " ", 'b', path);
    put_name(out, "\n--- ", 'a', path);
    put_name(out, "\n+++ ", 'b', path);
    buffer_char(out, '\n');
    size_t done = 0;
    size_t new_line = 0;
    for (size_t first = 0; first < patch.lines; first = MAX(first + 1, done)) {
        if (!patch.changed[first])
            continue;
        /* Changes whose lines of context would touch share one hunk. */
        size_t last = first;
        for (size_t i = first; i < patch.lines && i <= last + (size_t)(2 * CONTEXT_LINES); i++)
            if (patch.changed[i])
                last = i;
        const size_t from = first - MIN(first - done, CONTEXT_LINES);
        new_line += from - done;
        done = MIN(last + 1 + CONTEXT_LINES, patch.lines);
        put_hunk(&patch, from, done, new_line);
        new_line += count_lines(new_text(&patch, from, done));
    }
}
