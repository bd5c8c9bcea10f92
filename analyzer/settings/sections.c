/* `format.sections`: a studio's own rows in the table of sections. */
#include "settings/parts.h"

enum {
    FIELD_KIND,
    FIELD_VALUES,
    FIELD_EMPTY,
    FIELD_PACKED,
    FIELD_REPLACES,
    FIELD_FIXED,
    FIELD_CELLS,
    FIELD_MOVES,
    FIELD_TITLE,
    FIELDS
};
static_assert(FIELD_VALUES + 5 == FIELD_CELLS,
              "The five fields of a grid stand before that of a list.");

static const char *const field_names[FIELDS] = {"kind",   "values",          "empty",
                                                "packed", "replaces-symbol", "fixed",
                                                "cells",  "moves-pieces",    "title"};

static bool is_value_character(Slice text) {
    return text.size == 1 && text_is_printable_ascii(text) && !strchr(" ,;#/[]", *text.data);
}

/* Several ranges are joined into one, from the lowest to the highest. */
static void read_values(const NodeReader *reader, SectionSpec *spec, const Node *node) {
    const Words words = node_words(reader, node);
    spec->lowest = HIGHEST_VALUE;
    spec->highest = 0;
    spec->letters = "";
    FOR_EACH (const TypedWord, item, words) {
        const Slice text = slice_of(item->text);
        int32_t lowest = 0;
        int32_t highest = 0;
        if (text_to_range(text, &lowest, &highest) && lowest >= VALUE_NONE &&
            highest <= HIGHEST_VALUE) {
            spec->lowest = (Value)MIN(spec->lowest, lowest);
            spec->highest = (Value)MAX(spec->highest, highest);
        } else if (is_value_character(text)) {
            spec->letters =
                arena_format(reader->arena, "%s%c", spec->letters, to_upper(*text.data));
        } else {
            word_fail(
                *item,
                N_("`values` takes a range within -1..%d, such as 0..3, and single characters"),
                HIGHEST_VALUE);
        }
    }
    spec->lowest = MIN(spec->lowest, spec->highest);
}

static void read_grid(const NodeReader *reader, SectionSpec *spec, const Node *const *fields) {
    if (fields[FIELD_VALUES])
        read_values(reader, spec, fields[FIELD_VALUES]);
    if (fields[FIELD_EMPTY]) {
        spec->blanks = node_text(reader, fields[FIELD_EMPTY]);
        if (!is_value_character(slice_of(spec->blanks)))
            node_fail(reader, fields[FIELD_EMPTY],
                      N_("`empty` takes one character, such as 0 or Z"));
    }
    spec->packed = fields[FIELD_PACKED] && node_flag(reader, fields[FIELD_PACKED]);
    spec->replaces_symbol = fields[FIELD_REPLACES] && node_flag(reader, fields[FIELD_REPLACES]);
    spec->fixed_blocker =
        fields[FIELD_FIXED] ? node_flag(reader, fields[FIELD_FIXED]) : spec->replaces_symbol;
}

/* The rules know what a built-in section means, so only its range of numbers may change. */
static void widen_built_in(const NodeReader *reader, SectionSpec *spec, int16_t kind,
                           TypedWord name, const Node *const *fields) {
    SectionSpec wider = *spec;
    bool allowed = section_can_be_widened(spec, kind) && fields[FIELD_VALUES];
    for (size_t i = FIELD_EMPTY; i < FIELDS; i++)
        allowed &= !fields[i];
    if (allowed)
        read_values(reader, &wider, fields[FIELD_VALUES]);
    if (!allowed || *wider.letters)
        word_fail(name,
                  N_("[%s] is built in; only a grid of plain numbers can be given other `values`"),
                  spec->name);
    if (fields[FIELD_KIND] && !slice_is(slice_of(node_text(reader, fields[FIELD_KIND])), "grid"))
        node_fail(reader, fields[FIELD_KIND],
                  N_("[%s] is built in; only a grid of plain numbers can be given other `values`"),
                  spec->name);
    if (spec->packed && (wider.lowest < 0 || wider.highest > 9))
        node_fail(reader, fields[FIELD_VALUES],
                  N_("[%s] has one character a cell, so its values must lie within 0..9"),
                  spec->name);
    spec->lowest = wider.lowest;
    spec->highest = wider.highest;
    section_spec_index(spec);
}

/* A section is drawn as the first two letters of its name, unless they are taken or are not
 * ASCII. */
static const char *choose_glyph(Arena *arena, const Dialect *dialect, const char *name) {
    const char *glyph =
        arena_format(arena, "%c%c", to_lower(name[0]), name[1] ? to_lower(name[1]) : '\'');
    bool usable = is_letter(glyph[0]) && text_is_ascii(slice_of(glyph));
    for (int16_t kind = 0; kind < dialect->vocabulary.count; kind++)
        usable &= strcmp(dialect->sections[kind]->glyph, glyph) != 0;
    const int32_t own = dialect->vocabulary.count - BUILT_IN_SECTIONS;
    if (usable)
        return glyph;
    return arena_format(arena, "%c%c", own < 26 ? '+' : '^', 'a' + own % 26);
}

static SectionSpec *read_own(const NodeReader *reader, const Dialect *dialect, TypedWord name,
                             const Node *const *fields) {
    static const char *const kinds[] = {"opaque", "grid", "list"};
    static const Shape shapes[] = {SHAPE_OPAQUE, SHAPE_GRID, SHAPE_LIST};
    if (!fields[FIELD_KIND])
        word_fail(name, N_("the section `%s` needs a `kind`: grid, list or opaque"), name.text);
    const char *title = name.text;
    if (fields[FIELD_TITLE])
        title = text_visible(reader->arena, node_text(reader, fields[FIELD_TITLE]));
    SectionSpec *spec = NEW(reader->arena, SectionSpec);
    *spec = (SectionSpec){
        .name = name.text,
        .title = title,
        .glyph = choose_glyph(reader->arena, dialect, name.text),
        .shape = shapes[node_choice(reader, fields[FIELD_KIND], kinds, COUNT_OF(kinds))],
        .highest = HIGHEST_VALUE,
        .letters = "",
        .blanks = "0",
        .cells = 1};
    for (size_t i = FIELD_VALUES; i <= FIELD_CELLS; i++)
        if (fields[i] && spec->shape != (i == FIELD_CELLS ? SHAPE_LIST : SHAPE_GRID))
            node_fail(reader, fields[i], N_("`%s` does not apply to this kind of section"),
                      field_names[i]);
    read_grid(reader, spec, fields);
    if (fields[FIELD_CELLS])
        spec->cells = choose_number(node_word(reader, fields[FIELD_CELLS]), 1, MAX_ENTRY_CELLS);
    spec->moves_pieces = fields[FIELD_MOVES] && node_flag(reader, fields[FIELD_MOVES]);
    section_spec_index(spec);
    return spec;
}

/* A section that is declared again, as in settings that extend others, replaces the earlier one. */
void read_section_entry(const NodeReader *reader, Dialect *dialect, const FormatEntry *entry) {
    const TypedWord name = entry->name;
    require_plain_name(name);
    if (!entry->value.node)
        fail_without_pairs(name);
    const Node *fields[FIELDS];
    node_fields(reader, entry->value.node, field_names, FIELDS, fields);
    int16_t kind = vocabulary_find(&dialect->vocabulary, slice_of(name.text));
    if (kind != UNKNOWN_SECTION && kind < BUILT_IN_SECTIONS) {
        widen_built_in(reader, dialect->sections[kind], kind, name, fields);
        return;
    }
    if (kind == UNKNOWN_SECTION)
        kind = dialect->vocabulary.count;
    if (kind == MAX_SECTION_KINDS)
        word_fail(name, N_("there can be at most %d sections of your own"),
                  MAX_SECTION_KINDS - BUILT_IN_SECTIONS);
    dialect->sections[kind] = read_own(reader, dialect, name, fields);
    dialect_index_section(dialect, kind);
}
