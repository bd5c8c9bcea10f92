/* A baseline's row accepts a finding as it was: that grave, and about those cells or lines. A fault
 * that has grown since is new. In the file this is the severity's initial, and then eight
 * hexadecimal digits for each part. */
#include "baseline/acceptance.h"

#include "base/hash.h"

#include <stdlib.h>

/* A larger extent is kept as one hash, so that it fits a spreadsheet's cell. */
enum { MOST_PARTS = 1024, PART_DIGITS = 8 };

static int ascending(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

Acceptance acceptance_of(Arena *arena, const Finding *finding) {
    size_t count = finding->extent.count;
    if (count == 0)
        return (Acceptance){.severity = finding->severity};
    uint32_t *parts = NEW_ARRAY(arena, uint32_t, count);
    memcpy(parts, finding->extent.items, count * sizeof *parts);
    qsort(parts, count, sizeof *parts, ascending);
    if (count > MOST_PARTS) {
        for (size_t i = 1; i < count; i++)
            parts[0] = (uint32_t)hash_mix(parts[0], parts[i]);
        count = 1;
    }
    return (Acceptance){finding->severity, count, parts};
}

/* Both lists are sorted, so one pass shows whether every present part was accepted. A row from
 * before this column existed has no severity, and covers anything. */
bool acceptance_covers(const Acceptance *accepted, const Acceptance *now) {
    if (accepted->severity == SEVERITY_OFF)
        return true;
    size_t found = 0;
    for (size_t i = 0; i < accepted->count && found < now->count; i++)
        if (accepted->parts[i] == now->parts[found])
            found++;
    return now->severity <= accepted->severity && found == now->count;
}

void acceptance_write(Buffer *out, const Acceptance *acceptance) {
    if (acceptance->severity == SEVERITY_OFF)
        return;
    buffer_char(out, severity_name(acceptance->severity)[0]);
    for (size_t i = 0; i < acceptance->count; i++)
        buffer_hex(out, acceptance->parts[i], PART_DIGITS);
}

bool acceptance_read(Acceptance *acceptance, Arena *arena, Slice text) {
    *acceptance = (Acceptance){.severity = SEVERITY_OFF};
    if (text.size == 0)
        return true;
    for (Severity severity = SEVERITY_NOTE; severity <= SEVERITY_ERROR; severity++)
        if (severity_name(severity)[0] == to_lower(text.data[0]))
            acceptance->severity = severity;
    text = slice_after(text, 1);
    if (acceptance->severity == SEVERITY_OFF || text.size % PART_DIGITS != 0)
        return false;
    acceptance->count = text.size / PART_DIGITS;
    uint32_t *parts = NEW_ARRAY(arena, uint32_t, acceptance->count);
    acceptance->parts = parts;
    for (size_t i = 0; i < acceptance->count; i++) {
        uint64_t part = 0;
        if (!slice_to_hex((Slice){text.data + i * PART_DIGITS, PART_DIGITS}, &part))
            return false;
        parts[i] = (uint32_t)part;
    }
    return true;
}
