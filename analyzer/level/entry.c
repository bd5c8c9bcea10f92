/* The syntax of one line of a list section.
 *
 *   entry  := number ("," number)*
 *   script := number "," number ("," item)* ("," "REPEAT(" item ("," item)* ")")?
 *   item   := symbol | "T" tool | (number | symbol) ":" (number | symbol)
 *
 * A blank or `;` is read in place of a comma, and noted. */
#include "level/layer.h"

#include "base/hash.h"

typedef struct {
    Slice text;
    Slice separator; /* This follows the text, up to the next field. */
    char bracket;    /* This is the bracket in the separator, if it has one. */
    bool wrong_separator;
} Field;

static bool ends_field(char c) {
    static const bool stops[256] = {
        [','] = true, [';'] = true, ['('] = true, [')'] = true, [' '] = true, ['\t'] = true};
    return stops[(uint8_t)c];
}

static const char *skip_blanks(const char *at, const char *end) {
    while (at < end && is_blank(*at))
        at++;
    return at;
}

/* Blanks may stand on either side of the colon in a:b. */
static inline const char *field_end(const char *at, const char *end) {
    for (const char *start = at;;) {
        while (at < end && !ends_field(*at))
            at++;
        if (at == end || !is_blank(*at))
            return at;
        const char *next = skip_blanks(at, end);
        if (next == end || at == start || (*next != ':' && at[-1] != ':'))
            return at;
        at = next;
    }
}

/* Takes one field and the separator after it. It is forced inline because list sections spend most
 * of their time here. */
__attribute__((always_inline)) static inline bool next_field(Slice *rest, Field *field) {
    if (rest->size == 0)
        return false;
    const char *end = slice_end(*rest);
    const char *at = field_end(rest->data, end);
    *field = (Field){.text = slice_between(rest->data, at)};
    if (at < end && *at == ',') {
        at++;
    } else if ((at = skip_blanks(at, end)) < end) {
        field->bracket = (char)(*at == '(' || *at == ')' ? *at : '\0');
        field->wrong_separator = !field->bracket && *at != ',';
        at += field->bracket || *at == ',' || *at == ';';
    }
    field->separator = slice_between(slice_end(field->text), skip_blanks(at, end));
    *rest = slice_between(slice_end(field->separator), end);
    return true;
}

/* An entry keeps one fault. Those of syntax come first in EntryFault, and so win over those of
 * meaning. */
static void blame(Entry *entry, EntryFault fault, Slice culprit) {
    if (entry->fault == ENTRY_GOOD || fault < entry->fault) {
        entry->fault = (uint8_t)fault;
        entry->culprit = culprit;
    }
}

static bool is_number_or_symbol(const SectionSpec *symbols, Slice text) {
    int32_t number = 0;
    text = slice_trim(text);
    return slice_to_number(text, &number) || section_spec_value(symbols, text) != VALUE_INVALID;
}

/* The notes do not say what `a:b` drops, so it is checked for its form only. */
static ScriptItem read_item(Slice text, const SectionSpec *symbols, const SectionSpec *tools) {
    Slice right = text;
    Slice left = text;
    if (slice_has(text, ':') && slice_split(&right, ':', &left)) {
        const bool valid =
            is_number_or_symbol(symbols, left) && is_number_or_symbol(symbols, right);
        return (ScriptItem){text, valid ? VALUE_NONE : VALUE_INVALID, ITEM_ANYTHING, false};
    }
    if (text.size > 1 && to_upper(text.data[0]) == 'T')
        return (ScriptItem){text, section_spec_value(tools, slice_after(text, 1)), ITEM_TOOL,
                            false};
    return (ScriptItem){text, section_spec_value(symbols, text), ITEM_SYMBOL, false};
}

/* Reads the items after the cell. REPEAT(...) may stand once, at the end, and must not be empty. */
static void read_script(Entry *entry, Arena *arena, Slice rest, const SectionSpec *symbols,
                        const SectionSpec *tools) {
    Script *script = NEW(arena, Script);
    entry->script = script;
    Slice repeat = NO_TEXT;
    size_t plain_items = 0;
    Field field = {0};
    while (field.bracket != ')' && next_field(&rest, &field)) {
        entry->wrong_separator |= field.wrong_separator;
        if (field.bracket == '(' || slice_is(field.text, "REPEAT")) {
            const bool second = repeat.size > 0;
            repeat = slice_between(field.text.data, slice_end(rest));
            plain_items = script->count;
            if (second || field.bracket != '(' || !slice_is(field.text, "REPEAT"))
                blame(entry, ENTRY_BROKEN_REPEAT, repeat);
        } else if (field.text.size > 0 || field.bracket != ')') {
            ScriptItem item = read_item(field.text, symbols, tools);
            item.repeats = repeat.size > 0;
            if (item.value == VALUE_INVALID)
                blame(entry, item.text.size > 0 ? ENTRY_INVALID_ITEM : ENTRY_NOT_A_NUMBER,
                      item.text);
            PUSH(arena, *script, item);
        }
    }
    const bool closed = field.bracket == ')';
    if (closed != (repeat.size > 0) || rest.size > 0 || (closed && script->count == plain_items))
        blame(entry, ENTRY_BROKEN_REPEAT,
              repeat.size > 0 ? repeat : slice_between(field.text.data, slice_end(rest)));
}

static inline void add_number(Entry *entry, int32_t number, uint32_t wanted) {
    if (entry->detail < wanted) {
        Cell *cell = &entry->cells[entry->detail / 2];
        if (entry->detail % 2 == 0)
            cell->row = number;
        else
            cell->col = number;
    }
    entry->detail++;
}

/* Until the entry has a fault, `detail` counts its fields. They are a row and a column in turn. */
static void read_number(Entry *entry, const Field *field, uint32_t wanted) {
    int32_t number = 0;
    entry->wrong_separator |= field->wrong_separator;
    if (field->bracket)
        blame(entry, ENTRY_NOT_A_NUMBER,
              slice_between(field->text.data, slice_end(field->separator)));
    else if (!slice_to_number(field->text, &number))
        blame(entry, ENTRY_NOT_A_NUMBER, field->text);
    add_number(entry, number, wanted);
}

void entry_read(Entry *entry, Arena *arena, const Token *line, int32_t cells,
                const SectionSpec *symbols, const SectionSpec *tools) {
    assert(cells >= 1 && cells <= MAX_ENTRY_CELLS);
    memset(entry, 0, sizeof *entry);
    entry->line = line;
    const uint32_t wanted = 2 * (uint32_t)cells;
    Slice rest = token_text(line);
    for (Field field; !(symbols && entry->detail == wanted) && next_field(&rest, &field);)
        read_number(entry, &field, wanted);
    if (entry->fault == ENTRY_GOOD && (entry->detail != wanted || (symbols && rest.size == 0)))
        blame(entry, ENTRY_FIELD_COUNT, token_text(line));
    if (entry->fault == ENTRY_GOOD && symbols)
        read_script(entry, arena, rest, symbols, tools);
    /* A separator is the fault only if mending it gives a valid line. */
    entry->wrong_separator &= entry->fault == ENTRY_GOOD;
}

/* The fields' places are not stored, so the line is split again. */
Slice entry_cell_text(const Entry *entry, uint32_t index) {
    Slice rest = token_text(entry->line);
    Field row = {.text = rest};
    Field col = row;
    for (uint32_t i = 0; i <= index && next_field(&rest, &row); i++)
        next_field(&rest, &col);
    return slice_between(row.text.data, slice_end(col.text));
}

/* Mending a separator never makes the line longer. */
Slice entry_repaired(Arena *arena, const Entry *entry) {
    char *text = arena_alloc(arena, entry->line->size);
    size_t size = 0;
    Slice rest = token_text(entry->line);
    for (Field field; next_field(&rest, &field);) {
        const size_t kept = field.text.size + (field.wrong_separator ? 0 : field.separator.size);
        memcpy(text + size, field.text.data, kept);
        size += kept;
        if (field.wrong_separator)
            text[size++] = ',';
    }
    return (Slice){text, size};
}

uint64_t script_item_hash(const ScriptItem *item) {
    const uint64_t what =
        item->type == ITEM_ANYTHING ? hash_words(item->text) : (uint16_t)item->value;
    return hash_mix(item->type * 2U + item->repeats, what);
}

uint64_t script_hash(const Script *script) {
    uint64_t hash = 0;
    for (size_t i = 0; script && i < script->count; i++)
        hash = hash_mix(hash, script_item_hash(&script->items[i]));
    return hash;
}

/* The cells' hashes are summed. Leaving out their positions then makes the order irrelevant. */
uint64_t entry_place_hash(const Cell *cells, int32_t count, bool either_order) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < count; i++)
        hash += hash_mix(either_order ? 0 : (uint32_t)i,
                         (uint64_t)(uint32_t)cells[i].row << 32 | (uint32_t)cells[i].col);
    return hash_mix(hash, 0);
}

uint64_t entry_hash(const Layer *layer, const Entry *entry) {
    return entry_place_hash(entry->cells, layer->spec->cells, layer->spec->unordered) +
           script_hash(entry->script);
}
