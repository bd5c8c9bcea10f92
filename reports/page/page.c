/* index.html: the page's own files, with the audit as JSON in the middle. */
#include "reports/page/page.h"

#include "base/records.h"
#include "reports/diff/changes.h"
#include "reports/page/level.h"
#include "reports/play/play.h"

#include <inttypes.h>

extern const char embedded_page_html[], embedded_page_css[], embedded_page_js[];

/* Up to here the page holds whole files; beyond, only the lines that findings point to. */
enum { MOST_LEVELS_WITH_SOURCE = 2000, MOST_FIXED_LISTED = 5000 };

/* The data stands in a script element, which only a `<` could end. */
static void escape_tags(Buffer *out, size_t from) {
    size_t count = 0;
    for (const char *at = out->data + from;
         (at = memchr(at, '<', (size_t)(out->data + out->size - at))); at++)
        count++;
    if (count == 0 || !buffer_reserve(out, 5 * count))
        return;
    /* The text grows, so it is rewritten in place from its end. */
    char *to = out->data + out->size + 5 * count;
    for (const char *at = out->data + out->size; at-- > out->data + from;) {
        const Slice spelt = *at == '<' ? slice_of("\\u003c") : (Slice){at, 1};
        to -= spelt.size;
        memmove(to, spelt.data, spelt.size);
    }
    out->size += 5 * count;
}

/* Writes the template up to its next {{mark}}, and returns what follows that. */
static const char *put_until_mark(Buffer *out, const char *template) {
    const char *mark = strstr(template, "{{");
    buffer_add(out, mark ? slice_between(template, mark) : slice_of(template));
    return mark ? strstr(mark, "}}") + 2 : "";
}

static void begin_page(Output *output, Buffer *out) {
    const char *rest = put_until_mark(out, embedded_page_html);
    buffer_text(out, output->lang == LANG_ZH ? "zh-CN" : "en");
    rest = put_until_mark(out, rest);
    buffer_text(out, embedded_page_css);
    put_until_mark(out, rest);
    output->json = (Json){.out = out};
    json_open_object(&output->json, NULL);
    json_open_array(&output->json, "levels");
}

/* Then the page words the goals by itself, which keeps that of a large corpus a fifth smaller. */
static bool figures_tell_goals(const Level *level) {
    uint64_t kinds = 0;
    FOR_EACH (const Goal, goal, level->goals) {
        if (goal->kind == NO_GOAL || goal->kind >= GOAL_BUILT_INS || goal->pair.number <= 0 ||
            goal->verdict == GOAL_BAD_COUNT || (kinds & BIT(goal->kind)))
            return false;
        kinds |= BIT(goal->kind);
    }
    return true;
}

/* The basic figures, and then a column and a count for each goal and mechanic that the level has.
 */
static void put_figures(Json *json, const Audit *audit, const Level *level) {
    int32_t values[MOST_COLUMNS];
    audit_figures(audit, level, values);
    json_open_array(json, NULL);
    for (size_t i = 0; i < BASIC_FIGURES; i++)
        json_number(json, NULL, values[i]);
    for (size_t i = BASIC_FIGURES; i < audit->columns.count; i++) {
        if (values[i] <= 0)
            continue;
        json_number(json, NULL, (int64_t)i);
        json_number(json, NULL, values[i]);
    }
    json_close(json);
}

/* level := [path, figures, goals, screens, findings, source, unchecked goals?, games?] */
static void write_level(const Output *output, const FileReport *file, Buffer *out) {
    const Audit *audit = output->state;
    const size_t start = out->size;
    Json json = json_for_elements(out);
    json_break_line(&json);
    json_open_array(&json, NULL);
    const bool is_plain = text_is_printable_ascii(slice_of(file->path));
    json_text(&json, NULL, is_plain ? file->path : text_visible(file->arena, file->path));
    put_figures(&json, audit, file->level);
    /* The goals are left out where the figures tell them, which keeps a large page small. */
    const char *goals = "";
    if (!figures_tell_goals(file->level))
        goals = goals_in_words(file->arena, file->level, output->lang);
    json_text(&json, NULL, goals);
    page_put_screens(&json, file->level);
    json_open_array(&json, NULL);
    FOR_EACH (const Finding, finding, file->findings)
        page_put_finding(&json, file, finding,
                         (uint32_t)rules_find(output->rules, slice_of(finding->rule)));
    json_close(&json);
    page_put_source(&json, file, audit->plan->inputs.count <= MOST_LEVELS_WITH_SOURCE);
    if (level_unchecked_goals(file->level) > 0 || file->trial)
        json_number(&json, NULL, (int64_t)level_unchecked_goals(file->level));
    if (file->trial) {
        json_open_object(&json, NULL);
        play_put_members(&json, file);
        json_close(&json);
    }
    json_close(&json);
    if (!out->failed)
        escape_tags(out, start);
}

/* A search finds a title in either language, whichever the page is in. */
static void put_titles(Json *json, Lang lang, const char *title) {
    json_text(json, "title", translate(lang, title));
    json_text(json, "otherTitle", translate(lang == LANG_ZH ? LANG_EN : LANG_ZH, title));
}

/* Levels refer to columns and rules by their index, so each is described only once, here. */
static void put_descriptions(Json *json, const Output *output) {
    const Audit *audit = output->state;
    json_open_array(json, "columns");
    FOR_EACH (const Figure, figure, audit->columns) {
        json_open_object(json, NULL);
        json_text(json, "name", figure->name);
        put_titles(json, output->lang, figure->title);
        json_flag(json, "isMechanic", figure_is_mechanic(figure));
        json_flag(json, "isGoal", figure->type == FIGURE_GOAL);
        json_close(json);
    }
    json_close(json);
    json_open_array(json, "rules");
    FOR_EACH (const Rule *const, rule, *output->rules) {
        json_open_object(json, NULL);
        json_text(json, "name", (*rule)->name);
        put_titles(json, output->lang, (*rule)->title);
        json_text(json, "summary", translate(output->lang, (*rule)->summary));
        json_text(json, "why", translate(output->lang, (*rule)->why));
        json_close(json);
    }
    json_close(json);
    json_open_object(json, "sections");
    FOR_EACH (const ColumnMap, map, audit->column_maps)
        page_put_sections(json, map->dialect, map == audit->column_maps.items, output->lang);
    json_close(json);
    page_put_names(json, output->lang);
}

static void put_stale_rows(Json *json, const char *key, const Audit *audit, bool file_seen) {
    const Plan *plan = audit->plan;
    size_t listed = 0;
    json_open_array(json, key);
    FOR_EACH (const BaselineRow, row, audit->previous->rows) {
        if (!baseline_row_is_stale(row) || row->file_seen != file_seen ||
            listed++ >= MOST_FIXED_LISTED)
            continue;
        json_open_array(json, NULL);
        for (size_t column = COLUMN_PATH; column < COLUMN_REASON; column++)
            json_text(json, NULL, text_visible(plan->arena, row->fields[column]));
        json_close(json);
    }
    json_close(json);
}

static void put_fixed(Json *json, const Audit *audit) {
    const Inputs *inputs = &audit->plan->inputs;
    json_open_object(json, "previous");
    json_number(json, "new", (int64_t)audit->new_count);
    json_number(json, "fixed", (int64_t)audit->fixed_count);
    json_number(json, "gone", (int64_t)audit->gone_count);
    /* The rows' paths are from the audited folder, which the page's paths may have in front. */
    const size_t below =
        strlen(input_path_from(audit->plan->arena, inputs->items, audit->snapshot.folder));
    const Slice path = slice_of(inputs->items[0].path);
    json_slice(json, "folder", slice_first(path, path.size - MIN(below, path.size)));
    put_stale_rows(json, "fixedList", audit, true);
    put_stale_rows(json, "goneList", audit, false);
    json_close(json);
}

static void end_page(Output *output, const Totals *totals, Buffer *out) {
    const Audit *audit = output->state;
    const size_t start = out->size;
    Json *json = &output->json;
    json->out = out;
    json_close(json);
    json_break_line(json);
    json_number(json, "uncheckedGoals", (int64_t)totals->unchecked_goals);
    json_number(json, "problems", (int64_t)totals->problems);
    json_written(json, "help", arena_buffer_bytes(output->arena, audit->page_help));
    put_descriptions(json, output);
    page_put_translations(json, output->arena, output->lang);
    if (audit->previous)
        put_fixed(json, audit);
    json_close(json);
    if (!out->failed)
        escape_tags(out, start);
    const char *rest =
        put_until_mark(out, strstr(embedded_page_html, "{{data}}") + strlen("{{data}}"));
    buffer_text(out, embedded_page_js);
    put_until_mark(out, rest);
}

const Writer page_writer = {
    .name = "page", .begin = begin_page, .file = write_level, .end = end_page, .joined = true};

/* Most findings share their help with thousands of others, so the page holds each text once. */
static void hold_help(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    FOR_EACH (const Finding, finding, file->findings)
        record_add(out, 0, slice_of(finding->help));
}

static void gather_help(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    (void)out;
    const Audit *audit = output->state;
    HashTable seen = {0};
    Slice rest = buffer_slice(output->held);
    Json json = {.out = audit->page_help};
    json_open_object(&json, NULL);
    for (Record help; record_next(&rest, &help);) {
        const uint64_t hash = hash_bytes(help.text);
        if ((*table_slot(output->arena, &seen, hash))++ > 0)
            continue;
        json_key(&json, slice_of(arena_format(output->arena, "%0*" PRIx64, HELP_KEY_DIGITS,
                                              hash & (BIT(4 * HELP_KEY_DIGITS) - 1))));
        json_slice(&json, NULL, help.text);
    }
    json_close(&json);
}

const Writer page_help_writer = {
    .name = "help", .file = hold_help, .end = gather_help, .holds = true};
