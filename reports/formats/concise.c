/* One line a finding, in the form that compilers use and that editors can jump to. */
#include "reports/report.h"
#include "reports/style.h"

void write_position(Buffer *out, const FileReport *file, const Finding *finding) {
    buffer_visible(out, slice_of(file->path));
    buffer_char(out, ':');
    buffer_number(out, finding->labels[0].start.line);
    buffer_char(out, ':');
    buffer_number(out, finding->labels[0].start.column);
}

void write_concise(Buffer *out, const FileReport *file, const Finding *finding, bool color) {
    write_position(out, file, finding);
    buffer_text(out, ": ");
    /* Editors and scripts match the severity, so it stays in English. */
    styled(out, color, severity_style(finding->severity), severity_name(finding->severity));
    buffer_text(out, ": ");
    buffer_text(out, finding->message);
    buffer_text(out, " [");
    buffer_text(out, finding->rule);
    buffer_char(out, ']');
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    FOR_EACH (const Finding, finding, file->findings) {
        write_concise(out, file, finding, output->color);
        buffer_char(out, '\n');
    }
}

const Writer concise_writer = {.name = "concise", .file = write_file};
