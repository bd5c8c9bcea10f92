/* CSV fields that a spreadsheet reads as what they are. Each ends in a comma, and csv_end_row turns
 * the last comma into a line end. */
#ifndef BASE_CSV_FIELDS_H
#define BASE_CSV_FIELDS_H

#include "base/buffer.h"

/* Text that a spreadsheet would run as a formula gets a leading apostrophe. */
void csv_text(Buffer *out, const char *text);
void csv_number(Buffer *out, int64_t number);
void csv_blank(Buffer *out);
void csv_end_row(Buffer *out);
/* Undoes csv_text's guard against formulas. */
const char *csv_unguarded(const char *field);

#endif
