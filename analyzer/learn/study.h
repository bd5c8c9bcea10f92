/* What the learners share. Each watches every level once, and then pins what is clear. */
#ifndef LEARN_STUDY_H
#define LEARN_STUDY_H

#include "learn/learn.h"

/* Evidence is thin below this many files, and split below these shares. One file in twenty may be
 * broken, perhaps all in one way, so what is "common" must be clearly more frequent than that. */
enum { FEWEST_FILES = 3, CLEAR_PERCENT = 80, AGREEING_PERCENT = 85, COMMON_PERCENT = 8 };

/* One line under `format`. `name` is NULL, or the key within a setting that is a map. */
typedef struct {
    OpenSetting setting;
    const char *name, *value, *evidence;
} Pin;

typedef struct {
    Plan *plan;
    Arena *arena;
    size_t jobs;
    Progress *progress;
    Lang lang;
    size_t levels;
    size_t file;            /* It counts up with each level that is watched. */
    const Dialect *dialect; /* It holds what has been learnt so far. */
    Buffer *top;            /* These lines of the settings stand above `format`. */
    Buffer *habits;         /* These stand below it. */
    VECTOR(Pin) pins;
    bool met_foreign_names;  /* Some key or goal is not UTF-8, and so cannot be learnt. */
    bool anchor_is_disputed; /* Enough cakes speak for each reading. */
    Strings open_points;
} Study;

typedef struct {
    size_t state_size;
    void (*watch)(Study *study, void *state, const Level *level);
    void (*conclude)(Study *study, void *state);
} Learner;

/* Learns `include`, and leaves only the levels, with their content, among the plan's inputs. */
void learn_files(Study *study);

extern const Learner key_learner, countdown_learner, orientation_learner, filler_learner,
    goal_zero_learner, full_pieces_learner, extra_value_learner, section_learner, anchor_learner,
    goal_line_learner, bear_learner, goal_learner, goal_habit_learner, ground_habit_learner;

/* `evidence` is translated. The first pin of a key wins, and those of --set come first. */
void pin(Study *study, OpenSetting setting, const char *name, const char *value,
         const char *evidence);
/* Pins what --set gives. */
void pin_choices(Study *study);
void write_pins(const Study *study, Buffer *out);
void leave_open(Study *study, OpenSetting setting, const char *reason);
/* Says what was seen too rarely to be taken for anything but a mistake. */
void leave_rare(Study *study, OpenSetting setting, const char *counts);
void withdraw_open_point(Study *study, OpenSetting setting);
/* A pattern that matches just this text, and a pattern as YAML. */
const char *literal_pattern(Arena *arena, Slice text);
const char *yaml_quoted(Arena *arena, const char *text);
const char *listed(Arena *arena, const char *so_far, const char *separator, const char *item);

static inline bool at_least_percent(size_t part, size_t whole, size_t percent) {
    return whole > 0 && part * 100 >= whole * percent;
}

static inline bool is_common(size_t files, size_t among) {
    return files >= FEWEST_FILES && at_least_percent(files, among, COMMON_PERCENT);
}

/* Files that speak for one reading or the other. */
typedef struct {
    size_t assumed, other;
} Votes;

void cast_vote(Votes *votes, size_t for_assumed, size_t for_other);
bool votes_are_clear(Votes votes);
/* Pins the reading that clearly wins. `evidence` is marked with N_, and takes two %zu. */
bool settle_votes(Study *study, OpenSetting setting, Votes votes, const char *assumed,
                  const char *other, const char *evidence);

/* In how many files each name occurs. Every item starts with a Seen. */
typedef struct {
    Slice name;
    size_t files, last_file;
} Seen;

typedef struct {
    VECTOR(Seen *) items;
    HashTable by_name;
} Tally;

void seen_in(Seen *seen, const Study *study);
/* The item of that name, in either case. It is NULL for a name that is not UTF-8, and once there
 * are too many names to mean anything. */
void *tally_see(Study *study, Tally *tally, Slice name, size_t item_size);

#endif
