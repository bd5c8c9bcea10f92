/* Runs the learners in rounds. Each round reads the levels under what the earlier ones have learnt:
 * bear sizes need the anchor, and goals need the bear sizes. */
#include "learn/study.h"

#include "base/path.h"

enum { MOST_LEARNERS = 8, ROUNDS = 4 };

static const Learner *const rounds[ROUNDS][MOST_LEARNERS] = {
    {&key_learner, &countdown_learner, &row_zero_learner, &full_pieces_learner, &section_learner},
    {&anchor_learner, &extra_value_learner, &goal_line_learner},
    {&bear_learner},
    {&goal_learner},
};

typedef struct {
    Study *study;
    const Learner *const *learners;
    void *states[MOST_LEARNERS];
    Arena *scratch;
    const Input *input;
} Round;

static void watch_level(void *context) {
    const Round *round = context;
    Study *study = round->study;
    Level level;
    matcher_restart(study->plan->matcher);
    level_read(&level, round->scratch, study->dialect, study->plan->matcher,
               *round->input->content);
    study->file++;
    for (size_t i = 0; round->learners[i] && !level_is_refused(&level); i++)
        round->learners[i]->watch(study, round->states[i], &level);
}

static void put_settings(const Study *study, Buffer *out) {
    buffer_add(out, arena_buffer_bytes(study->arena, study->top));
    buffer_text(out, study->format->size > 0 ? "format:\n" : "");
    buffer_add(out, arena_buffer_bytes(study->arena, study->format));
}

/* Reading our own lines back also proves that the file will load. */
static void adopt_what_is_learnt(Study *study) {
    Buffer *text = arena_buffer(study->arena);
    put_settings(study, text);
    study->dialect =
        &settings_read(study->arena, study->lang, &(Choices){0}, SETTINGS_FILE,
                       path_join(study->arena, study->plan->current_folder, SETTINGS_FILE),
                       arena_buffer_bytes(study->arena, text))
             ->dialect;
}

static void run_round(Study *study, size_t index, Arena *scratch, Progress *progress) {
    Round round = {.study = study, .learners = rounds[index], .scratch = scratch};
    for (size_t i = 0; round.learners[i]; i++)
        round.states[i] = arena_zeroed(study->arena, round.learners[i]->state_size);
    for (size_t i = 0; i < study->levels; i++) {
        round.input = &study->plan->inputs.items[i];
        if (!arena_try(scratch, watch_level, &round))
            arena_out_of_memory(study->arena);
        arena_reset(scratch);
        progress_show(progress, (index * study->levels + i) / ROUNDS + 1, study->levels);
    }
    for (size_t i = 0; round.learners[i]; i++)
        round.learners[i]->conclude(study, round.states[i]);
    adopt_what_is_learnt(study);
}

static void release_arena(void *arena) {
    arena_free(arena);
}

Strings learn_settings(Plan *plan, Progress *progress, Buffer *out) {
    Study study = {.plan = plan,
                   .arena = plan->arena,
                   .lang = plan->lang,
                   .top = arena_buffer(plan->arena),
                   .format = arena_buffer(plan->arena)};
    Arena *scratch = NEW(plan->arena, Arena);
    arena_defer(plan->arena, release_arena, scratch);
    adopt_what_is_learnt(&study);
    learn_files(&study, scratch);
    for (size_t i = 0; i < ROUNDS; i++)
        run_round(&study, i, scratch, progress);
    progress_clear(progress);
    buffer_format(out,
                  TR(study.lang, "# Learnt by `levellint init`. Levels read: %zu.\n# A key under "
                                 "`format` is pinned; delete it to leave that point open.\n"),
                  study.levels);
    buffer_text(out, plan->choices.lang == LANG_ZH ? "lang: zh\n" : "");
    put_settings(&study, out);
    FOR_EACH (const char *const, point, study.open_points)
        buffer_format(out, "%s# %s\n", point == study.open_points.items ? "\n" : "", *point);
    return study.open_points;
}
