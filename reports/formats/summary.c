/* The closing lines of a run, for standard error. */
#include "reports/report.h"
#include "reports/style.h"

/* From here on, findings that share an open setting look like a dialect, not like slips. */
enum { MANY_FINDINGS = 5 };

static void put_counts(Buffer *out, const Totals *totals, Lang lang, bool color) {
    bool first = true;
    for (Severity severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        const size_t count = totals->by_severity[severity];
        if (count == 0)
            continue;
        buffer_text(out, first ? "" : TR(lang, ", "));
        set_style(out, color, severity_style(severity));
        if (severity == SEVERITY_ERROR)
            buffer_format(out, count == 1 ? TR(lang, "%zu error") : TR(lang, "%zu errors"), count);
        else if (severity == SEVERITY_WARNING)
            buffer_format(out, count == 1 ? TR(lang, "%zu warning") : TR(lang, "%zu warnings"),
                          count);
        else
            buffer_format(out, count == 1 ? TR(lang, "%zu note") : TR(lang, "%zu notes"), count);
        set_style(out, color, STYLE_PLAIN);
        first = false;
    }
    if (first)
        styled(out, color, STYLE_GOOD, TR(lang, "no findings"));
    buffer_text(out, TR(lang, ".\n"));
}

/* Gives at most one hint: the one that would explain the most. */
static void point_to_init(Buffer *out, const Totals *totals, Lang lang) {
    OpenSetting most = SETTING_ANCHOR;
    for (OpenSetting setting = SETTING_ANCHOR; setting < SETTING_COUNT; setting++)
        if (totals->by_setting[setting] > totals->by_setting[most])
            most = setting;
    if (totals->by_setting[SETTING_ENCODING] >= MANY_FINDINGS)
        buffer_text(out, TR(lang, "Many findings are about text that is not UTF-8. If your levels "
                                  "are GBK, run `levellint init --set encoding=gb18030`.\n"));
    else if (totals->by_setting[most] >= MANY_FINDINGS)
        buffer_format(out,
                      TR(lang, "%zu findings rest on the open setting `%s`. Run `levellint init` "
                               "to learn it from your levels.\n"),
                      totals->by_setting[most], setting_name(most));
    else if (totals->foreign_goals >= MANY_FINDINGS)
        buffer_format(out,
                      TR(lang, "%zu goals are not understood. Run `levellint init` to learn them "
                               "from your levels.\n"),
                      totals->foreign_goals);
}

void write_summary(Buffer *out, const Totals *totals, Lang lang, bool color) {
    buffer_format(out,
                  totals->files == 1 ? TR(lang, "Checked %zu level: ")
                                     : TR(lang, "Checked %zu levels: "),
                  totals->files);
    put_counts(out, totals, lang, color);
    if (totals->problems > 0)
        buffer_format(out, TR(lang, "The check is incomplete. Problems listed above: %zu.\n"),
                      totals->problems);
    if (totals->skipped > 0)
        buffer_format(
            out, TR(lang, "Text files skipped as not levels: %zu. --show-skipped lists them.\n"),
            totals->skipped);
    if (totals->linked_folders > 0)
        buffer_format(
            out,
            TR(lang, "Links to folders that were not followed: %zu. --show-skipped lists them.\n"),
            totals->linked_folders);
    if (totals->unchecked_goals > 0)
        buffer_format(out, TR(lang, "Goals left unchecked: %zu. `--level note` lists them.\n"),
                      totals->unchecked_goals);
    if (totals->known > 0)
        buffer_format(out, TR(lang, "Findings known to the baseline: %zu.\n"), totals->known);
    if (totals->stale > 0)
        buffer_format(out, TR(lang, "Stale baseline rows, which --prune-baseline removes: %zu.\n"),
                      totals->stale);
    if (totals->fixed_files > 0)
        buffer_format(out, TR(lang, "Files fixed: %zu.\n"), totals->fixed_files);
    if (totals->fixable > 0)
        buffer_format(out, TR(lang, "Findings that --fix corrects: %zu.\n"), totals->fixable);
    point_to_init(out, totals, lang);
}
