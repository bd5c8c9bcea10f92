/* Full-width characters in tags and data. The parser has read them as ASCII already. */
#include "rules/rule.h"

typedef struct {
    Check *check;
    const Section *section;
    const char *done; /* The text before this has been looked at. */
    bool reported;
    /* In [config] and [target], this says for each byte of the body whether the game reads it. */
    const bool *is_data;
    Slice body;
} Scan;

static bool is_free_text(const Scan *scan, const char *at) {
    return scan->is_data && at >= scan->body.data && at < slice_end(scan->body) &&
           !scan->is_data[at - scan->body.data];
}

/* A section gets one finding, with an edit for each character. The folded text is the
 * replacement. */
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
        /* One byte of the folded text that stands for several of the file was full-width. */
        const Span span = text_span(scan->check, (Slice){at, 1});
        if (span.end - span.start > 1 && !is_free_text(scan, at)) {
            report_character(scan, (Slice){at, 1});
            found = true;
        }
    }
    if (found)
        covers_text(scan->check, token_text(token));
    scan->done = end;
}

static void mark(bool *is_data, Slice body, Slice text, bool value) {
    memset(is_data + (text.data - body.data), value, text.size);
}

/* A name in Chinese is the studio's own word, and its punctuation is a part of it. */
static void mark_pair(bool *is_data, Slice body, Slice text, Slice name) {
    mark(is_data, body, text, true);
    if (!text_is_ascii(name))
        mark(is_data, body, name, false);
}

/* Separators count as data where they lead from data or a line's start, to data or a line's end. */
static void mark_separators(bool *is_data, Slice body) {
    for (size_t start = 0, end = 0; start < body.size; start = end + 1) {
        for (end = start; end < body.size && strchr(" \t,;", body.data[end]);)
            end++;
        const bool after_data = start > 0 && is_data[start - 1];
        const bool before_data = end < body.size && is_data[end];
        const bool starts_line = start == 0 || is_line_end(body.data[start - 1]);
        const bool ends_line = end == body.size || is_line_end(body.data[end]);
        if ((after_data || starts_line) && (before_data || ends_line) &&
            (after_data || before_data || (starts_line && ends_line)))
            memset(is_data + start, true, end - start);
    }
}

/* Comments, and values that we do not read, such as a level's name, may hold any character. */
static const bool *find_data_among_pairs(const Level *level, const Section *section, Slice body) {
    bool *is_data = NEW_ARRAY(level->arena, bool, body.size);
    if (section == level->config.section) {
        for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
            if (level->config.values[key].pair.line)
                mark_pair(is_data, body, level->config.values[key].pair.text,
                          level->config.values[key].pair.name);
        FOR_EACH (const RepeatedPair, repeat, level->config.repeats)
            mark_pair(is_data, body, repeat->text, repeat->name);
    } else if (section == level->top[SECTION_TARGET]) {
        FOR_EACH (const Goal, goal, level->goals)
            if (goal->pair.has_number || text_is_ascii(goal->pair.text))
                mark_pair(is_data, body, goal->pair.text, goal->pair.name);
        FOR_EACH (const RepeatedPair, repeat, level->repeated_goals)
            mark_pair(is_data, body, repeat->text, repeat->name);
    }
    mark_separators(is_data, body);
    return is_data;
}

/* The body reaches from the opening tag to the closing one, or else to the end of its last line. */
static Slice text_of_body(const Tree *tree, const Section *section) {
    const Token *last = &section->body[section->body_count - 1];
    const char *end = section->close ? section->close->data : slice_end(token_text(last));
    while (!section->close && end < slice_end(tree->text) && !is_line_end(*end))
        end++;
    return slice_between(section->open ? slice_end(token_text(section->open)) : section->body->data,
                         end);
}

/* A line gets one syntax finding, and mending the characters of a broken one mends nothing. */
static bool has_other_fault(const Layer *layer, size_t index) {
    if (!layer)
        return false;
    if (layer->spec->shape == SHAPE_GRID)
        return index < MAX_SIDE &&
               layer->rows[grid_row_of_line(layer, (int32_t)index)].wrong_separator;
    const Entry *entry = &layer->entries.items[index];
    return entry->wrong_separator || !entry_has_cells(entry);
}

/* A comment may end in a full-width space, which the next line's scan must not find. */
static void skip_rest_of_line(Scan *scan, const Token *comment) {
    const char *end = slice_end(scan->check->level->tree.text);
    scan->done = slice_end(token_text(comment));
    while (scan->done < end && !is_line_end(*scan->done))
        scan->done++;
}

static void scan_body(Scan *scan) {
    const Level *level = scan->check->level;
    const Section *section = scan->section;
    const int32_t screen = level_screen_of(level, section);
    const Layer *layer =
        screen == NO_SCREEN ? NULL : level->screens.items[screen].layers[section->kind];
    if (layer && layer->section != section)
        layer = NULL;
    if (level->dialect->sections[section->kind]->shape == SHAPE_PAIRS && section->body_count > 0) {
        scan->body = text_of_body(&level->tree, section);
        scan->is_data = find_data_among_pairs(level, section, scan->body);
    }
    size_t index = 0;
    for (const Token *token = section->body; token < section->body + section->body_count; token++) {
        if (token->type == TOKEN_COMMENT)
            skip_rest_of_line(scan, token);
        else if (!has_other_fault(layer, index++))
            scan_token(scan, token);
    }
}

/* The body of a section that we do not read may hold any character, but its tags may not. */
static void scan_section(Check *check, const Section *section) {
    if (section->kind == UNKNOWN_SECTION || section->closure == NEVER_TAGGED)
        return;
    Scan scan = {.check = check, .section = section, .done = check->level->tree.text.data};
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

static const Rule fullwidth_character = {
    .name = "fullwidth-character",
    .title = N_("Full-width character"),
    .group = GROUP_SYNTAX,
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

const Rule *const fullwidth_rules[] = {&fullwidth_character, NULL};
