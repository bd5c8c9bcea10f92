/* CSV fields that a spreadsheet reads as what they are. Each ends in a comma. */
#ifndef REPORTS_FORMATS_CSV_H
#define REPORTS_FORMATS_CSV_H

#include "reports/report.h"

/* A file starts with a byte order mark, so that Excel shows Chinese. */
void csv_begin(const Output *output, Buffer *out);
void csv_text(Buffer *out, const char *text);
void csv_number(Buffer *out, int64_t number);
void csv_blank(Buffer *out);
void csv_end_row(Buffer *out);
/* Undoes csv_text's guard against formulas. */
const char *csv_unguarded(const char *field);

#endif
