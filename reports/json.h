/* JSON is streamed, since a tree of 200,000 findings takes half a gigabyte. Jansson escapes the
 * strings. Each function first writes `before`, which holds the punctuation and the key. */
#ifndef REPORTS_FORMATS_JSON_H
#define REPORTS_FORMATS_JSON_H

#include "reports/report.h"

void json_put_slice(Buffer *out, const char *before, Slice text);
void json_put_text(Buffer *out, const char *before, const char *text);
void json_put_number(Buffer *out, const char *before, int64_t number);
void json_put_fingerprint(Buffer *out, const char *before, const FileReport *file,
                          const Finding *finding);

#endif
