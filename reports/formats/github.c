/* GitHub Actions annotations. */
#include "base/records.h"
#include "reports/escape.h"
#include "reports/report.h"

static const char *const spellings[] = {"%25", "%0D", "%0A", "%3A", "%2C"};
static const char *const commands[] = {
    [SEVERITY_NOTE] = "::notice", [SEVERITY_WARNING] = "::warning", [SEVERITY_ERROR] = "::error"};

static void put_property(Buffer *out, const char *name, uint32_t number) {
    buffer_text(out, name);
    buffer_number(out, number);
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    FOR_EACH (const Finding, finding, file->findings) {
        const Position start = finding->labels[0].start;
        const size_t record = record_begin(out, finding->severity);
        buffer_text(out, commands[finding->severity]);
        buffer_text(out, " file=");
        buffer_escaped(out, file->stable_path, "%\r\n:,", spellings);
        put_property(out, ",line=", start.line);
        put_property(out, ",endLine=", finding->end.line);
        if (finding->end.line == start.line) { /* GitHub takes columns only within one line. */
            put_property(out, ",col=", start.column);
            put_property(out, ",endColumn=", finding->end.column);
        }
        buffer_text(out, ",title=");
        buffer_text(out, finding->rule);
        buffer_text(out, "::");
        buffer_escaped(out, finding->message, "%", spellings);
        buffer_text(out, "%0A");
        buffer_escaped(out, finding->help, "%", spellings);
        buffer_char(out, '\n');
        record_end(out, record);
    }
}

/* GitHub shows only the first few, so the gravest come first. */
static void write_end(Output *output, const Totals *totals, Buffer *out) {
    for (Severity severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        Slice rest = totals->by_severity[severity] > 0 ? buffer_slice(output->held) : NO_TEXT;
        for (Record record; record_next(&rest, &record);)
            if (record.tag == severity)
                buffer_add(out, record.text);
    }
}

const Writer github_writer = {
    .name = "github", .file = write_file, .end = write_end, .holds = true};
