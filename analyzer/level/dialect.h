/* One reading of everything that the format's notes leave open. It does not change during a run. */
#ifndef LEVEL_DIALECT_H
#define LEVEL_DIALECT_H

#include "base/pattern.h"
#include "diag/finding.h"
#include "level/format.h"

#define BEAR_CODES "ABCDHIJK123456789"
enum { BEAR_KINDS = sizeof BEAR_CODES - 1, HIGHEST_EXTRA = 999 };

typedef struct {
    int32_t height, width;
    bool open; /* The size is only assumed. */
} PieceSize;

typedef struct {
    uint64_t pinned; /* It has a bit for each OpenSetting. */
    bool gb18030, first_line_is_bottom, zero_means_all;
    bool anchor_top, written_in_full, rows_from_top, fall_through_holes, diagonal_slide;
    Value countdown_tool;
    PieceSize bear_sizes[BEAR_KINDS];
    uint64_t radio_makes; /* It has a bit for each kind of goal. */
    VECTOR(Value) extra_symbols, extra_tools;
    /* What the studio writes for "nothing here" in each grid, and in any grid on a hole, or NULL.
     */
    const char *fillers[MAX_SECTION_KINDS];
    const char *hole_filler;
    const Pattern *config_keys[CONFIG_KEYS];
    const Pattern *goal_names[MAX_GOAL_KINDS];
    const Pattern *goal_line;

    NameIndex own_goal_names, default_keys;
    Vocabulary vocabulary;
    SectionSpec *sections[MAX_SECTION_KINDS];
    /* Each of these has a bit for every section whose row says so. */
    uint64_t grids, lists, replacing, fixed, on_piece, with_own_hole_rule;
    uint64_t large, solid, buried;
} Dialect;

void dialect_init(Dialect *dialect, Arena *arena);
/* Call after a section was added to `sections` or changed. */
void dialect_index_section(Dialect *dialect, int16_t kind);

static inline bool is_pinned(const Dialect *dialect, OpenSetting setting) {
    return dialect->pinned & BIT(setting);
}

int32_t goal_kind_count(const Dialect *dialect);
GoalSpec goal_spec(const Dialect *dialect, int32_t kind);
/* The kind whose own name this is, or NO_GOAL. */
int32_t goal_kind_named(const Dialect *dialect, Slice name);
ConfigKey config_key_by_default(const Dialect *dialect, Slice name);
/* Its place in BEAR_CODES, or -1. */
int32_t bear_index(Value code);

bool is_undocumented_symbol(const Dialect *dialect, Value symbol);
bool is_undocumented_tool(const Dialect *dialect, Value tool);
bool is_undocumented(const Dialect *dialect, bool is_tool, Value value);
/* Until one is pinned, any unassigned code may be the countdown tool. */
bool may_be_countdown_tool(const Dialect *dialect, Value tool);
/* The pinned countdown tool, or until then one of the three gaps among the documented codes. */
bool is_likely_countdown_tool(const Dialect *dialect, Value tool);

#endif
