/* JUnit XML: a test case for each finding, and a passing one for each level that has none. */
#include "base/records.h"
#include "reports/escape.h"
#include "reports/report.h"

/* Each test case is held as a record with one of these tags. */
enum { PASSING_CASE, FAILING_CASE };

static void put_xml(Buffer *out, const char *before, const char *text) {
    static const char *const spellings[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#10;"};
    buffer_text(out, before);
    buffer_escaped(out, text, "&<>\"\n", spellings);
}

static void open_case(Buffer *out, const FileReport *file) {
    /* Jenkins splits a class name at its last dot, which would call every class `txt`. */
    char *class_name = arena_string(file->arena, slice_of(file->stable_path));
    for (char *dot = class_name; (dot = strchr(dot, '.'));)
        *dot = '_';
    put_xml(out, "<testcase classname=\"levellint.", class_name);
    put_xml(out, "\" file=\"", file->stable_path);
    put_xml(out, "\" name=\"", file->stable_path);
}

static void write_finding(Buffer *out, const FileReport *file, const Finding *finding) {
    const bool fails = finding->severity >= file->fail_on && !finding->known;
    const size_t record = record_begin(out, fails ? FAILING_CASE : PASSING_CASE);
    open_case(out, file);
    /* Readers drop a test whose name they have seen, and the fingerprint is unique. */
    put_xml(out, " ", finding->rule);
    buffer_char(out, ' ');
    buffer_hex(out, fingerprint(file, finding), FINGERPRINT_DIGITS);
    buffer_text(out, "\" line=\"");
    buffer_number(out, finding->labels[0].start.line);
    if (fails) {
        put_xml(out, "\"><failure type=\"", severity_name(finding->severity));
        put_xml(out, "\" message=\"", finding->message);
    }
    put_xml(out, fails ? "\">" : "\"><system-out>", file->stable_path);
    buffer_format(out, ":%u:%u: %s: ", finding->labels[0].start.line,
                  finding->labels[0].start.column, severity_name(finding->severity));
    put_xml(out, "", finding->message);
    put_xml(out, "&#10;", finding->help);
    buffer_text(out, fails ? "</failure></testcase>\n" : "</system-out></testcase>\n");
    record_end(out, record);
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    FOR_EACH (const Finding, finding, file->findings)
        write_finding(out, file, finding);
    if (file->findings.count > 0)
        return;
    const size_t record = record_begin(out, PASSING_CASE);
    open_case(out, file);
    buffer_text(out, "\"/>\n");
    record_end(out, record);
}

/* The counts stand at the top of the document, which is why the cases were held. */
static void write_end(Output *output, const Totals *totals, Buffer *out) {
    size_t tests = 0;
    size_t failures = 0;
    Slice rest = buffer_slice(output->held);
    for (Record record; record_next(&rest, &record); tests++)
        failures += record.tag == FAILING_CASE;
    /* Jenkins fails on a report with no tests, and an incomplete run must not look green. */
    const bool incomplete = totals->problems > 0;
    const bool needs_own_case = tests == 0 || incomplete;
    const char *counts = arena_format(
        output->arena, "name=\"levellint\" tests=\"%zu\" failures=\"%zu\" errors=\"%d\"",
        tests + needs_own_case, failures, incomplete);
    buffer_format(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n<testsuite %s>\n",
                  counts, counts);
    rest = buffer_slice(output->held);
    for (Record record; record_next(&rest, &record);)
        buffer_add(out, record.text);
    if (needs_own_case) {
        buffer_text(out, "<testcase classname=\"levellint\" name=\"levellint\">");
        if (incomplete)
            buffer_format(out, "<error message=\"%s\"/>",
                          TR(output->lang, "some files could not be checked; see the log"));
        buffer_text(out, "</testcase>\n");
    }
    buffer_text(out, "</testsuite>\n</testsuites>\n");
}

const Writer junit_writer = {.name = "junit", .file = write_file, .end = write_end, .holds = true};
