/* Applies the findings' edits to a copy of the text, and checks the result again. Nothing here
 * writes a file. */
#include "check/fix.h"

#include "level/encoding.h"

#include <stdlib.h>

/* One fix can uncover another, as when a full-width space hides behind a wrong separator. */
enum { MOST_ROUNDS = 8 };

/* Of two edits at one place the longer comes first, and wins. */
static int by_start(const void *left, const void *right) {
    const Span a = ((const Edit *)left)->span;
    const Span b = ((const Edit *)right)->span;
    if (a.start != b.start)
        return a.start < b.start ? -1 : 1;
    return (a.end < b.end) - (a.end > b.end);
}

/* An edit that overlaps an earlier one waits for the next round. */
static void apply(Arena *arena, Edits *edits, Repair *repair) {
    qsort(edits->items, edits->count, sizeof(Edit), by_start);
    /* An empty edit at the end makes the loop copy the rest of the text. */
    PUSH(arena, *edits,
         (Edit){{(uint32_t)repair->after.size, (uint32_t)repair->after.size}, NO_TEXT});
    Buffer *out = arena_buffer(arena);
    uint32_t done = 0;
    size_t line = 0;
    FOR_EACH (const Edit, edit, *edits) {
        if (edit->span.start < done)
            continue;
        /* The starts of the original lines move with the text, which is how a patch finds them. */
        for (uint32_t *starts = repair->line_starts.items;
             line < repair->line_starts.count && starts[line] <= edit->span.start; line++)
            starts[line] = (uint32_t)out->size + MAX(starts[line], done) - done;
        buffer_add(out, span_text(repair->after, (Span){done, edit->span.start}));
        buffer_add(out, edit->replacement);
        done = edit->span.end;
    }
    repair->after = arena_buffer_bytes(arena, out);
}

static Edits all_edits(Checked *checked) {
    Edits edits = {0};
    const Checked *uncapped = check_without_cap(checked);
    FOR_EACH (const Finding, finding, uncapped->findings)
        FOR_EACH (const Edit, edit, finding->edits)
            PUSH(checked->level.arena, edits, *edit);
    return edits;
}

Checked *fix_level(Checked *checked, Repair *repair) {
    Arena *arena = checked->level.arena;
    Request request = checked->request;
    const Dialect *dialect = checked->level.dialect;
    const Slice text = checked->level.tree.bytes;
    *repair = (Repair){.before = text, .after = text, .fixed_bytes = request.bytes};
    Edits edits = all_edits(checked);
    /* A few characters have two codes in GB18030. A file with one of those is left as it is. */
    Slice same;
    if (edits.count == 0 || !encode_level(arena, dialect, text, &same) ||
        !slice_equal(same, request.bytes))
        return checked;

    /* Lines are Git's here: only LF ends one. */
    Slice rest = text;
    Slice line;
    do
        PUSH(arena, repair->line_starts, (uint32_t)(rest.data - text.data));
    while (slice_split(&rest, '\n', &line));

    for (int round = 0; round < MOST_ROUNDS && edits.count > 0; round++) {
        apply(arena, &edits, repair);
        encode_level(arena, dialect, repair->after, &repair->fixed_bytes);
        request.bytes = repair->fixed_bytes;
        checked = check_level(arena, checked->level.matcher, &request);
        edits = all_edits(checked);
    }
    return checked;
}
