#ifndef REPORTS_FORMATS_CSV_H
#define REPORTS_FORMATS_CSV_H

#include "base/csv_fields.h"
#include "reports/report.h"

/* A file starts with a byte order mark, so that Excel shows Chinese. */
void csv_begin(const Output *output, Buffer *out);

#endif
