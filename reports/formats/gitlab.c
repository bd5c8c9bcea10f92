/* GitLab's Code Quality report. */
#include "reports/formats/json.h"

static void write_begin(Output *output, Buffer *out) {
    (void)output;
    buffer_char(out, '[');
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    static const char *const severities[] = {
        [SEVERITY_NOTE] = "info", [SEVERITY_WARNING] = "minor", [SEVERITY_ERROR] = "major"};
    (void)output;
    FOR_EACH (const Finding, finding, file->findings) {
        json_put_text(out, ",\n{\"description\":", finding->message);
        json_put_text(out, ",\"check_name\":", finding->rule);
        json_put_fingerprint(out, ",\"fingerprint\":", file, finding);
        json_put_text(out, ",\"severity\":", severities[finding->severity]);
        json_put_text(out, ",\"location\":{\"path\":", file->stable_path);
        json_put_number(out, ",\"lines\":{\"begin\":", finding->labels[0].start.line);
        json_put_number(out, ",\"end\":", finding->end.line);
        buffer_text(out, "}}}");
    }
}

static void write_end(Output *output, const Totals *totals, Buffer *out) {
    (void)output;
    (void)totals;
    buffer_text(out, "\n]\n");
}

const Writer gitlab_writer = {
    .name = "gitlab", .begin = write_begin, .file = write_file, .end = write_end, .joined = true};
