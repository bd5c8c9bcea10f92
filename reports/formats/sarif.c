/* SARIF 2.1.0, with what GitHub's code scanning needs beyond the schema. */
#include "base/path.h"
#include "base/records.h"
#include "base/version.h"
#include "reports/report.h"

enum { MOST_RESULTS = 25000 };

/* In a message, braces mark placeholders and brackets may mark links. */
static void put_message(Json *json, Arena *arena, const char *key, const char *text) {
    char *escaped = arena_alloc(arena, 2 * strlen(text) + 1);
    size_t size = 0;
    for (const char *at = text; *at; at++) {
        if (*at == '{' || *at == '}')
            escaped[size++] = *at;
        if (*at == '(' && at > text && at[-1] == ']')
            escaped[size++] = ' ';
        escaped[size++] = *at;
    }
    json_open_object(json, key);
    json_slice(json, "text", (Slice){escaped, size});
    json_close(json);
}

static void put_location(Json *json, const FileReport *file, const Finding *finding) {
    json_open_object(json, NULL);
    json_open_object(json, "physicalLocation");
    json_open_object(json, "artifactLocation");
    json_text(json, "uri", path_percent_encoded(file->arena, file->stable_path, ""));
    json_close(json);
    json_open_object(json, "region");
    json_number(json, "startLine", finding->labels[0].start.line);
    json_number(json, "startColumn", finding->labels[0].start.column);
    json_number(json, "endLine", finding->end.line);
    json_number(json, "endColumn", finding->end.column);
    json_close(json);
    json_close(json);
    json_close(json);
}

/* Each result is held as a record whose tag is its severity. */
static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    FOR_EACH (const Finding, finding, file->findings) {
        const size_t record = record_begin(out, finding->severity);
        Json json = {.out = out};
        json_open_object(&json, NULL);
        json_text(&json, "level", severity_name(finding->severity));
        json_text(&json, "ruleId", finding->rule);
        put_message(&json, file->arena, "message", finding->message);
        json_open_array(&json, "locations");
        put_location(&json, file, finding);
        json_close(&json);
        json_open_object(&json, "properties");
        json_text(&json, "help", finding->help);
        json_close(&json);
        json_open_object(&json, "partialFingerprints");
        json_hex(&json, "levellint/v1", fingerprint(file, finding), FINGERPRINT_DIGITS);
        json_close_all(&json);
        record_end(out, record);
    }
}

static void put_rule(Json *json, const Output *output, const Rule *rule) {
    Arena *arena = output->arena;
    const char *summary = translate(output->lang, rule->summary);
    const char *why = translate(output->lang, rule->why);
    json_break_line(json);
    json_open_object(json, NULL);
    json_text(json, "id", rule->name);
    put_message(json, arena, "shortDescription", summary);
    put_message(json, arena, "fullDescription", arena_format(arena, "%s\n%s", summary, why));
    put_message(json, arena, "help",
                arena_format(arena, "%s\nlevellint explain %s", why, rule->name));
    json_open_object(json, "defaultConfiguration");
    json_text(json, "level",
              rule->severity == SEVERITY_OFF ? "none" : severity_name(rule->severity));
    json_close(json);
    json_open_object(json, "properties");
    json_open_array(json, "tags");
    json_text(json, NULL, group_name(rule->group));
    json_close(json);
    json_close(json);
    json_close(json);
}

static void put_tool(Json *json, const Output *output) {
    json_open_object(json, "tool");
    json_open_object(json, "driver");
    json_text(json, "name", "levellint");
    json_text(json, "version", LEVELLINT_VERSION);
    json_open_array(json, "rules");
    FOR_EACH (const Rule *const, rule, *output->rules)
        put_rule(json, output, *rule);
    json_close(json);
    json_close(json);
    json_close(json);
}

/* GitHub rejects a run with more results, so the mildest are left out first. Returns how many. */
static size_t put_results(Json *json, const Output *output, const Totals *totals) {
    size_t room[SEVERITY_NEVER] = {0};
    size_t left = MOST_RESULTS;
    for (Severity severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        room[severity] = MIN(left, totals->by_severity[severity]);
        left -= room[severity];
    }
    size_t dropped = 0;
    json_open_array(json, "results");
    Slice rest = buffer_slice(output->held);
    for (Record result; record_next(&rest, &result);) {
        if (room[result.tag] == 0) {
            dropped++;
            continue;
        }
        room[result.tag]--;
        json_break_line(json);
        json_written(json, NULL, result.text);
    }
    json_close(json);
    return dropped;
}

static void write_end(Output *output, const Totals *totals, Buffer *out) {
    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_text(&json, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_text(&json, "version", "2.1.0");
    json_open_array(&json, "runs");
    json_open_object(&json, NULL);
    json_text(&json, "columnKind", "unicodeCodePoints");
    put_tool(&json, output);
    const size_t dropped = put_results(&json, output, totals);
    json_open_array(&json, "invocations");
    json_open_object(&json, NULL);
    json_flag(&json, "executionSuccessful", totals->problems == 0);
    if (dropped > 0) {
        json_open_array(&json, "toolExecutionNotifications");
        json_open_object(&json, NULL);
        json_text(&json, "level", "warning");
        put_message(&json, output->arena, "message",
                    arena_format(output->arena,
                                 TR(output->lang,
                                    "%zu findings are left out, since GitHub takes at most %d."),
                                 dropped, MOST_RESULTS));
    }
    json_finish(&json);
}

const Writer sarif_writer = {.name = "sarif", .file = write_file, .end = write_end, .holds = true};
