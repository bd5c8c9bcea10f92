/* What happens to one file's findings between the check and the reports. */
#include "run/result.h"

#include "base/path.h"
#include "diag/listing.h"

static const char *path_in(const Baseline *baseline, const Result *result) {
    return input_path_from(result->checked->level.arena, result->input, baseline->folder);
}

/* Returns false if the baseline must first learn where levels have moved. */
bool result_match(Result *result, const Baseline *previous) {
    const Baseline *baseline = result->input->folder->baseline;
    if (!baseline && !previous)
        return true;
    /* A new finding must not hide behind a hundred known ones. */
    Checked *checked = result->checked = check_without_cap(result->checked);
    if (baseline &&
        !baseline_mark_known(&result->known, baseline, path_in(baseline, result), checked))
        return false;
    if (previous &&
        !baseline_match(&result->previous, previous, path_in(previous, result), checked))
        return false;
    for (size_t i = 0; previous && i < checked->findings.count; i++)
        checked->findings.items[i].is_new = !baseline_hides(&result->previous, checked, i);
    return true;
}

void result_prepare_report(Result *result, Severity fail_on, bool with_known) {
    const Checked *checked = result->checked;
    const Folder *folder = result->input->folder;
    Arena *arena = checked->level.arena;
    const char *name = path_name(result->input->path);
    const ListingRules rules = {checked->request.lowest, with_known, checked->request.lang};
    result->report = (FileReport){.arena = arena,
                                  .lang = checked->request.lang,
                                  .path = result->input->path,
                                  .stable_path = path_join(arena, folder->from_root, name),
                                  .level = &checked->level,
                                  .findings = findings_to_list(arena, &checked->findings, rules),
                                  .source = &checked->source,
                                  .fail_on = fail_on,
                                  .trial = result->input->trial};
    if (checked->findings.count > 0)
        result->report.path_hash =
            hash_bytes(slice_of(path_join(arena, folder->from_anchor, name)));
}

/* Whether a file fails goes by all its findings, and the counts by those that are listed. */
void result_count(const Result *result, Totals *totals) {
    const Level *level = &result->checked->level;
    bool fails = false;
    FOR_EACH (const Finding, finding, result->checked->findings) {
        totals->known += finding->known && finding->severity >= result->checked->request.lowest;
        fails |= !finding->known && finding->severity >= result->report.fail_on;
    }
    totals->files++;
    totals->failed_files += fails;
    totals->unchecked_goals += level_unchecked_goals(level);
    FOR_EACH (const Goal, goal, level->goals)
        totals->foreign_goals +=
            goal->verdict == GOAL_NOT_UNDERSTOOD && !is_pinned(level->dialect, SETTING_GOALS);
    FOR_EACH (const Finding, finding, result->report.findings) {
        totals->by_severity[finding->severity]++;
        totals->by_setting[finding->rests_on] += !is_pinned(level->dialect, finding->rests_on);
        totals->fixable += finding_is_fixable(finding);
    }
}

Result check_input_alone(Arena *arena, Matcher *matcher, const Input *input, Severity lowest) {
    const Settings *settings = input->folder->settings;
    Slice bytes;
    const OsError error = input_read(input, arena, arena_reader(arena), &bytes);
    if (error)
        fail_to_read(arena, settings->lang, input->path, error);
    const Request request = input_request(arena, input, bytes, lowest);
    Result result = {.input = input, .checked = check_level(arena, matcher, &request)};
    result_prepare_report(&result, settings->fail_on, false);
    return result;
}
