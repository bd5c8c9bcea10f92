#include "tests/support/support.h"

#include "base/path.h"
#include "diag/listing.h"

#include <stdlib.h>

static Arena lasting;
static Arena passing;
static Matcher matcher;
Arena *arena = &passing;

int support_begin(void **state) {
    (void)state;
    return 0;
}

int support_end(void **state) {
    (void)state;
    arena_free(&passing);
    arena_free(&lasting);
    matcher_free(&matcher);
    return 0;
}

void forget(void) {
    arena_reset(&passing);
}

Matcher *test_matcher(void) {
    return &matcher;
}

typedef struct {
    const char *yaml;
    const Settings *settings;
} Loading;

static void load(void *context) {
    Loading *loading = context;
    loading->settings =
        settings_read(&lasting, LANG_EN, &(Choices){0}, SETTINGS_FILE, "/" SETTINGS_FILE,
                      slice_of(loading->yaml ? loading->yaml : ""));
}

const Settings *settings_of(const char *yaml) {
    Loading loading = {yaml, NULL};
    if (!arena_try(&lasting, load, &loading))
        fail_msg("%s", lasting.failure);
    return loading.settings;
}

Request request_of(const Settings *settings, Slice text) {
    return (Request){.settings = settings,
                     .path = "level.txt",
                     .bytes = text,
                     .lang = LANG_EN,
                     .lowest = SEVERITY_NOTE};
}

Checked *check_with(const Settings *settings, Slice text) {
    const Request request = request_of(settings, text);
    Checked *checked = check_level(arena, &matcher, &request);
    checked->findings = findings_to_list(arena, &checked->findings,
                                         (ListingRules){.lowest = SEVERITY_NOTE, .lang = LANG_EN});
    return checked;
}

Checked *check_text(const char *text, const char *yaml) {
    return check_with(settings_of(yaml), slice_of(text));
}

const char *describe(const Checked *checked, Severity lowest) {
    const char *all = "";
    FOR_EACH (const Finding, finding, checked->findings) {
        if (finding->severity < lowest)
            continue;
        const Position start = finding->labels[0].start;
        const char *cell = finding->cells.count > 0
                               ? arena_format(arena, " (%d,%d)", finding->cells.items[0].row,
                                              finding->cells.items[0].col)
                               : "";
        all = arena_format(arena, "%s%s%s %s %u:%u%s", all, *all ? "; " : "",
                           severity_name(finding->severity), finding->rule, start.line,
                           start.column, cell);
    }
    return all;
}

size_t count_findings(const Checked *checked, Severity severity) {
    size_t count = 0;
    FOR_EACH (const Finding, finding, checked->findings)
        count += finding->severity == severity;
    return count;
}

Slice splice(Slice text, Slice part, const char *replacement) {
    return slice_of(arena_format(arena, "%.*s%s%.*s", (int)(part.data - text.data), text.data,
                                 replacement, (int)(slice_end(text) - slice_end(part)),
                                 slice_end(part)));
}

Texts valid_levels(void) {
    const char *folder = getenv("TEST_LEVELS") ? getenv("TEST_LEVELS") : "corpus/valid";
    OsEntries entries = {0};
    Texts texts = {0};
    assert_int_equal(os_list_folder(&lasting, folder, &entries), 0);
    sort_by_path(&lasting, entries.items, entries.count, sizeof(OsEntry));
    FOR_EACH (const OsEntry, entry, entries) {
        if (strcmp(path_extension(entry->name), ".txt") != 0)
            continue;
        Buffer *bytes = arena_buffer(&lasting);
        assert_int_equal(
            os_read_file(path_join(&lasting, folder, entry->name), OS_FILE, MAX_FILE_SIZE, bytes),
            0);
        PUSH(&lasting, texts, buffer_slice(bytes));
    }
    assert_true(texts.count > 0);
    return texts;
}

int32_t rounds_from(const char *variable, int32_t usual) {
    int32_t rounds = 0;
    const char *text = getenv(variable);
    return text && slice_to_number(slice_of(text), &rounds) ? rounds : usual;
}
