/* levels.csv and rules.csv. */
#include "audit/audit.h"

#include "reports/diff/changes.h"
#include "reports/formats/csv.h"
#include "reports/play/play.h"

#include <stdlib.h>

static void begin_levels(Output *output, Buffer *out) {
    const Audit *audit = output->state;
    csv_begin(output, out);
    buffer_text(out, "path,");
    for (size_t i = 0; i < audit->columns.count; i++)
        buffer_format(out, "%s%s,", i == BASIC_FIGURES ? "errors,warnings,notes,goals," : "",
                      audit->columns.items[i].name);
    if (audit->plays)
        buffer_text(out, PLAY_COLUMNS);
    csv_end_row(out);
}

/* Most figures are 0, and those need no formatting. */
static void put_figures(Buffer *out, const int32_t *values, size_t from, size_t to) {
    for (size_t i = from; i < to; i++) {
        if (values[i] == 0)
            buffer_text(out, "0,");
        else if (values[i] == UNKNOWN_FIGURE)
            csv_blank(out);
        else
            csv_number(out, values[i]);
    }
}

static void write_level(const Output *output, const FileReport *file, Buffer *out) {
    const Audit *audit = output->state;
    int32_t values[MOST_COLUMNS];
    int64_t counts[SEVERITY_NEVER] = {0};
    audit_figures(audit, file->level, values);
    FOR_EACH (const Finding, finding, file->findings)
        counts[finding->severity]++;
    csv_text(out, file->path);
    put_figures(out, values, 0, BASIC_FIGURES);
    for (Severity severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--)
        csv_number(out, counts[severity]);
    csv_text(out, goals_in_words(file->arena, file->level, LANG_UNSET));
    put_figures(out, values, BASIC_FIGURES, audit->columns.count);
    if (audit->plays)
        play_put_columns(out, file, false);
    csv_end_row(out);
}

const Writer levels_writer = {.name = "levels", .begin = begin_levels, .file = write_level};

typedef struct {
    const char *rule;
    size_t findings, levels;
    Severity severity; /* This is the gravest that it had. */
} RuleCount;

typedef VECTOR(RuleCount) RuleCounts;

static RuleCount *count_of(Arena *arena, RuleCounts *counts, const char *rule) {
    FOR_EACH (RuleCount, count, *counts)
        if (strcmp(count->rule, rule) == 0)
            return count;
    PUSH(arena, *counts, (RuleCount){.rule = rule});
    return &counts->items[counts->count - 1];
}

/* Workers count each file's findings by rule. The counts are held, and summed at the end. */
static void hold_counts(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    RuleCounts counts = {0};
    FOR_EACH (const Finding, finding, file->findings) {
        RuleCount *count = count_of(file->arena, &counts, finding->rule);
        *count = (RuleCount){finding->rule, count->findings + 1, 1,
                             MAX(count->severity, finding->severity)};
    }
    buffer_add(out, (Slice){(const char *)counts.items, counts.count * sizeof(RuleCount)});
}

static int gravest_first(const void *left, const void *right) {
    const RuleCount *a = left;
    const RuleCount *b = right;
    if (a->severity != b->severity)
        return a->severity < b->severity ? 1 : -1;
    if (a->findings != b->findings)
        return a->findings < b->findings ? 1 : -1;
    return strcmp(a->rule, b->rule);
}

/* Workers count each level apart, so the counts are added up here before they can be sorted. */
static void end_rules(Output *output, const Totals *totals, Buffer *out) {
    (void)totals;
    RuleCounts counts = {0};
    for (size_t at = 0; at < output->held->size; at += sizeof(RuleCount)) {
        RuleCount part;
        memcpy(&part, output->held->data + at, sizeof part);
        RuleCount *sum = count_of(output->arena, &counts, part.rule);
        *sum = (RuleCount){part.rule, sum->findings + part.findings, sum->levels + part.levels,
                           MAX(sum->severity, part.severity)};
    }
    if (counts.count > 1)
        qsort(counts.items, counts.count, sizeof(RuleCount), gravest_first);
    csv_begin(output, out);
    buffer_text(out, "rule,severity,findings,levels\n");
    FOR_EACH (const RuleCount, count, counts) {
        csv_text(out, count->rule);
        csv_text(out, severity_name(count->severity));
        csv_number(out, (int64_t)count->findings);
        csv_number(out, (int64_t)count->levels);
        csv_end_row(out);
    }
}

const Writer rules_writer = {.name = "rules", .file = hold_counts, .end = end_rules, .holds = true};
