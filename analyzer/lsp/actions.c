/* Quick fixes, and "fix all". */
#include "lsp/features.h"

#define FIX_ALL "source.fixAll.levellint"

/* Asking for a kind also asks for all the kinds below it. */
static bool is_asked_for(const json_t *only, const char *kind) {
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *asked = json_string_value(json_array_get(only, i));
        if (asked && slice_starts(slice_of(kind), asked) && strchr(".", kind[strlen(asked)]))
            return true;
    }
    return false;
}

static void put_workspace_edit(Json *json, const Analysis *analysis, const Edit *edits,
                               size_t count) {
    json_open_object(json, "edit");
    json_open_object(json, "changes");
    json_key(json, slice_of(analysis->document->uri.data));
    json_open_array(json, NULL);
    for (size_t i = 0; i < count; i++) {
        json_open_object(json, NULL);
        put_range(json, "range", &analysis->positions, edits[i].span);
        json_slice(json, "newText", edits[i].replacement);
        json_close(json);
    }
    json_close(json);
    json_close(json);
    json_close(json);
}

static void put_quick_fix(Json *json, const Analysis *analysis, const Finding *finding) {
    json_open_object(json, NULL);
    json_text(json, "title",
              arena_format(analysis->arena, TR(analysis->lang, "Fix: %s"), finding->help));
    json_text(json, "kind", "quickfix");
    json_flag(json, "isPreferred", true);
    json_open_array(json, "diagnostics");
    put_diagnostic(json, analysis, finding);
    json_close(json);
    put_workspace_edit(json, analysis, finding->edits.items, finding->edits.count);
    json_close(json);
}

/* The edit leaves out the whole lines that stay, so that the editor keeps its cursor and folds. */
static Edit changed_lines(Slice before, Slice after) {
    size_t start = 0;
    while (start < MIN(before.size, after.size) && before.data[start] == after.data[start])
        start++;
    while (start > 0 && before.data[start - 1] != '\n')
        start--;
    size_t kept = 0;
    while (kept < MIN(before.size, after.size) - start &&
           slice_end(before)[-1 - (ptrdiff_t)kept] == slice_end(after)[-1 - (ptrdiff_t)kept])
        kept++;
    while (kept > 0 && kept < before.size && slice_end(before)[-1 - (ptrdiff_t)kept] != '\n')
        kept--;
    return (Edit){{(uint32_t)start, (uint32_t)(before.size - kept)},
                  {after.data + start, after.size - kept - start}};
}

static void put_fix_all(Json *json, const Analysis *analysis, const char *kind) {
    Repair repair;
    if (fix_level(analysis->result.checked, &repair) == analysis->result.checked)
        return;
    const Edit edit = changed_lines(repair.before, repair.after);
    json_open_object(json, NULL);
    json_text(json, "title", TR(analysis->lang, "Fix all that levellint can"));
    json_text(json, "kind", kind);
    put_workspace_edit(json, analysis, &edit, 1);
    json_close(json);
}

/* A finding counts if it is on one of the lines that the range touches. */
void answer_code_action(Json *json, const Inquiry *inquiry) {
    const Analysis *analysis = inquiry->analysis;
    const Positions *positions = &analysis->positions;
    const Span range = span_of_range(positions, json_object_get(inquiry->params, "range"));
    const json_t *only = json_object_get(json_object_get(inquiry->params, "context"), "only");
    const bool wants_any = json_array_size(only) == 0;
    size_t offered = 0;
    json_open_array(json, "result");
    FOR_EACH (const Finding, finding, analysis->result.report.findings) {
        const Span span = finding->labels[0].span;
        const bool is_touched =
            positions_line(positions, span.start) <= positions_line(positions, range.end) &&
            positions_line(positions, span.end) >= positions_line(positions, range.start);
        if (!finding_is_fixable(finding) || !is_touched ||
            !(wants_any || is_asked_for(only, "quickfix")))
            continue;
        put_quick_fix(json, analysis, finding);
        offered++;
    }
    /* Editors hide source actions from the light bulb, so it is offered there as a quick fix too.
     */
    if (offered > 0)
        put_fix_all(json, analysis, "quickfix");
    if (wants_any || is_asked_for(only, FIX_ALL))
        put_fix_all(json, analysis, FIX_ALL);
    json_close(json);
}
