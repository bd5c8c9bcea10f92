/* GitLab's Code Quality report. */
#include "reports/report.h"

static void write_begin(Output *output, Buffer *out) {
    output->json = (Json){.out = out};
    json_open_array(&output->json, NULL);
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    static const char *const severities[] = {
        [SEVERITY_NOTE] = "info", [SEVERITY_WARNING] = "minor", [SEVERITY_ERROR] = "major"};
    (void)output;
    Json json = json_for_elements(out);
    FOR_EACH (const Finding, finding, file->findings) {
        json_break_line(&json);
        json_open_object(&json, NULL);
        json_text(&json, "description", finding->message);
        json_text(&json, "check_name", finding->rule);
        json_hex(&json, "fingerprint", fingerprint(file, finding), FINGERPRINT_DIGITS);
        json_text(&json, "severity", severities[finding->severity]);
        json_open_object(&json, "location");
        json_text(&json, "path", file->stable_path);
        json_open_object(&json, "lines");
        json_number(&json, "begin", finding->labels[0].start.line);
        json_number(&json, "end", finding->end.line);
        json_close_all(&json);
    }
}

static void write_end(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    output->json.out = out;
    json_break_line(&output->json);
    json_finish(&output->json);
}

const Writer gitlab_writer = {
    .name = "gitlab", .begin = write_begin, .file = write_file, .end = write_end, .joined = true};
