/* What a rule is, and all that it sees. A rule never prints and never looks up its severity. */
#ifndef RULES_RULE_H
#define RULES_RULE_H

#include "analysis/facts.h"
#include "base/text.h"
#include "diag/sink.h"
#include "level/level.h"
#include "play/trial.h"
#include "rules/corpus.h"

typedef struct Rule Rule;

typedef struct {
    const Level *level;
    const char *file_name;
    const Dialect *dialect;
    Arena *arena;
    Lang lang;
    Sink *sink;
    const Rule *rule;
    const CorpusFacts *corpus; /* It is NULL unless the levels of a corpus were compared. */

    const Trial *trial; /* It is NULL unless the level was played. */

    /* A rule sets this if it could not tell whether its fault is there, for a reason that its
     * `reads` and `presumes` cannot express. */
    bool undecided;

    const Screen *screen; /* The finding that was started last is on this screen. */
    CellSet marked;
} Check;

/* `top` and `board` are added to a plain 3x3 level, and replace its sections of the same name. */
typedef struct {
    const char *top, *board;
    const char *whole;    /* An example may instead be a whole file. */
    const char *prose;    /* It is in words where one text file cannot show it. */
    const char *settings; /* This is the levellint.yaml that it needs. */
} Example;

typedef enum {
    GROUP_SYNTAX,
    GROUP_VALUES,
    GROUP_BARS,
    GROUP_PORTALS,
    GROUP_PIECES,
    GROUP_TIMERS,
    GROUP_FLOW,
    GROUP_GOALS,
    GROUP_CORPUS,
    GROUP_PLAY,
    GROUP_HOUSE
} RuleGroup;

static_assert(GROUP_CORPUS + 1 == GROUP_PLAY && GROUP_CORPUS + 2 == GROUP_HOUSE,
              "The groups that find no fault in the level itself come last.");

const char *group_name(RuleGroup group);

struct Rule {
    const char *name;
    const char *title; /* People see these few words in place of the name, in their language. */
    RuleGroup group;
    Severity severity;
    OpenSetting error_once_pinned;
    /* The level is skipped unless it has one of these traits, if any are given. */
    uint32_t needs;

    const char *summary, *why;
    Example bad, good;

    /* Only the first runs on a file that was refused. A rule has at most one of the others. */
    void (*on_refusal)(Check *check);
    void (*on_level)(Check *check);
    void (*on_screen)(Check *check, const Screen *screen);
    /* This one skips screens that are not sound. */
    void (*on_flow)(Check *check, const Screen *screen);
    /* The screen is skipped unless it has one of these sections, if any are given. */
    uint64_t sections;

    /* The rule may miss its fault unless these sections are whole and these facts are known. Only
     * then is a baseline's row that it does not find again taken as fixed. */
    uint64_t reads;
    uint32_t presumes;

    bool fixable;
    bool compares_levels; /* It needs Check.corpus. */
    /* Its errors may come from reading the grids upside down, and then say so. */
    bool depends_on_first_line;

    const struct HouseRule *house;
};

/* These are values for Rule.reads. A studio's own sections count as grids. */
#define ALL_SECTIONS UINT64_MAX
#define ALL_GRIDS ((BIT(SECTION_FROM) - BIT(SECTION_MAP)) | ~(BIT(BUILT_IN_SECTIONS) - 1))

static_assert(SECTION_MOVEOIL + 1 == SECTION_FROM && SECTION_SCREEN + 1 == SECTION_MAP,
              "ALL_GRIDS takes the built-in grids to lie between [screen] and [from].");

typedef VECTOR(const Rule *) Rules;

Rules rules_built_in(Arena *arena);
/* Its place in the list, or -1. */
int32_t rules_find(const Rules *rules, Slice name);

/* Returns true if the name is that of the rule or of its group. */
bool rule_answers_to(const Rule *rule, Slice name);
Suggestion suggest_rule(const Rules *rules, Slice name);

/* Returns true for the rules that say why a file could not be read as a level at all. */
static inline bool rule_reports_unread_files(const Rule *rule) {
    return rule->on_refusal && !rule->on_level;
}

/* The rule must apply to the level, as rules/filter.h decides. */
void rule_run(const Rule *rule, Check *check);
/* The whole file of an example that is not prose. */
const char *example_level(Arena *arena, const Example *example);

/* ---- Where a finding is ---- */

typedef struct {
    Place place;
    const Screen *screen;
    bool has_cell;
    Cell cell;
    const CellSet *cells;
    const Section *whole_section; /* The finding is about all of this section, unless it is NULL. */
    const Goal *goal;             /* It is about this goal, unless that is NULL. */
} Where;

Where at_span(Span span);
/* The file's first line, for what is about the whole level. */
Where at_level(const Check *check);
/* `section` may be NULL. */
Where at_text(const Check *check, const Section *section, Slice text);
Where at_section(const Check *check, const Section *section);
/* In the grid `section`; if the screen lacks that, in its map. */
Where at_cell(const Check *check, const Screen *screen, int32_t section, Cell cell);
Where at_region(const Check *check, const Screen *screen, int32_t section, const CellSet *cells);
Where at_entry(const Check *check, const Screen *screen, const Layer *layer, const Entry *entry);
/* At the characters and the cell that are at fault in the entry. */
Where at_culprit(const Check *check, const Screen *screen, const Layer *layer, const Entry *entry);
Where at_entry_cell(const Check *check, const Screen *screen, const Layer *layer,
                    const Entry *entry, uint32_t index);
Where at_item(const Check *check, const Screen *screen, const Entry *entry, const ScriptItem *item);
/* The finding holds only under an assumed reading of the setting, so it is no error. */
Where assuming(Where where, OpenSetting setting);
/* Pinning the setting may be the way out. */
Where naming_setting(Where where, OpenSetting setting);
Where as_warning(Where where);
/* Softens an error if some section that we do not understand could make it untrue. */
Where allow_for_other_mechanics(const Check *check, Where where);

Span text_span(const Check *check, Slice text);
Span cell_span(const Check *check, const Screen *screen, int32_t section, Cell cell);

/* ---- What it says. Formats are marked with N_, and are translated here. ---- */

/* False if the finding will not be listed, so that its details can be spared. */
bool report(Check *check, Where where, const char *format, ...) PRINTF_LIKE(3, 4);
/* False once the rule is past its cap, so that costly explanations can be spared. */
bool may_be_listed(const Check *check);
void advise(Check *check, const char *format, ...) PRINTF_LIKE(2, 3);
void label(Check *check, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
/* These add to the finding's extent: a piece of text, all of a section's lines, or any hash. */
void covers_text(Check *check, Slice text);
void covers_section(Check *check, const Section *section);
void covers(Check *check, uint64_t hash);
void mark_cell(Check *check, Cell cell);
void mark_cells(Check *check, const CellSet *cells);
/* Shades the cells that explain the finding. `meaning` is marked with N_. */
void shade_cells(Check *check, const CellSet *cells, const char *meaning);
/* Has the finding's board show the spawners, exits and portals. */
void show_flow(Check *check);
/* Names the other level that the finding is about. */
void point_to_level(Check *check, const char *path);
void fix_replace(Check *check, Span span, Slice replacement);
/* Removes the line, if nothing else is on it and the section's ends are certain. */
void fix_remove_line(Check *check, const Section *section, const Token *line);

/* "row 4, column 2", as the file counts. */
const char *cell_name(const Check *check, const Screen *screen, Cell cell);
/* One cell's name, or "5 cells from row 4, column 2". */
const char *region_name(const Check *check, const Screen *screen, const CellSet *cells);
const char *quote(const Check *check, Slice text);
/* A name is what the tag says. A title is what designers call the thing, in their language. */
const char *name_of_section(const Check *check, const Section *section);
const char *title_of_section(const Check *check, int32_t section);
const char *title_of_symbol(const Check *check, const Screen *screen, Cell cell);
/* Gives the title of what the section has in the cell. */
const char *title_at(const Check *check, const Screen *screen, int32_t section, Cell cell);
/* Gives the title of a piece that takes whole cells, from the section in which it is written. */
const char *title_of_piece(const Check *check, int32_t section);

#define FOR_EACH_FAULT(entry, layer, wanted)                                                       \
    for (const Entry *entry = (layer)->entries.items;                                              \
         ((layer)->faults & (wanted)) && entry != (layer)->entries.items + (layer)->entries.count; \
         entry++)                                                                                  \
        if (BIT(entry->fault) & (wanted))

#endif
