/* One level in full, for a terminal: its limits, goals, boards, legend and findings. */
#ifndef REPORTS_SHOW_SHOW_H
#define REPORTS_SHOW_SHOW_H

#include "reports/report.h"

void show_level(Buffer *out, const FileReport *file, bool color);

#endif
