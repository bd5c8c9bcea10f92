/* A rule starts a finding with sink_report. The calls after that add to it, and do nothing if the
 * finding was past its rule's cap. */
#include "diag/sink.h"

#include <stdlib.h>

/* Equal faults are told apart by their number, so that a second one is new to a baseline. */
static uint64_t identify(Sink *sink, const Place *place, uint64_t subject) {
    uint64_t identity = hash_mix(hash_bytes(slice_of(sink->rule)), subject);
    identity = hash_mix(identity, hash_words(slice_of(place->section)));
    identity = hash_mix(identity, (uint32_t)place->screen);
    size_t *earlier = table_slot(sink->arena, &sink->seen, identity);
    return hash_mix(identity, (*earlier)++);
}

PRINTF_LIKE(2, 0)
/* A format with no arguments is used as it is, which spares a copy. */
static const char *sentence(const Sink *sink, const char *format, va_list arguments) {
    const char *translated = translate(sink->lang, format);
    return strchr(format, '%') ? arena_vformat(sink->arena, translated, arguments) : translated;
}

bool sink_report(Sink *sink, const Place *place, const char *format, va_list arguments) {
    const Severity severity =
        place->at_most_warning ? MIN(sink->severity, SEVERITY_WARNING) : sink->severity;
    /* Past the cap a finding is only counted, on the last one that was kept. */
    if (sink_is_full(sink, severity)) {
        sink->findings.items[sink->last[severity]].unlisted++;
        sink->incomplete = true;
        sink->open = NULL;
        return false;
    }
    sink->made[severity]++;
    sink->last[severity] = sink->findings.count;
    Finding *finding = sink->open = APPEND(sink->arena, sink->findings);
    *finding = (Finding){.rule = sink->rule,
                         .rule_index = sink->rule_index,
                         .severity = severity,
                         .message = sentence(sink, format, arguments),
                         .help = "",
                         .labels = {{.span = place->span, .text = ""}},
                         .label_count = 1,
                         .section = place->section,
                         .screen = place->screen,
                         .rests_on = place->rests_on,
                         .identity = identify(sink, place, place->subject),
                         .order = sink->last[severity]};
    if (place->former_subject != 0)
        finding->former_identity = identify(sink, place, place->former_subject);
    /* A finding that rests on an assumption says so, and names the setting that settles it. */
    if (place->at_most_warning && place->rests_on != SETTING_NONE)
        finding->message = arena_format(
            sink->arena, TR(sink->lang, "%s (this assumes that %s; if not, set `%s`)"),
            finding->message,
            translate(sink->lang,
                      place->assumption ? place->assumption : setting_assumption(place->rests_on)),
            setting_name(place->rests_on));
    return true;
}

void sink_help(Sink *sink, const char *format, va_list arguments) {
    if (sink->open)
        sink->open->help = sentence(sink, format, arguments);
}

/* A label at the finding's own place is the text of its main label, and any other is a further
 * one. */
void sink_label(Sink *sink, Span span, const char *format, va_list arguments) {
    Finding *finding = sink->open;
    if (!finding)
        return;
    const bool is_main = span.start == finding->labels[0].span.start;
    if (is_main)
        finding->labels[0].text = sentence(sink, format, arguments);
    else if (finding->label_count < MOST_LABELS)
        finding->labels[finding->label_count++] =
            (Label){.span = span, .text = sentence(sink, format, arguments)};
}

void sink_cell(Sink *sink, Cell cell) {
    if (sink->open)
        PUSH(sink->arena, sink->open->cells, cell);
}

void sink_edit(Sink *sink, Span span, Slice replacement) {
    if (sink->open)
        PUSH(sink->arena, sink->open->edits, (Edit){span, replacement});
}

void sink_extent(Sink *sink, uint64_t hash) {
    if (sink->open)
        PUSH(sink->arena, sink->open->extent, (uint32_t)hash_mix(hash, 0));
}

/* qsort is not stable, so findings at one place are ordered by when they were made. */
static int by_position(const void *left, const void *right) {
    const Finding *a = left;
    const Finding *b = right;
    if (a->labels[0].span.start != b->labels[0].span.start)
        return a->labels[0].span.start < b->labels[0].span.start ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

/* Lines and columns are worked out only here, so that a clean file never needs its lines
 * indexed. */
void sink_finish(Sink *sink, Source *source, Slice bytes) {
    if (sink->findings.count == 0)
        return;
    qsort(sink->findings.items, sink->findings.count, sizeof(Finding), by_position);
    source_index(source, sink->arena, bytes);
    FOR_EACH (Finding, finding, sink->findings) {
        for (size_t i = 0; i < finding->label_count; i++)
            finding->labels[i].start = source_position(source, finding->labels[i].span.start);
        finding->end = source_position(source, finding->labels[0].span.end);
    }
}
