/* One row a finding, for spreadsheets. */
#include "reports/formats/csv.h"

/* Excel takes a file for UTF-8 only if it starts with the mark. A pipe gets none, since scripts
 * trip over it. */
void csv_begin(const Output *output, Buffer *out) {
    if (output->path)
        buffer_text(out, BYTE_ORDER_MARK);
}

static void write_header(Output *output, Buffer *out) {
    csv_begin(output, out);
    buffer_text(out, "path,line,column,severity,rule,section,screen,row,col,message");
    buffer_text(out, output->audit ? ",known,reason\n" : "\n");
}

static void number_or_blank(Buffer *out, bool present, int32_t number) {
    if (present)
        csv_number(out, number);
    else
        csv_blank(out);
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    FOR_EACH (const Finding, finding, file->findings) {
        const Cell cell = finding->cells.count > 0 ? finding->cells.items[0] : (Cell){0, 0};
        csv_text(out, file->path);
        csv_number(out, finding->labels[0].start.line);
        csv_number(out, finding->labels[0].start.column);
        csv_text(out, severity_name(finding->severity));
        csv_text(out, finding->rule);
        csv_text(out, finding->section);
        number_or_blank(out, finding->screen != NO_SCREEN, finding->screen);
        number_or_blank(out, finding->cells.count > 0, cell.row);
        number_or_blank(out, finding->cells.count > 0, cell.col);
        csv_text(out, finding->message);
        if (output->audit) {
            csv_text(out, finding->known ? "true" : "false");
            csv_text(out, finding->reason ? finding->reason : "");
        }
        csv_end_row(out);
    }
}

const Writer csv_writer = {.name = "csv", .begin = write_header, .file = write_file};
