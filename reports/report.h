/* What a report is written from, and the interface through which a run writes one. */
#ifndef REPORTS_REPORT_H
#define REPORTS_REPORT_H

#include "reports/json.h"
#include "rules/rule.h"

/* One checked file, as a report sees it. It lives until its worker takes the next. */
typedef struct {
    Arena *arena;
    Lang lang;
    const char *path;        /* This is the path as the user would type it. */
    const char *stable_path; /* This one is from the checkout's root, or else the current folder. */
    uint64_t path_hash;      /* This is the path's part of a fingerprint. */
    const Level *level;
    Findings findings;    /* These are the ones to list. */
    const Source *source; /* It is indexed only if there are findings. */
    Severity fail_on;
    const Trial *trial; /* It is NULL unless the levels were played. */
} FileReport;

typedef struct {
    size_t files, skipped, linked_folders, failed_files, problems;
    size_t by_severity[SEVERITY_NEVER];
    size_t by_setting[SETTING_COUNT];
    size_t unchecked_goals, foreign_goals, known, stale, fixable, fixed_files;
} Totals;

void totals_add(Totals *sum, const Totals *part);

typedef struct Output Output;

/* `file` runs on any thread, and must change nothing but its buffer. The rest run in order. */
typedef struct {
    const char *name;
    void (*begin)(Output *output, Buffer *out);
    void (*file)(const Output *output, const FileReport *file, Buffer *out);
    void (*end)(Output *output, const Totals *totals, Buffer *out);
    bool joined; /* Every record starts with a comma, and the first must lose it. */
    bool holds;  /* What `file` writes goes to `held`, for `end` to arrange. */
} Writer;

struct Output {
    const Writer *writer;
    const char *path; /* It is NULL for standard output. */
    Arena *arena;
    Lang lang;
    bool color, to_terminal, audit;
    const Rules *rules; /* They come from all the settings in the run. */
    Buffer *held;
    Json json; /* `begin` leaves the document open here, and `end` goes on with it. */
    void *state;
};

extern const Writer text_writer, concise_writer, csv_writer, json_writer, sarif_writer,
    github_writer, gitlab_writer, junit_writer;

/* NULL for an unknown format. */
const Writer *writer_named(Slice name);
/* "text, concise, ..." */
const char *writer_names(Arena *arena);

static inline uint64_t fingerprint(const FileReport *file, const Finding *finding) {
    return hash_mix(file->path_hash, finding->identity);
}

enum { FINGERPRINT_DIGITS = 16 };

/* Those that are on the board. */
CellSet finding_cells(const Finding *finding, const Screen *screen);
/* Writes path:line:column. */
void write_position(Buffer *out, const FileReport *file, const Finding *finding);
/* path:line:column: severity: message [rule], without a line end. */
void write_concise(Buffer *out, const FileReport *file, const Finding *finding, bool color);
/* Writes the findings with their source lines. Those of one rule on one screen are told together.
 */
void write_diagnostics(Buffer *out, const FileReport *file, bool color, bool with_boards);
void write_summary(Buffer *out, const Totals *totals, Lang lang, bool color);

#endif
