/* Runs the learners in rounds. Each round reads the levels under what the earlier ones have learnt:
 * the anchor needs the grids the right way up, bear sizes need the anchor, and goals need the
 * bears. */
#include "learn/pass.h"

#include "base/path.h"

enum { MOST_LEARNERS = 8, ROUNDS = 5 };

static const Learner *const rounds[ROUNDS][MOST_LEARNERS] = {
    {&key_learner, &countdown_learner, &orientation_learner, &full_pieces_learner, &section_learner,
     &filler_learner},
    {&anchor_learner, &extra_value_learner, &goal_line_learner},
    {&bear_learner, &goal_zero_learner},
    {&goal_learner},
    {&goal_habit_learner, &ground_habit_learner},
};

typedef struct {
    Study *study;
    const Learner *const *learners;
    void *states[MOST_LEARNERS];
} Round;

static void watch_level(void *context, const ParsedFile *file) {
    const Round *round = context;
    for (size_t i = 0; round->learners[i] && !level_is_refused(&file->level); i++)
        round->learners[i]->watch(round->study, round->states[i], &file->level);
}

static void put_settings(const Study *study, Buffer *out) {
    buffer_add(out, arena_buffer_bytes(study->arena, study->top));
    write_pins(study, out);
    buffer_add(out, arena_buffer_bytes(study->arena, study->habits));
}

/* The lines that are read back are in no file yet, so a message about one of the user's patterns
 * must name --set as its place. */
static void keep_patterns_from_options(const Study *study, Dialect *learnt) {
    const Dialect *given = &study->plan->settings.items[0]->dialect;
    if (given->goal_line)
        learnt->goal_line = given->goal_line;
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        if (given->config_keys[key])
            learnt->config_keys[key] = given->config_keys[key];
}

/* Reading our own lines back also proves that the file will load. */
static void adopt_what_is_learnt(Study *study) {
    Buffer *text = arena_buffer(study->arena);
    put_settings(study, text);
    const char *path = path_join(study->arena, study->plan->current_folder, SETTINGS_FILE);
    Settings *learnt = settings_read(study->arena, study->lang, &(Choices){0}, SETTINGS_FILE, path,
                                     arena_buffer_bytes(study->arena, text));
    keep_patterns_from_options(study, &learnt->dialect);
    study->dialect = &learnt->dialect;
}

static void run_round(Study *study, const Learner *const *learners) {
    Round round = {.study = study, .learners = learners};
    for (size_t i = 0; learners[i]; i++)
        round.states[i] = arena_zeroed(study->arena, learners[i]->state_size);
    pass_over_files(study, watch_level, &round);
    for (size_t i = 0; learners[i]; i++)
        learners[i]->conclude(study, round.states[i]);
    adopt_what_is_learnt(study);
}

Strings learn_settings(Plan *plan, size_t jobs, Progress *progress, Buffer *out) {
    Study study = {.plan = plan,
                   .arena = plan->arena,
                   .jobs = jobs,
                   .progress = progress,
                   .lang = plan->lang,
                   .top = arena_buffer(plan->arena),
                   .habits = arena_buffer(plan->arena)};
    pin_choices(&study);
    adopt_what_is_learnt(&study);
    learn_files(&study);
    for (size_t i = 0; i < ROUNDS; i++)
        run_round(&study, rounds[i]);
    progress_clear(progress);
    if (study.met_foreign_names)
        PUSH(study.arena, study.open_points,
             TR(study.lang, "Some names are not UTF-8, and were not learnt. If your levels are "
                            "GBK, run `levellint init --force --set encoding=gb18030`."));

    buffer_format(out,
                  TR(study.lang, "# Learnt by `levellint init`. Levels read: %zu.\n# A key under "
                                 "`format` is pinned; delete it to leave that point open.\n"),
                  study.levels);
    if (plan->choices.lang == LANG_ZH)
        buffer_text(out, "lang: zh\n");
    put_settings(&study, out);
    FOR_EACH (const char *const, point, study.open_points)
        buffer_format(out, "%s# %s\n", point == study.open_points.items ? "\n" : "", *point);
    return study.open_points;
}
