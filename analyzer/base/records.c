/* A record is a header and then its bytes. Headers are copied in and out, since they are not
 * aligned. */
#include "base/records.h"

#include <assert.h>

typedef struct {
    uint32_t tag, size;
} Header;

size_t record_begin(Buffer *out, uint32_t tag) {
    const size_t start = out->size;
    const Header header = {tag, 0};
    buffer_add(out, (Slice){(const char *)&header, sizeof header});
    return start;
}

/* The size is known only now, so it is written into the header that record_begin left. */
void record_end(Buffer *out, size_t start) {
    if (out->failed)
        return;
    const uint32_t size = (uint32_t)(out->size - start - sizeof(Header));
    memcpy(out->data + start + offsetof(Header, size), &size, sizeof size);
}

void record_add(Buffer *out, uint32_t tag, Slice text) {
    const size_t start = record_begin(out, tag);
    buffer_add(out, text);
    record_end(out, start);
}

bool record_next(Slice *rest, Record *record) {
    if (rest->size == 0)
        return false;
    Header header;
    memcpy(&header, rest->data, sizeof header);
    assert(sizeof header + header.size <= rest->size);
    *record = (Record){header.tag, {rest->data + sizeof header, header.size}};
    *rest = slice_after(*rest, sizeof header + header.size);
    return true;
}
