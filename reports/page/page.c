/* index.html: the page's own files, with the audit as JSON in the middle. */
#include "audit/audit.h"

#include "reports/diff/changes.h"
#include "reports/formats/json.h"
#include "reports/page/level.h"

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
    char *to = out->data + out->size + 5 * count;
    for (const char *at = out->data + out->size; at-- > out->data + from;) {
        to -= *at == '<' ? 6 : 1;
        memmove(to, *at == '<' ? "\\u003c" : at, *at == '<' ? 6 : 1);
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
    buffer_text(out, "{\"levels\":[");
}

/* The basic figures, and then a column and a count for each mechanic that the level has. */
static void put_figures(Buffer *out, const Audit *audit, const Level *level) {
    int32_t values[MOST_COLUMNS];
    audit_figures(audit, level, values);
    for (size_t i = 0; i < audit->columns.count; i++) {
        if (i >= BASIC_FIGURES && (values[i] <= 0 || !figure_is_mechanic(&audit->columns.items[i])))
            continue;
        if (i >= BASIC_FIGURES)
            json_put_number(out, ",", (int64_t)i);
        json_put_number(out, i == 0 ? ",[" : ",", values[i]);
    }
    buffer_char(out, ']');
}

/* level := [path, figures, goals, screens, findings, source] */
static void write_level(const Output *output, const FileReport *file, Buffer *out) {
    const Audit *audit = output->state;
    const size_t start = out->size;
    json_put_text(out, ",\n[",
                  text_is_printable_ascii(slice_of(file->path))
                      ? file->path
                      : text_visible(file->arena, file->path));
    put_figures(out, audit, file->level);
    json_put_text(out, ",", goals_in_words(file->arena, file->level, output->lang));
    page_put_screens(out, file->level);
    buffer_text(out, ",[");
    FOR_EACH (const Finding, finding, file->findings)
        page_put_finding(out, file, finding,
                         (uint32_t)rules_find(output->rules, slice_of(finding->rule)),
                         finding->is_new);
    buffer_char(out, ']');
    page_put_source(out, file, audit->plan->inputs.count <= MOST_LEVELS_WITH_SOURCE);
    buffer_char(out, ']');
    if (!out->failed)
        escape_tags(out, start);
}

/* The script marks its texts with _("..."), and gets the translations of just those. */
static void put_translations(const Output *output, Buffer *out) {
    buffer_text(out, ",\n\"texts\":{\"\":\"\"");
    for (const char *at = embedded_page_js; output->lang != LANG_EN && (at = strstr(at, "_(\""));
         at++) {
        const char *text = arena_string(output->arena, slice_between(at + 3, strchr(at + 3, '"')));
        json_put_text(out, ",", text);
        json_put_text(out, ":", translate(output->lang, text));
    }
    buffer_char(out, '}');
}

static void put_descriptions(const Output *output, Buffer *out) {
    const Audit *audit = output->state;
    FOR_EACH (const Figure, figure, audit->columns) {
        json_put_text(out, figure == audit->columns.items ? ",\n\"columns\":[[" : "],[",
                      figure->name);
        json_put_text(out, ",", translate(output->lang, figure->title));
    }
    FOR_EACH (const Rule *const, rule, *output->rules) {
        json_put_text(out, rule == output->rules->items ? "]],\n\"rules\":[[" : "],[",
                      (*rule)->name);
        json_put_text(out, ",", translate(output->lang, (*rule)->summary));
        json_put_text(out, ",", translate(output->lang, (*rule)->why));
    }
    buffer_text(out, "]],\n\"sections\":{\"\":0");
    FOR_EACH (const ColumnMap, map, audit->column_maps)
        page_put_sections(out, map->dialect, map == audit->column_maps.items, output->lang);
    buffer_char(out, '}');
    page_put_names(out, output->arena, output->lang);
}

static void put_fixed(Buffer *out, const Audit *audit) {
    buffer_format(out, ",\n\"previous\":{\"new\":%zu,\"fixed\":%zu,\"gone\":%zu,\"list\":[",
                  (size_t)audit->new_count, audit->fixed_count, audit->gone_count);
    for (size_t i = 0, listed = 0; i < audit->previous->rows.count && listed < MOST_FIXED_LISTED;
         i++) {
        const BaselineRow *row = &audit->previous->rows.items[i];
        if (!baseline_row_is_stale(row) || !row->file_seen)
            continue;
        for (size_t column = COLUMN_PATH; column < COLUMN_REASON; column++)
            json_put_text(out,
                          column > COLUMN_PATH ? ","
                          : listed++ > 0       ? ",["
                                               : "[",
                          row->fields[column]);
        buffer_char(out, ']');
    }
    buffer_text(out, "]}");
}

static void end_page(Output *output, const Totals *totals, Buffer *out) {
    const Audit *audit = output->state;
    const size_t start = out->size;
    buffer_format(out, "],\n\"uncheckedGoals\":%zu,\"problems\":%zu,\"help\":{\"\":\"\"",
                  totals->unchecked_goals, totals->problems);
    buffer_add(out, arena_buffer_bytes(output->arena, audit->page_help));
    buffer_char(out, '}');
    put_descriptions(output, out);
    put_translations(output, out);
    if (audit->previous)
        put_fixed(out, audit);
    buffer_char(out, '}');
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
        buffer_add(out, (Slice){finding->help, strlen(finding->help) + 1});
}

static void gather_help(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    (void)out;
    const Audit *audit = output->state;
    HashTable seen = {0};
    Slice rest = buffer_slice(output->held);
    for (Slice help; slice_split(&rest, '\0', &help);) {
        if ((*table_slot(output->arena, &seen, hash_bytes(help)))++ > 0)
            continue;
        page_put_help_key(audit->page_help, help);
        json_put_slice(audit->page_help, ":", help);
    }
}

const Writer page_help_writer = {
    .name = "help", .file = hold_help, .end = gather_help, .holds = true};
