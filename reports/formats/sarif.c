/* SARIF 2.1.0, with what GitHub's code scanning needs beyond the schema. */
#include "base/version.h"
#include "reports/formats/json.h"

enum { MOST_RESULTS = 25000 };
#define RESULT_START ",{\"level\":"

static void put_uri(Buffer *out, const char *path) {
    for (; *path; path++) {
        if (is_letter(*path) || is_digit(*path) || strchr("/.-_~", *path))
            buffer_char(out, *path);
        else
            buffer_format(out, "%%%02X", (uint8_t)*path);
    }
}

/* In a message, braces mark placeholders and brackets may mark links. */
static void put_message(Buffer *out, Arena *arena, const char *text, const char *more) {
    char *escaped = arena_alloc(arena, 2 * (strlen(text) + strlen(more)) + 1);
    size_t size = 0;
    for (const char *part = text; part; part = part == text && *more ? more : NULL) {
        if (size > 0)
            escaped[size++] = '\n';
        for (const char *at = part; *at; at++) {
            if (*at == '{' || *at == '}')
                escaped[size++] = *at;
            if (*at == '(' && at > part && at[-1] == ']')
                escaped[size++] = ' ';
            escaped[size++] = *at;
        }
    }
    json_put_slice(out, "{\"text\":", (Slice){escaped, size});
    buffer_char(out, '}');
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    FOR_EACH (const Finding, finding, file->findings) {
        json_put_text(out, RESULT_START, severity_name(finding->severity));
        json_put_text(out, ",\"ruleId\":", finding->rule);
        buffer_text(out, ",\"message\":");
        put_message(out, file->arena, finding->message, "");
        buffer_text(out, ",\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
        put_uri(out, file->stable_path);
        json_put_number(out, "\"},\"region\":{\"startLine\":", finding->labels[0].start.line);
        json_put_number(out, ",\"startColumn\":", finding->labels[0].start.column);
        json_put_number(out, ",\"endLine\":", finding->end.line);
        json_put_number(out, ",\"endColumn\":", finding->end.column);
        json_put_text(out, "}}}],\"properties\":{\"help\":", finding->help);
        json_put_fingerprint(out, "},\"partialFingerprints\":{\"levellint/v1\":", file, finding);
        buffer_text(out, "}}\n");
    }
}

static void put_rules(const Output *output, Buffer *out) {
    FOR_EACH (const Rule *const, entry, *output->rules) {
        const Rule *rule = *entry;
        const char *summary = translate(output->lang, rule->summary);
        const char *why = translate(output->lang, rule->why);
        json_put_text(out,
                      entry == output->rules->items ? "\n{\"id\":" : ",\n{\"id\":", rule->name);
        buffer_text(out, ",\"shortDescription\":");
        put_message(out, output->arena, summary, "");
        buffer_text(out, ",\"fullDescription\":");
        put_message(out, output->arena, summary, why);
        buffer_text(out, ",\"help\":");
        put_message(out, output->arena, why,
                    arena_format(output->arena, "levellint explain %s", rule->name));
        json_put_text(out, ",\"defaultConfiguration\":{\"level\":",
                      rule->severity == SEVERITY_OFF ? "none" : severity_name(rule->severity));
        json_put_text(out, "},\"properties\":{\"tags\":[", group_name(rule->group));
        buffer_text(out, "]}}");
    }
}

/* GitHub rejects a run with more results, so the mildest are left out first. Returns how many. */
static size_t put_results(const Output *output, const Totals *totals, Buffer *out) {
    static const char *const starts[] = {[SEVERITY_NOTE] = RESULT_START "\"note",
                                         [SEVERITY_WARNING] = RESULT_START "\"warning",
                                         [SEVERITY_ERROR] = RESULT_START "\"error"};
    size_t room[SEVERITY_NEVER] = {0};
    size_t left = MOST_RESULTS;
    for (Severity severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        room[severity] = MIN(left, totals->by_severity[severity]);
        left -= room[severity];
    }
    size_t written = 0;
    size_t dropped = 0;
    Slice rest = buffer_slice(output->held);
    for (Slice line; slice_split(&rest, '\n', &line);) {
        Severity severity = SEVERITY_ERROR;
        while (severity > SEVERITY_NOTE && !slice_starts(line, starts[severity]))
            severity--;
        dropped += room[severity] == 0;
        if (room[severity] == 0)
            continue;
        room[severity]--;
        buffer_add(out, slice_between(line.data + (written++ == 0), rest.data));
    }
    return dropped;
}

static void write_end(Output *output, const Totals *totals, Buffer *out) {
    buffer_text(
        out,
        "{\"$schema\":\"https://json.schemastore.org/"
        "sarif-2.1.0.json\",\"version\":\"2.1.0\",\"runs\":[{\"columnKind\":\"unicodeCodePoints\","
        "\"tool\":{\"driver\":{\"name\":\"levellint\",\"version\":\"" LEVELLINT_VERSION
        "\",\"rules\":[");
    put_rules(output, out);
    buffer_text(out, "]}},\n\"results\":[\n");
    const size_t dropped = put_results(output, totals, out);
    buffer_format(out, "],\"invocations\":[{\"executionSuccessful\":%s",
                  totals->problems == 0 ? "true" : "false");
    if (dropped > 0) {
        json_put_text(
            out, ",\"toolExecutionNotifications\":[{\"level\":\"warning\",\"message\":{\"text\":",
            arena_format(
                output->arena,
                TR(output->lang, "%zu findings are left out, since GitHub takes at most %d."),
                dropped, MOST_RESULTS));
        buffer_text(out, "}}]");
    }
    buffer_text(out, "}]}]}\n");
}

const Writer sarif_writer = {.name = "sarif", .file = write_file, .end = write_end, .holds = true};
