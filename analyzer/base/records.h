/* Tagged pieces of output in one buffer. A report that arranges its parts at the end keeps them so,
 * and never has to parse its own text. */
#ifndef BASE_RECORDS_H
#define BASE_RECORDS_H

#include "base/buffer.h"

typedef struct {
    uint32_t tag;
    Slice text;
} Record;

/* All that is added to the buffer until record_end is one record. Pass the result to record_end. */
size_t record_begin(Buffer *out, uint32_t tag);
void record_end(Buffer *out, size_t start);
void record_add(Buffer *out, uint32_t tag, Slice text);
/* Takes the first record from `rest`. Returns false when there is none. */
bool record_next(Slice *rest, Record *record);

#endif
