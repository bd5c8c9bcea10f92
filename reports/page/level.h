/* One level as compact JSON for the audit page; page/data.js reads it back. Each function but
 * page_put_finding starts with a comma. */
#ifndef REPORTS_PAGE_LEVEL_H
#define REPORTS_PAGE_LEVEL_H

#include "reports/report.h"

void page_put_screens(Buffer *out, const Level *level);
void page_put_finding(Buffer *out, const FileReport *file, const Finding *finding, uint32_t rule,
                      bool is_new);
void page_put_source(Buffer *out, const FileReport *file, bool whole);
void page_put_help_key(Buffer *out, Slice help);
void page_put_sections(Buffer *out, const Dialect *dialect, bool with_built_ins, Lang lang);
/* What the symbols and tools are called. */
void page_put_names(Buffer *out, Arena *arena, Lang lang);

#endif
