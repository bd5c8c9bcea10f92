/* What a run will check: the files in their order, each with the settings that apply to it.
 * Mistakes in settings give up on the arena. Paths that cannot be read become `problems`. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "check/check.h"
#include "plan/store.h"

typedef struct {
    const char *absolute;
    const char *repository; /* its root, or NULL */
    const Settings *settings;
    const Baseline *baseline;
    /* The folder's own path, as seen from each of these. */
    const char *from_settings, *from_root;
    const char *from_anchor; /* from the repository's root, the settings or the current folder */
} Folder;

typedef struct Input {
    const char *path;
    const Folder *folder;
    const Slice *content;             /* NULL if it is to be read from the disk */
    const Slice *earlier;             /* before a change; if that was a level, so must this be */
    const struct CorpusFacts *corpus; /* in an audit */
    uint8_t listed;                   /* an OsKind */
    bool must_be_level;
} Input;

typedef struct Plan {
    Arena *arena;
    Lang lang;
    Choices choices;
    const char *config;   /* --config */
    const char *baseline; /* --baseline */
    bool isolated, creates_baseline, ignores_baseline;
    bool takes_every_file; /* whatever its name, as `init` needs */
    Store store;

    const char *current_folder;
    Matcher *matcher;
    VECTOR(const Settings *) settings;
    VECTOR(Baseline *) baselines;
    VECTOR(Folder *) folders;
    HashTable folders_by_path, settings_by_folder;
    const Settings *fallback;

    VECTOR(Input) inputs;
    Strings walked; /* absolute */
    Strings problems;
} Plan;

/* The caller has set the fields of the first group. */
void plan_begin(Plan *plan);
const Folder *plan_folder(Plan *plan, const char *absolute);
const Folder *plan_folder_of(Plan *plan, const char *path);
/* A folder whose listing has shown whether it holds settings, or is a repository's root. */
const Folder *plan_listed_folder(Plan *plan, const Folder *parent, const char *absolute,
                                 bool has_settings, bool is_repository);
/* After they were written. */
void plan_reload_baselines(Plan *plan);
void plan_problem(Plan *plan, const char *path, OsError error);

/* A file or a folder. With `discover`, a file is treated as if a walk had found it. */
void plan_add_path(Plan *plan, const char *path, bool discover);
void plan_add_content(Plan *plan, const char *path, Slice content, bool must_be_level);
/* Whether a walk would take the file at `path`. If so, `input` is filled in. */
bool plan_would_take(Plan *plan, const char *path, Input *input);
/* Sorts the inputs. If several arguments were added, one file `may_repeat`. */
void plan_finish(Plan *plan, bool may_repeat);
/* The built-in rules, and the house rules of every settings file in the plan. */
Rules plan_rules(const Plan *plan);

bool has_level_extension(const char *name);
Request input_request(Arena *arena, const Input *input, Slice bytes, Severity lowest_shown);
/* A reader that is freed with the arena. */
OsReader *arena_reader(Arena *arena);
/* The bytes last until the reader's next file. */
OsError input_read(const Input *input, OsReader *reader, Slice *bytes);
/* Text with no known section that merely lies among the levels. */
bool input_is_other_text(const Input *input, const Level *level);

#endif
