/* What a rule has to say about one fault. A report adds the file's path, and takes the source lines
 * and the board from the level. */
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

static_assert(SEVERITY_OFF < SEVERITY_NOTE && SEVERITY_NOTE < SEVERITY_WARNING &&
                  SEVERITY_WARNING < SEVERITY_ERROR && SEVERITY_ERROR < SEVERITY_NEVER,
              "Thresholds compare severities as numbers.");

/* The points that the format's notes leave open: the keys under `format` in the settings. */
typedef enum {
    SETTING_NONE,
    SETTING_ENCODING,
    SETTING_ANCHOR,
    SETTING_LARGE_PIECES,
    SETTING_COUNTDOWN_TOOL,
    SETTING_BEAR_SIZES,
    SETTING_ROW_ZERO,
    SETTING_FIRST_LINE,
    SETTING_FALL_THROUGH_HOLES,
    SETTING_DIAGONAL_SLIDE,
    SETTING_RADIO_MAKES,
    SETTING_EXTRA_SYMBOLS,
    SETTING_EXTRA_TOOLS,
    SETTING_FILLERS,
    SETTING_CONFIG_KEYS,
    SETTING_GOALS,
    SETTING_GOAL_LINE,
    SETTING_GOAL_ZERO,
    SETTING_SECTIONS,
    SETTING_COUNT
} OpenSetting;

static_assert(SETTING_COUNT <= 64, "The pinned settings are one 64-bit word.");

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
    const char *title;   /* This is the rule's title, not yet translated. */
    uint32_t rule_index; /* This is the rule's place among those of the file's settings. */
    Severity severity;
    const char *message, *help;
    Label labels[MOST_LABELS]; /* The first one is where the finding is. */
    size_t label_count;
    Position end;
    const char *section; /* It is empty if there is none. */
    int32_t screen;
    VECTOR(Cell) cells; /* Rows are as the file counts them, and the main cell is first. */
    OpenSetting rests_on;
    /* These help a drawing to show why. `shaded` may be NULL, and its meaning is not yet
     * translated. */
    const CellSet *shaded;
    const char *shaded_meaning;
    bool is_about_flow;
    const char *other_level; /* This is the path of the level that it is compared with, or NULL. */
    Edits edits;             /* Together they correct the fault. Most findings have none. */

    /* A hash of the rule and of what the finding is about, in no language and without line numbers.
     * Baselines store it, so it must stay the same from release to release. */
    uint64_t identity;
    /* What the first release stored for this finding, where that differs. Otherwise it is 0. */
    uint64_t former_identity;
    /* One finding may stand for several pieces of faulty text, such as all the lines of a section
     * that have a wrong separator. Each has a hash here, so that a baseline notices one more. */
    VECTOR(uint32_t) extent;

    size_t order;    /* This is its place among the findings as the rules made them. */
    size_t unlisted; /* So many more of its rule and severity were counted, but not made. */

    /* These are set after the rules have run, by comparing with stored findings. */
    bool known;         /* The baseline hides it. */
    const char *reason; /* The baseline gives this reason for it, or else it is NULL. */
    bool is_new;        /* The previous audit did not have it. */
} Finding;

typedef VECTOR(Finding) Findings;

static inline bool finding_is_fixable(const Finding *finding) {
    return finding->edits.count > 0;
}

const char *severity_name(Severity severity);
const char *setting_name(OpenSetting setting);

/* Returns what we assume while the setting is open, as a clause that is not yet translated. */
const char *setting_assumption(OpenSetting setting);

#endif
