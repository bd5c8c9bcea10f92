/* The parser, every rule, the fixes and every writer, on any bytes. */
#include "base/records.h"
#include "tests/fuzz/fuzz.h"

#include "check/fix.h"
#include "level/canon.h"
#include "play/trial.h"
#include "reports/ast.h"
#include "reports/diff/changes.h"
#include "reports/json.h"
#include "reports/page/level.h"

#include <jansson.h>

static const char *const dialects[] = {
    "",
    "format: {anchor: top-left, row-zero: top, countdown-tool: 7, diagonal-slide: no, bear-sizes: "
    "{A: 9x32}}\nlang: zh",
    "format: {large-pieces: full, goal-line: '\\d+,(?<name>\\w*),(?<count>.*)', goals: {jelly: "
    "'1.*'}, config-keys: {step: 'b.*'},\n"
    "  sections: {honey: {kind: grid, values: [0..3, H], replaces-symbol: yes}, belt: {kind: list, "
    "cells: 2}, story: {kind: opaque}}}\n"
    "house-rules: {a: {section: symbol, forbid: 'N|$'}, b: {section: bar, require: '^1'}, c: "
    "{bounds: {cells: 9, bar: 0, stone: 0}}}",
};

static const Settings *settings_for(size_t size) {
    static Arena lasting;
    static const Settings *loaded[COUNT_OF(dialects)];
    const size_t index = size % COUNT_OF(dialects);
    if (!loaded[index])
        loaded[index] = settings_read(&lasting, LANG_EN, &(Choices){0}, SETTINGS_FILE,
                                      "/" SETTINGS_FILE, slice_of(dialects[index]));
    return loaded[index];
}

static void require_harmless(Buffer *out, bool is_json) {
    require(text_is_utf8(buffer_slice(out)), "output is UTF-8");
    for (size_t i = 0; i < out->size; i++)
        require((uint8_t)out->data[i] >= ' ' || out->data[i] == '\n',
                "output has no control character");
    json_t *parsed = is_json ? json_loadb(out->data, out->size, 0, NULL) : NULL;
    require(!is_json || parsed, "output is JSON");
    json_decref(parsed);
    out->size = 0;
}

static FileReport report_of(Checked *checked) {
    return (FileReport){.arena = checked->level.arena,
                        .lang = checked->request.lang,
                        .path = "a.txt",
                        .stable_path = "a.txt",
                        .level = &checked->level,
                        .findings = checked->findings,
                        .source = &checked->source,
                        .fail_on = SEVERITY_ERROR};
}

/* A writer that holds its output wraps each piece in a record, whose header is not text. */
static void write_records(const Writer *writer, const FileReport *file, Buffer *out) {
    Buffer *held = arena_buffer(file->arena);
    writer->file(&(Output){0}, file, writer->holds ? held : out);
    Slice rest = buffer_slice(held);
    for (Record record; record_next(&rest, &record);)
        buffer_add(out, record.text);
}

static void write_everything(const FileReport *file, Buffer *out) {
    const Writer *const writers[] = {&text_writer,  &concise_writer, &csv_writer,    &json_writer,
                                     &sarif_writer, &github_writer,  &gitlab_writer, &junit_writer};
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        write_records(writers[i], file, out);
    write_change_report(out, &(ChangeReport){.after = file});
    require_harmless(out, false);
    write_ast(out, file->path, file->level);
    require_harmless(out, true);
    Json json = {.out = out};
    json_open_array(&json, NULL);
    FOR_EACH (const Finding, finding, file->findings)
        page_put_finding(&json, file, finding, 0);
    page_put_screens(&json, file->level);
    page_put_source(&json, file, false);
    json_close(&json);
    require_harmless(out, true);
}

static size_t count_errors(const Checked *checked) {
    size_t count = 0;
    FOR_EACH (const Finding, finding, checked->findings)
        count += finding->severity == SEVERITY_ERROR && !finding_is_fixable(finding) &&
                 strlen(finding->rule) > 1;
    return count;
}

static uint64_t meaning_of(const Level *level) {
    return level_whole_hash(level, level_board_hash(level)) + level_likeness_hash(level);
}

static void play_a_little(const Checked *checked) {
    static GameTally tally;
    Trial trial;
    const Stage *stage = trial_begin(&trial, &checked->level, count_errors(checked) > 0);
    if (stage)
        trial_play(stage, 1, 5, &tally, NULL);
}

static void try_level(void *context) {
    Attempt *attempt = context;
    const Settings *settings = settings_for(attempt->input.size);
    const Request request = {.settings = settings,
                             .path = "a.txt",
                             .bytes = attempt->input,
                             .lang = settings->lang,
                             .lowest = SEVERITY_NOTE};
    Checked *checked = check_level(&attempt->arena, &attempt->matcher, &request);
    Buffer *out = arena_buffer(&attempt->arena);
    const FileReport before = report_of(checked);
    write_everything(&before, out);
    play_a_little(checked);
    Repair repair;
    Checked *fixed = fix_level(checked, &repair);
    const FileReport after = report_of(fixed);
    write_patch(out, &attempt->arena, "a.txt", &repair, false);
    write_change_report(out, &(ChangeReport){.before = &before, .after = &after});
    require(fix_level(fixed, &(Repair){0}) == fixed, "fixes settle");
    require(count_errors(fixed) <= count_errors(checked), "fixes add no error");
    require(checked->level.screens.count == 0 ||
                meaning_of(&checked->level) == meaning_of(&fixed->level),
            "fixes keep the meaning");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return run_attempt(data, size, try_level);
}
