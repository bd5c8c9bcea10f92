/* One level as compact JSON for the audit page. data.js reads it back. */
#ifndef REPORTS_PAGE_LEVEL_H
#define REPORTS_PAGE_LEVEL_H

#include "reports/report.h"

enum { HELP_KEY_DIGITS = 10 };

/* Each of these writes one element of an array. */
void page_put_screens(Json *json, const Level *level);
void page_put_finding(Json *json, const FileReport *file, const Finding *finding, uint32_t rule);
void page_put_source(Json *json, const FileReport *file, bool whole);

/* These write members of an object: one for each section, and then `symbols` and `tools`. */
void page_put_sections(Json *json, const Dialect *dialect, bool with_built_ins, Lang lang);
void page_put_names(Json *json, Lang lang);

void page_put_translations(Json *json, Arena *arena, Lang lang);
/* Writes a set of cells as one string. */
void page_put_cells(Json *json, const char *key, const Screen *screen, const CellSet *cells);

/* Writes the members `shaded` and `shadedMeaning`, if the finding has such cells. */
void page_put_shading(Json *json, const FileReport *file, const Finding *finding);

#endif
