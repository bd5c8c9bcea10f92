/* What a run will check: the files in their order, each with the settings that apply to it.
 * Mistakes in settings give up on the arena. Paths that cannot be read become `problems`. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "baseline/baseline.h"
#include "plan/store.h"

typedef struct Plan Plan;

typedef struct {
    const Plan *plan;
    const char *absolute;
    const char *repository; /* This is the root of its repository, or NULL. */
    const Settings *settings;
    const Baseline *baseline;
    /* These are the folder's own path, as seen from its settings and from the checkout's root. */
    const char *from_settings, *from_root;
    /* Fingerprints take this one: `from_root` in a repository, and else `from_settings`. */
    const char *from_anchor;
} Folder;

typedef struct {
    const char *path;
    const Folder *folder;
    const Slice *content; /* It is NULL if the file is still to be read. */
    const CorpusFacts *corpus;
    const Trial *trial; /* It is NULL unless the levels were played. */
    uint8_t listed;     /* This is the OsKind that its folder's listing showed. */
    bool must_be_level; /* The user named it, or `include` matches it. */
    bool is_standard_input;
} Input;

typedef VECTOR(Input) Inputs;

typedef enum {
    SKIPPED_NAME,
    SKIPPED_NOT_INCLUDED,
    SKIPPED_EXCLUDED,
    SKIPPED_HIDDEN,
    SKIPPED_LINKED_FOLDER
} SkipReason;

/* A file or a folder that a walk passed by without opening it. */
typedef struct {
    const Folder *folder;
    const char *name;
    SkipReason reason;
    bool is_folder;
} Skipped;

typedef VECTOR(Skipped) SkippedList;

struct Plan {
    /* The caller sets these, and then calls plan_begin. */
    Arena *arena;
    Lang lang;
    Choices choices;
    const char *config;   /* This is the value of --config. */
    const char *baseline; /* This is the value of --baseline. */
    bool isolated, creates_baseline, ignores_baseline;
    bool takes_every_file;  /* `init` needs every file, whatever its name. */
    bool stands_for_change; /* The named files are what a commit changes, as under --discover. */
    bool is_watched;        /* The plan will be asked whether its settings have changed. */
    const Store *store;
    const History *history;

    const char *current_folder;
    const char *checkout; /* This is the root of the current folder's repository, once needed. */
    Matcher *matcher;
    struct FolderFacts *folder_facts;
    struct EarlyReading *early_reading;
    VECTOR(const Settings *) settings;
    VECTOR(Baseline *) baselines;
    Strings sources; /* These are all the files that settings and baselines were read from. */
    Strings sought;  /* These were looked for, whether or not they were there. */
    uint64_t stamp_as_read; /* A watched plan sums up their stamps here, each before it is read. */
    Strings included;       /* Settings name these among them, as scripts or under `extends`. */
    VECTOR(Folder *) folders;
    HashTable folders_by_path, settings_by_folder;
    const Settings *fallback;

    Inputs inputs;
    Strings walked; /* These are the absolute paths of the folders that were named. */
    SkippedList skipped;
    Strings problems;
    Strings warnings;
    Strings targets; /* The command will write these files. */
};

/* ---- Folders and their settings ---- */

void plan_begin(Plan *plan);
/* Makes a path absolute. If it reaches the current folder or the store through a link, the result
 * is spelt as they are. */
const char *plan_absolute(Plan *plan, const char *path);
/* These give the way from the current folder to an absolute path. The second is safe to print. */
const char *plan_path_to(const Plan *plan, const char *absolute);
const char *plan_shown(const Plan *plan, const char *absolute);
const Folder *plan_folder(Plan *plan, const char *absolute);
const Folder *plan_folder_of(Plan *plan, const char *path);
/* This is for a folder whose listing has shown whether it may hold settings or a repository. */
const Folder *plan_listed_folder(Plan *plan, const Folder *parent, const char *absolute,
                                 bool has_settings, bool has_git);
/* Returns what `stamp_as_read` would be now. */
uint64_t plan_current_stamp(const Plan *plan);
/* Call this after the baselines were written. */
void plan_reload_baselines(Plan *plan);
/* The built-in rules, and the house rules of every settings file in the plan. */
Rules plan_rules(const Plan *plan);

void plan_problem(Plan *plan, const char *path, OsError error);

/* ---- Choosing the files ---- */

/* Adds a file or a folder. With `discover`, a file is treated as if a walk had found it. */
void plan_add_path(Plan *plan, const char *path, bool discover);
void plan_add_standard_input(Plan *plan, const char *path, Slice content, bool must_be_level);
/* Returns true if a walk would take the file at `path`, and fills in `input` either way. */
bool plan_would_take(Plan *plan, const char *path, Input *input);
/* One walk finds its files in order. If several paths were added, this sorts the inputs and drops
 * those that were reached twice. */
void plan_finish(Plan *plan, bool from_several_paths);
/* The first is true for any path under a folder that was named. The second is true only for a
 * folder that the walk has listed. */
bool plan_has_walked(const Plan *plan, const char *absolute);
bool plan_has_entered(const Plan *plan, const char *absolute);
/* Returns true if any of the plan's settings has `check` compare levels with each other. */
bool plan_compares_levels(const Plan *plan);
/* The plan's inputs, and all the others that they are compared with. */
Inputs plan_inputs_of_corpus(Plan *plan);
/* The plan's inputs, and all the others whose settings name one of its baselines. */
Inputs plan_inputs_under_baselines(Plan *plan);
const char *describe_skipped(const Plan *plan, const Skipped *skipped);

bool has_level_extension(const char *name);
/* Returns true if a walk takes a file of this name, and otherwise sets the reason. */
bool folder_takes_file(const Folder *folder, Arena *arena, Matcher *matcher, const char *name,
                       SkipReason *reason);

/* Adds a problem for each path pattern that was plainly meant as a glob, and a warning for each
 * other one that matches nothing although all its files were walked. */
void plan_review_patterns(Plan *plan);

/* ---- One input ---- */

const char *input_absolute(Arena *arena, const Input *input);
/* The input's path as seen from an absolute folder. */
const char *input_path_from(Arena *arena, const Input *input, const char *folder);
Request input_request(Arena *arena, const Input *input, Slice bytes, Severity lowest);
/* A reader that is freed with the arena. */
OsReader *arena_reader(Arena *arena);
/* The bytes last until the reader's next file. */
OsError input_read(const Input *input, Arena *arena, OsReader *reader, Slice *bytes);

#endif
