/* The one way by which findings are made. The sink sets their severity and identity and translates
 * them, so that no rule has to. */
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
    uint64_t subject;        /* This hash tells the finding from others of its rule and section. */
    uint64_t former_subject; /* See Finding.former_identity. */
    bool at_most_warning;
    OpenSetting rests_on;
    const char *assumption; /* It may say more exactly than setting_assumption what is assumed. */
} Place;

typedef struct {
    Arena *arena;
    Lang lang;
    /* A file of 1 MiB can hold half a million faults. Unless this is set, the sink only counts
     * those past the first hundred of a rule and severity. */
    bool uncapped;

    Findings findings;
    bool incomplete; /* Some findings were only counted. */

    /* The rule that is running, and for each severity how many it has made and which was last. */
    const char *rule;
    uint32_t rule_index;
    Severity severity;
    size_t made[SEVERITY_NEVER], last[SEVERITY_NEVER];

    HashTable seen; /* This counts the findings of each subject. */
    Finding *open;  /* Details go to this finding. It is NULL if the last one was only counted. */
} Sink;

static inline void sink_begin_rule(Sink *sink, const char *rule, uint32_t index,
                                   Severity severity) {
    sink->rule = rule;
    sink->rule_index = index;
    sink->severity = severity;
    memset(sink->made, 0, sizeof sink->made);
}

/* Returns true if the next finding of this severity would only be counted. */
static inline bool sink_is_full(const Sink *sink, Severity severity) {
    return !sink->uncapped && sink->made[severity] >= MOST_FINDINGS_OF_A_RULE;
}

/* Sorts the findings by position and gives them lines and columns. */
void sink_finish(Sink *sink, Source *source, Slice bytes);

/* Starts a finding. Returns false if it is only counted, so that its details can be spared. */
bool sink_report(Sink *sink, const Place *place, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
/* These add to the finding that was started last. */
void sink_help(Sink *sink, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void sink_label(Sink *sink, Span span, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
void sink_cell(Sink *sink, Cell cell);
void sink_edit(Sink *sink, Span span, Slice replacement);
void sink_extent(Sink *sink, uint64_t hash);

#endif
