/* Full-width characters in tags and data. The parser has read them as ASCII already. */
#include "rules/rule.h"

typedef struct {
    Check *check;
    const Section *section;
    const char *done; /* the text before this has been looked at */
    bool reported;
} Scan;

static void report_character(Scan *scan, Slice character) {
    Check *check = scan->check;
    if (!scan->reported) {
        Where where = at_text(check, scan->section, character);
        where.place.subject = 0;
        if (character.data[0] == ' ')
            report(check, where, N_("[%s] has a full-width or no-break space"),
                   where.place.section);
        else
            report(check, where, N_("[%s] has the full-width character `%s` in place of `%c`"),
                   where.place.section, quote(check, character), character.data[0]);
        advise(check, N_("switch the input method to English (half-width), and type it again"));
        scan->reported = true;
    }
    fix_replace(check, text_span(check, character), character);
}

/* Looks at a token, and at the spaces and commas that were trimmed from it. */
static void scan_token(Scan *scan, const Token *token) {
    const Slice text = scan->check->level->tree.text;
    const char *at = token->data;
    const char *end = token->data + token->size;
    while (at > scan->done &&
           (is_blank(at[-1]) ||
            (token != scan->section->open && is_line_end(at[-1]) && scan->section->body_count > 0)))
        at--;
    while (end < slice_end(text) && (is_blank(*end) || *end == ','))
        end++;
    bool found = false;
    for (at = MAX(at, scan->done); at < end; at++) {
        const Span span = text_span(scan->check, (Slice){at, 1});
        if (span.end - span.start > 1) {
            report_character(scan, (Slice){at, 1});
            found = true;
        }
    }
    if (found)
        covers_text(scan->check, token_text(token));
    scan->done = end;
}

/* Free text under a key of the studio's own, such as a level's name, may hold any character. */
static bool config_line_is_data(const Config *config, const Token *line, size_t *repeat) {
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++) {
        const Pair *pair = &config->values[key].pair;
        if (pair->line && line->data + line->size > pair->text.data &&
            line->data < slice_end(pair->text))
            return true;
    }
    while (*repeat < config->repeats.count && config->repeats.items[*repeat].line < line)
        ++*repeat;
    return *repeat < config->repeats.count && config->repeats.items[*repeat].line == line;
}

/* A line gets one syntax finding, and mending the characters of a broken one mends nothing. */
static bool has_other_fault(const Layer *layer, size_t index) {
    if (!layer)
        return false;
    if (layer->spec->shape == SHAPE_GRID)
        return index < MAX_SIDE &&
               layer->rows[(size_t)MIN(layer->row_count, MAX_SIDE) - 1 - index].wrong_separator;
    const Entry *entry = &layer->entries.items[index];
    return entry->wrong_separator ||
           (entry->fault != ENTRY_GOOD && entry->fault <= ENTRY_BROKEN_REPEAT);
}

static void scan_body(Scan *scan) {
    const Level *level = scan->check->level;
    const Section *section = scan->section;
    const int32_t screen = level_screen_of(level, section);
    const Layer *layer =
        screen == NO_SCREEN ? NULL : level->screens.items[screen].layers[section->kind];
    size_t index = 0;
    size_t repeat = 0;
    FOR_EACH_LINE (line, section) {
        const bool skipped =
            section->kind == SECTION_CONFIG
                ? !config_line_is_data(&level->config, line, &repeat)
                : has_other_fault(layer && layer->section == section ? layer : NULL, index++);
        if (!skipped)
            scan_token(scan, line);
    }
}

static void scan_section(Check *check, const Section *section) {
    if (section->kind == UNKNOWN_SECTION || section->closure == NEVER_TAGGED)
        return;
    Scan scan = {check, section, check->level->tree.text.data, false};
    if (section->open && section->open->kind != UNKNOWN_SECTION)
        scan_token(&scan, section->open);
    if (section->kind != SECTION_SCREEN && section_is_readable(section) &&
        !section_is_opaque(check->level, section))
        scan_body(&scan);
    if (section->close && section->close->kind != UNKNOWN_SECTION)
        scan_token(&scan, section->close);
}

static void check_full_width(Check *check) {
    if (!check->level->tree.origins)
        return;
    FOR_EACH (const Section, section, check->level->tree.sections)
        scan_section(check, section);
    FOR_EACH (const Section, screen, check->level->tree.screens)
        scan_section(check, screen);
}

const Rule fullwidth_character = {
    .name = "fullwidth-character",
    .group = "syntax",
    .severity = SEVERITY_ERROR,
    .fixable = true,
    .on_level = check_full_width,
    .needs = HAS_ODD_TEXT,
    .reads = ALL_SECTIONS,
    .presumes = FACT_TAGS,
    .summary = N_("A tag or data has a full-width comma, bracket, digit, letter or space."),
    .why = N_("A Chinese input method types these. They look right, but the game reads only the "
              "half-width ones."),
    .bad = {.board = "[bar]\n0，0，0，1\n[bar]"},
    .good = {.board = "// 挡板，一块\n[bar]\n0,0,0,1\n[bar]"},
};
