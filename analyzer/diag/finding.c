#include "diag/finding.h"

#include "diag/language.h"

const char *severity_name(Severity severity) {
    static const char *const names[] = {"off", N_("note"), N_("warning"), N_("error"), "never"};
    return names[severity];
}

const char *setting_name(OpenSetting setting) {
    static const char *const names[SETTING_COUNT] = {
        [SETTING_NONE] = "",
        [SETTING_ENCODING] = "encoding",
        [SETTING_ANCHOR] = "anchor",
        [SETTING_LARGE_PIECES] = "large-pieces",
        [SETTING_COUNTDOWN_TOOL] = "countdown-tool",
        [SETTING_BEAR_SIZES] = "bear-sizes",
        [SETTING_ROW_ZERO] = "row-zero",
        [SETTING_FIRST_LINE] = "first-line",
        [SETTING_FALL_THROUGH_HOLES] = "fall-through-holes",
        [SETTING_DIAGONAL_SLIDE] = "diagonal-slide",
        [SETTING_RADIO_MAKES] = "radio-makes",
        [SETTING_EXTRA_SYMBOLS] = "extra-symbols",
        [SETTING_EXTRA_TOOLS] = "extra-tools",
        [SETTING_FILLERS] = "fillers",
        [SETTING_CONFIG_KEYS] = "config-keys",
        [SETTING_GOALS] = "goals",
        [SETTING_GOAL_LINE] = "goal-line",
        [SETTING_GOAL_ZERO] = "goal-zero",
        [SETTING_SECTIONS] = "sections",
    };
    return names[setting];
}

/* Each text completes the sentence "this assumes that ...". */
const char *setting_assumption(OpenSetting setting) {
    switch (setting) {
    case SETTING_ANCHOR:
        return N_("a large piece is written in its bottom-left cell");
    case SETTING_LARGE_PIECES:
        return N_("a large piece is written in only one of its cells");
    case SETTING_BEAR_SIZES:
        return N_("the bear has the size that we guess for its code");
    case SETTING_RADIO_MAKES:
        return N_("[radio] does not bring any");
    case SETTING_SECTIONS:
        return N_("the unknown section neither moves nor makes pieces");
    default:
        return N_("your files follow the usual reading of the format");
    }
}
