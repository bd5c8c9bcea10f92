/* The protocol's positions, which count from 0 in units that client and server agree on. */
#ifndef LSP_POSITIONS_H
#define LSP_POSITIONS_H

#include "diag/source.h"
#include "reports/json.h"

typedef enum { UNITS_UTF16, UNITS_UTF8, UNITS_UTF32 } Units;

typedef struct {
    Source source;
    Units units;
    VECTOR(uint32_t) pairs; /* These characters take two units of UTF-16. */
} Positions;

/* The text is valid UTF-8. */
void positions_index(Positions *positions, Arena *arena, Slice text, Units units);
/* A place past the end of its line, or of the text, counts as that end. */
uint32_t positions_offset(const Positions *positions, int64_t line, int64_t character);
uint32_t positions_line(const Positions *positions, uint32_t offset);
void put_position(Json *json, const char *key, const Positions *positions, uint32_t offset);
void put_range(Json *json, const char *key, const Positions *positions, Span span);

#endif
