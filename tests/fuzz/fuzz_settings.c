/* Any bytes as levellint.yaml, and a level checked and drawn under them. */
#include "tests/fuzz/fuzz.h"

#include "reports/draw/drawing.h"
#include "reports/explain.h"

static const char level[] =
    "[config]\nrow=3 col=3 color=2 "
    "bushu=9\n[config]\n[target]\n1,201,5\nhoney=2\nX=1\n[target]\nradio=1\n[screen]\n[map]"
    "\n011\n111\n111\n[map]\n"
    "[symbol]\n*,L,X\nG,*,14\n*,N,*\n[symbol]\n[jellybear]\n000\n0A0\n200\n[jellybear]\n[jelly]"
    "\n003\n000\n100\n[jelly]\n[honey]\n0H0\n012\n000\n[honey]\n"
    "[tool]\n0,7,13\n0,0,0\n0,0,0\n[tool]\n[belt]\n0,0,1,1\n[belt]\n[story]\nonce\n[story]\n[exit]"
    "\n0,0\n[exit]\n[screen]\n";

/* What follows a NUL byte stands for every file that the settings name. */
static OsError read_named(void *context, const char *absolute, size_t most, Buffer *into) {
    (void)absolute;
    buffer_add(into, slice_first(*(const Slice *)context, most));
    return 0;
}

static void try_settings(void *context) {
    Attempt *attempt = context;
    Slice named = attempt->input;
    Slice yaml = attempt->input;
    slice_split(&named, '\0', &yaml);
    const Choices choices = {.files = {&named, read_named}};
    const Settings *settings =
        settings_read(&attempt->arena, LANG_EN, &choices, SETTINGS_FILE, "/" SETTINGS_FILE, yaml);
    const Request request = {.settings = settings,
                             .path = "levels/level_001.txt",
                             .file_name = "level_001.txt",
                             .bytes = slice_of(level),
                             .lang = settings->lang,
                             .lowest = SEVERITY_NOTE};
    const Checked *checked = check_level(&attempt->arena, &attempt->matcher, &request);
    const Explainer explainer = {arena_buffer(&attempt->arena), &attempt->arena, &settings->dialect,
                                 settings->lang, false};
    const Screen *screen = checked->level.screens.items;
    draw_board(explainer.out, &checked->level, screen, &NO_CELLS, NULL);
    draw_legend(explainer.out, &checked->level, &screen, 1, settings->lang);
    FOR_EACH (const Rule *const, rule, settings->rules)
        if ((*rule)->house)
            explain_rule(&explainer, *rule);
    FOR_EACH (const Finding, finding, checked->findings)
        buffer_format(explainer.out, "%s %s\n", finding->message, finding->help);
    require(text_is_utf8(buffer_slice(explainer.out)) &&
                !slice_has(buffer_slice(explainer.out), '\x1b'),
            "output is harmless text");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return run_attempt(data, size, try_settings);
}
