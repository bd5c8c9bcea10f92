/* The one way by which findings are made. The sink sets their severity, translates them, asks
 * the baseline about them and caps their number, so that no rule has to. */
#ifndef DIAG_SINK_H
#define DIAG_SINK_H

#include "base/hash.h"
#include "diag/finding.h"
#include "diag/language.h"

enum { MOST_FINDINGS_OF_A_RULE = 100 };

/* Where a finding is, what it is about, and how sure it is. */
typedef struct {
    Span span;
    const char *section;
    int32_t screen;
    uint64_t subject;
    bool at_most_warning;
    OpenSetting rests_on;
} Place;

typedef VECTOR(Finding) Findings;

typedef struct {
    Arena *arena;
    Lang lang;
    Severity lowest_shown;
    bool uncapped, lists_known;
    const struct BaselineRow *(*find_known)(void *context, uint64_t identity);
    void *known_context;

    Findings findings;
    Edits edits; /* also those of findings that are not listed */
    size_t known_count;
    Severity gravest_new; /* of the findings that no baseline knows, listed or not */

    const char *rule;
    Severity severity;
    size_t listed, omitted, last_listed;
    HashTable seen;
    Finding *open; /* what the details go to; NULL if that finding is not listed */
} Sink;

static inline void sink_begin_rule(Sink *sink, const char *rule, Severity severity) {
    sink->rule = rule;
    sink->severity = severity;
    sink->listed = 0;
    sink->omitted = 0;
}

/* After a rule that went past the cap: its last finding says how many more there are. */
void sink_note_omitted(Sink *sink);
/* Sorts the findings by position and gives them lines and columns. */
void sink_finish(Sink *sink, Source *source, Slice bytes);

/* Starts a finding. False if it will not be listed, so that its details can be spared. */
bool sink_report(Sink *sink, const Place *place, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
/* These add to the finding that was started last. */
void sink_help(Sink *sink, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void sink_label(Sink *sink, Span span, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
void sink_cell(Sink *sink, Cell cell);
void sink_edit(Sink *sink, Span span, Slice replacement);

#endif
