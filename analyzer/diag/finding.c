#include "diag/finding.h"

#include "diag/language.h"

const char *severity_name(Severity severity) {
    static const char *const names[] = {"off", N_("note"), N_("warning"), N_("error"), "never"};
    return names[severity];
}

const char *setting_name(OpenSetting setting) {
    static const char *const names[SETTING_COUNT] = {"",
                                                     "anchor",
                                                     "large-pieces",
                                                     "countdown-tool",
                                                     "bear-sizes",
                                                     "row-zero",
                                                     "fall-through-holes",
                                                     "diagonal-slide",
                                                     "radio-makes",
                                                     "extra-symbols",
                                                     "extra-tools",
                                                     "config-keys",
                                                     "goals",
                                                     "goal-line",
                                                     "sections"};
    return names[setting];
}
