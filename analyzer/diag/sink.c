#include "diag/sink.h"

#include <stdlib.h>

/* Equal faults are told apart by their number, so that a second one is new to a baseline. */
static uint64_t identify(Sink *sink, const Place *place) {
    uint64_t identity = hash_mix(hash_bytes(slice_of(sink->rule)), place->subject);
    identity = hash_mix(identity, hash_words(slice_of(place->section)));
    identity = hash_mix(identity, (uint32_t)place->screen);
    return hash_mix(identity, (*table_slot(sink->arena, &sink->seen, identity))++);
}

/* Past the cap, a graver finding takes the last place, so that the cap never hides a failure. */
static Finding *make_room(Sink *sink, Severity severity, bool known) {
    if (sink->uncapped || sink->listed < MOST_FINDINGS_OF_A_RULE) {
        PUSH(sink->arena, sink->findings, (Finding){0});
        sink->listed++;
        sink->last_listed = sink->findings.count - 1;
        return &sink->findings.items[sink->last_listed];
    }
    sink->omitted++;
    Finding *last = &sink->findings.items[sink->last_listed];
    return !known && (last->known || severity > last->severity) ? last : NULL;
}

PRINTF_LIKE(2, 0)
static const char *sentence(const Sink *sink, const char *format, va_list arguments) {
    const char *translated = translate(sink->lang, format);
    return strchr(format, '%') ? arena_vformat(sink->arena, translated, arguments) : translated;
}

bool sink_report(Sink *sink, const Place *place, const char *format, va_list arguments) {
    sink->open = NULL;
    const Severity severity =
        place->at_most_warning ? MIN(sink->severity, SEVERITY_WARNING) : sink->severity;
    /* With no baseline to ask, a flood of findings past the cap needs no identities. */
    const bool capped = !sink->uncapped && sink->omitted > 0 && !sink->find_known;
    const uint64_t identity = capped && severity <= sink->findings.items[sink->last_listed].severity
                                  ? 0
                                  : identify(sink, place);
    const struct BaselineRow *known =
        sink->find_known ? sink->find_known(sink->known_context, identity) : NULL;
    if (severity < sink->lowest_shown)
        return false;
    sink->known_count += known != NULL;
    if (!known)
        sink->gravest_new = MAX(sink->gravest_new, severity);
    Finding *finding =
        known && !sink->lists_known ? NULL : make_room(sink, severity, known != NULL);
    if (!finding)
        return false;
    *finding = (Finding){.rule = sink->rule,
                         .severity = severity,
                         .message = sentence(sink, format, arguments),
                         .help = "",
                         .labels = {{.span = place->span, .text = ""}},
                         .label_count = 1,
                         .section = place->section,
                         .screen = place->screen,
                         .rests_on = place->rests_on,
                         .identity = identity,
                         .known = known,
                         .order = sink->findings.count};
    if (place->at_most_warning && place->rests_on != SETTING_NONE)
        finding->message =
            arena_format(sink->arena, TR(sink->lang, "%s (this rests on the open setting `%s`)"),
                         finding->message, setting_name(place->rests_on));
    sink->open = finding;
    return true;
}

void sink_help(Sink *sink, const char *format, va_list arguments) {
    if (sink->open)
        sink->open->help = sentence(sink, format, arguments);
}

void sink_label(Sink *sink, Span span, const char *format, va_list arguments) {
    Finding *finding = sink->open;
    if (!finding)
        return;
    const bool main = span.start == finding->labels[0].span.start;
    if (main)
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
    PUSH(sink->arena, sink->edits, (Edit){span, replacement});
    if (sink->open)
        sink->open->fixable = true;
}

static int by_position(const void *left, const void *right) {
    const Finding *a = left;
    const Finding *b = right;
    if (a->labels[0].span.start != b->labels[0].span.start)
        return a->labels[0].span.start < b->labels[0].span.start ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

void sink_note_omitted(Sink *sink) {
    Finding *listed = &sink->findings.items[sink->findings.count - sink->listed];
    qsort(listed, sink->listed, sizeof *listed, by_position);
    Finding *last = &listed[sink->listed - 1];
    last->message =
        arena_format(sink->arena, TR(sink->lang, "%s (and %zu more of this rule, not listed)"),
                     last->message, sink->omitted);
}

void sink_finish(Sink *sink, Source *source, Slice bytes) {
    if (sink->findings.count == 0)
        return;
    qsort(sink->findings.items, sink->findings.count, sizeof(Finding), by_position);
    source_index(source, sink->arena, bytes);
    /* The main places rise, so they go in one sweep before the others. */
    FOR_EACH (Finding, finding, sink->findings) {
        finding->labels[0].start = source_position(source, finding->labels[0].span.start);
        finding->end = source_position(source, finding->labels[0].span.end);
    }
    FOR_EACH (Finding, finding, sink->findings)
        for (size_t i = 1; i < finding->label_count; i++)
            finding->labels[i].start = source_position(source, finding->labels[i].span.start);
}
