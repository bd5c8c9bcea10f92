/* What a rule has to say about one fault. Every report is written from this alone. */
#ifndef DIAG_FINDING_H
#define DIAG_FINDING_H

#include "base/cellset.h"
#include "diag/source.h"

/* In rising order. No finding has the first or the last: they are thresholds. */
typedef enum {
    SEVERITY_OFF,
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_NEVER
} Severity;

/* The points that the format's notes leave open: the keys under `format` in the settings. */
typedef enum {
    SETTING_NONE,
    SETTING_ANCHOR,
    SETTING_LARGE_PIECES,
    SETTING_COUNTDOWN_TOOL,
    SETTING_BEAR_SIZES,
    SETTING_ROW_ZERO,
    SETTING_FALL_THROUGH_HOLES,
    SETTING_DIAGONAL_SLIDE,
    SETTING_RADIO_MAKES,
    SETTING_EXTRA_SYMBOLS,
    SETTING_EXTRA_TOOLS,
    SETTING_CONFIG_KEYS,
    SETTING_GOALS,
    SETTING_GOAL_LINE,
    SETTING_SECTIONS,
    SETTING_COUNT
} OpenSetting;

enum { NO_SCREEN = -1, MOST_LABELS = 3 };

typedef struct {
    Span span;
    const char *text;
    Position start;
} Label;

typedef struct {
    Span span;
    Slice replacement;
} Edit;
typedef VECTOR(Edit) Edits;

/* Its texts are translated, valid UTF-8 and free of control characters. */
typedef struct {
    const char *rule;
    Severity severity;
    const char *message, *help;
    Label labels[MOST_LABELS]; /* the first is where the finding is */
    size_t label_count;
    Position end;
    const char *section; /* empty if there is none */
    int32_t screen;
    VECTOR(Cell) cells; /* as the file counts rows; the main one first */
    OpenSetting rests_on;
    /* The rule and what the finding is about, in no language and without line numbers. */
    uint64_t identity;
    bool fixable;
    const struct BaselineRow *known; /* the baseline's row for it, if there is one */
    size_t order;
} Finding;

const char *severity_name(Severity severity);
const char *setting_name(OpenSetting setting);

#endif
