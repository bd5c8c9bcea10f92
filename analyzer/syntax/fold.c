/* Reads what a Chinese input method types as the ASCII that was meant. */
#include "syntax/steps.h"

#include "base/text.h"

/* 0 for a character that stays as it is. */
static char folded(int32_t character) {
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    /* Unicode has a full-width twin of each printable ASCII character, in the same order. */
    if (character >= FIRST_WIDE && character <= LAST_WIDE)
        return (char)(character - FIRST_WIDE + '!');
    switch (character) {
    case 0x00A0: /* This is the no-break space. */
    case 0x3000:
        return ' ';
    case 0x3001:
        return ',';
    case 0x3010:
        return '[';
    case 0x3011:
        return ']';
    default:
        return 0;
    }
}

/* Stretches of plain ASCII are passed over whole, since Chinese is mostly in a few comments. */
static bool needs_folding(Slice rest) {
    enum { STRIDE = 64 };
    while (rest.size > 0) {
        const Slice stretch = slice_first(rest, STRIDE);
        if (text_is_ascii(stretch))
            rest = slice_after(rest, stretch.size);
        while (rest.data < slice_end(stretch))
            if (folded(text_next(&rest)))
                return true;
    }
    return false;
}

/* Makes the folded copy, and notes for each of its bytes where that came from. A folded character
 * is shorter than its original, so the copy needs no more room than the file. */
void fold_full_width(Tree *tree, Arena *arena) {
    if (text_is_ascii(tree->bytes))
        return;
    tree->has_foreign_bytes = !text_is_utf8(tree->bytes);
    if (!needs_folding(tree->bytes))
        return;
    char *text = arena_alloc(arena, tree->bytes.size);
    uint32_t *origins = arena_alloc(arena, (tree->bytes.size + 1) * sizeof *origins);
    size_t size = 0;
    for (size_t at = 0; at < tree->bytes.size; size++) {
        origins[size] = (uint32_t)at;
        text[size] = tree->bytes.data[at];
        Slice rest = slice_after(tree->bytes, at++);
        const char ascii = (uint8_t)text[size] >= 0xC0 ? folded(text_next(&rest)) : '\0';
        if (ascii) {
            text[size] = ascii;
            at = tree->bytes.size - rest.size;
        }
    }
    origins[size] = (uint32_t)tree->bytes.size;
    tree->text = (Slice){text, size};
    tree->origins = origins;
}
