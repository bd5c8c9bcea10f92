/* House rules by pattern and by bound. Those in Lua are in house_lua.c. */
#include "rules/house.h"

/* A line of a section, with its number among the section's lines of data. */
typedef struct {
    const Section *section;
    const Token *token;
    size_t index;
} Line;

/* Finds the cell of a list's entry, or the cell of a grid's line in which the matched text starts.
 */
static bool find_cell(const Screen *screen, const Line *line, Slice found, Cell *cell) {
    const Layer *layer = screen->layers[line->section->kind];
    if (layer->section != line->section)
        return false;
    if (layer->spec->shape == SHAPE_LIST) {
        const Entry *entry = &layer->entries.items[line->index];
        *cell = entry->cells[0];
        return entry->fault == ENTRY_GOOD;
    }
    if (layer->row_count != screen->rows)
        return false;
    *cell = (Cell){0, 0};
    while (layer->rows[cell->row].line != line->token)
        cell->row++;
    while (cell->col + 1 < screen->cols &&
           slice_end(grid_cell_text(layer, *cell, screen->cols)) <= found.data)
        cell->col++;
    return true;
}

/* If the studio gave a message, our own account of what is wrong becomes the help. */
void house_report(Check *check, Where where, const char *fact) {
    const HouseRule *house = check->rule->house;
    const char *message = house_fill_in(check, &house->message_parts, house->message);
    report(check, where, "%s", message ? message : fact);
    if (house->help)
        advise(check, "%s", house_fill_in(check, &house->help_parts, house->help));
    else if (message)
        advise(check, "%s", fact);
    else
        advise(check, N_("this is one of your studio's house rules in levellint.yaml"));
}

/* A line gets one finding, which also stands for the forbidden text after its first match. */
static void covers_later_matches(Check *check, const Pattern *pattern, Slice line, Slice found) {
    enum { MOST_MATCHES = 64 };
    for (int i = 0; i < MOST_MATCHES && found.size > 0 && !pattern->anchored; i++) {
        const Slice rest = slice_between(slice_end(found), slice_end(line));
        if (!pattern_match(pattern, check->level->matcher, check->arena, rest, &found))
            return;
        covers_text(check, found);
    }
}

static void report_line(Check *check, const Line *line, Slice found, const Pattern *pattern) {
    const int32_t screen = level_screen_of(check->level, line->section);
    const uint64_t whole_line = hash_words(token_text(line->token));
    Where where = at_text(check, line->section, found);
    if (screen != NO_SCREEN) {
        where.screen = &check->level->screens.items[screen];
        where.has_cell = find_cell(where.screen, line, found, &where.cell);
    }
    where.place.subject =
        where.has_cell ? hash_mix(where.place.subject, cell_index(where.cell)) : whole_line;
    /* Baselines of the first release hold the line alone for a list that has a comment. */
    if (where.has_cell && (check->dialect->lists & BIT(line->section->kind)))
        where.place.former_subject = whole_line;
    const char *format =
        pattern == check->rule->house->forbid
            ? TR(check->lang, "`%s` in [%s] matches the forbidden pattern `%s`")
            : TR(check->lang, "`%s` in [%s] does not match the required pattern `%s`");
    const char *fact = "";
    if (may_be_listed(check))
        fact = arena_format(check->arena, format, quote(check, found), where.place.section,
                            text_quote(check->arena, slice_of(pattern->source)));
    house_report(check, where, fact);
}

static void check_lines(Check *check, const Section *section) {
    const HouseRule *house = check->rule->house;
    Matcher *matcher = check->level->matcher;
    Slice passed = NO_TEXT; /* Rows repeat, and the same text gives the same answer. */
    size_t index = 0;
    FOR_EACH_LINE (token, section) {
        const Line line = {section, token, index++};
        const Slice text = token_text(token);
        Slice found = text;
        if (slice_equal(text, passed))
            continue;
        if (house->forbid && pattern_match(house->forbid, matcher, check->arena, text, &found)) {
            report_line(check, &line, found, house->forbid);
            covers_later_matches(check, house->forbid, text, found);
        } else if (house->require &&
                   !pattern_match(house->require, matcher, check->arena, text, NULL)) {
            report_line(check, &line, text, house->require);
        } else {
            passed = text;
        }
    }
}

/* Points at the text that the figure comes from, or else at the level. */
Where at_figure(const Check *check, const Figure *figure) {
    const Level *level = check->level;
    if (figure->type == FIGURE_CONFIG && level->config.values[figure->index].state == CONFIG_KNOWN)
        return at_text(check, level->config.section,
                       level->config.values[figure->index].pair.value);
    FOR_EACH (const Goal, goal, level->goals)
        if (figure->type == FIGURE_GOAL && goal->kind == figure->index)
            return at_text(check, level->top[SECTION_TARGET], goal->pair.text);
    const int32_t section = figure_section(figure);
    FOR_EACH (const Screen, screen, level->screens)
        if (figure->type >= FIGURE_CELLS && figure->type != FIGURE_GOAL &&
            screen_has(screen, section))
            return at_section(check, screen->layers[section]->section);
    return at_level(check);
}

static const char *figure_in_words(const Check *check, const Figure *figure, int32_t value) {
    const char *title = translate(check->lang, figure->title);
    const SectionSpec *spec = check->dialect->sections[figure_section(figure)];
    const char *format = value == 1 ? N_("this level has %d %s") : N_("this level has %d %ss");
    if (figure->type == FIGURE_GOAL)
        format = N_("this level asks for %d of %s");
    else if (figure->type == FIGURE_SECTION && spec->shape == SHAPE_GRID &&
             spec->large == NOT_LARGE)
        format = value == 1 ? N_("this level has %d cell with %s")
                            : N_("this level has %d cells with %s");
    else if (figure->type == FIGURE_CONFIG && figure->index == KEY_TIME)
        return arena_format(check->arena, TR(check->lang, "this level has a time limit of %d"),
                            value);
    else if (!figure_is_mechanic(figure)) /* These titles are plurals already. */
        return arena_format(check->arena, TR(check->lang, "this level's number of %s is %d"), title,
                            value);
    return arena_format(check->arena, translate(check->lang, format), value, title);
}

static const char *describe_breach(const Check *check, const Bound *bound, int32_t value) {
    const char *fact = figure_in_words(check, &bound->figure, value);
    if (value < bound->lowest)
        return arena_format(check->arena, TR(check->lang, "%s, and needs at least %d"), fact,
                            bound->lowest);
    if (bound->highest == 0)
        return arena_format(check->arena, TR(check->lang, "%s, and none is allowed"), fact);
    return arena_format(check->arena, TR(check->lang, "%s, and the most allowed is %d"), fact,
                        bound->highest);
}

/* One rule may have several demands, and each is checked. A demand that could not be judged leaves
 * the rule undecided, so that its baseline rows stay. */
static void check_house_rule(Check *check) {
    const HouseRule *house = check->rule->house;
    if (house->when && !house_applies(check))
        return;
    if (house->expect || house->script)
        house_run_lua(check);
    if (house->forbid || house->require) {
        check->undecided |= (check->level->unreadable & BIT(house->section)) != 0;
        FOR_EACH (const Section, section, check->level->tree.sections)
            if (section->kind == house->section && section_is_readable(section))
                check_lines(check, section);
    }
    FOR_EACH (const Bound, bound, house->bounds) {
        const int32_t value = figure_value(check->level, &bound->figure);
        check->undecided |= value == UNKNOWN_FIGURE;
        if (value == UNKNOWN_FIGURE || (value >= bound->lowest && value <= bound->highest))
            continue;
        Where where = at_figure(check, &bound->figure);
        where.place.subject = hash_mix(hash_words(slice_of(bound->figure.name)), (uint32_t)value);
        house_report(check, where, describe_breach(check, bound, value));
    }
}

const Rule *house_rule_make(Arena *arena, const char *name, Severity severity,
                            const HouseRule *house) {
    Rule *rule = NEW(arena, Rule);
    *rule = (Rule){.name = name,
                   .title = name,
                   .group = GROUP_HOUSE,
                   .severity = severity,
                   .on_level = check_house_rule,
                   .house = house,
                   .summary = house->message ? house->message : N_("A house rule of your studio."),
                   .why = house->help ? house->help
                                      : N_("Your studio set this rule in levellint.yaml.")};
    return rule;
}

static const char *add_demand(Arena *arena, const char *so_far, const char *demand) {
    return arena_format(arena, "%s%s%s", so_far, *so_far ? " " : "", demand);
}

const char *house_rule_describe(Arena *arena, Lang lang, const Dialect *dialect,
                                const HouseRule *house) {
    const char *text = "";
    const char *section = dialect->sections[house->section]->name;
    if (house->forbid)
        text = arena_format(arena, TR(lang, "No line of [%s] may match `%s`."), section,
                            text_visible(arena, house->forbid->source));
    if (house->require)
        text = add_demand(arena, text,
                          arena_format(arena, TR(lang, "Every line of [%s] must match `%s`."),
                                       section, text_visible(arena, house->require->source)));
    FOR_EACH (const Bound, bound, house->bounds)
        text = add_demand(arena, text,
                          arena_format(arena, TR(lang, "`%s` must be within %s."),
                                       bound->figure.name, bound->text));
    if (house->expect)
        text = add_demand(arena, text,
                          arena_format(arena, TR(lang, "`%s` must hold."),
                                       text_visible(arena, house->expect->text.data)));
    if (house->script)
        text = add_demand(
            arena, text,
            arena_format(arena, TR(lang, "The script %s decides."), house->script->place));
    if (house->when)
        text = add_demand(arena, text,
                          arena_format(arena, TR(lang, "It applies when `%s`."),
                                       text_visible(arena, house->when->text.data)));
    FOR_EACH (const Pattern *const, paths, house->paths)
        text = add_demand(arena, text,
                          arena_format(arena, TR(lang, "It applies to paths that match `%s`."),
                                       text_visible(arena, (*paths)->source)));
    return text;
}
