/* Plays every level of a plan. Each level's games are split into parts, so that even one level can
 * use all cores. A game's seed depends on its number alone, so the split changes nothing. */
#include "corpus/corpus.h"

#include "plan/detection.h"
#include "run/parallel.h"

enum { FEWEST_GAMES_A_PART = 4, ENOUGH_PARTS = 256 };

typedef struct {
    Trial trial;
    GameTally tally;
    size_t item;
} Part;

typedef struct {
    const Plan *plan;
    PlayOptions options;
    size_t parts_a_level;
    Trial *trials;
    GameTally sum; /* This belongs to the level whose parts are being flushed. */
    Progress *progress;
    bool out_of_memory;
} Playing;

/* A house rule or a copy does not keep a level from being played. */
static bool has_error(const Checked *checked) {
    FOR_EACH (const Finding, finding, checked->findings)
        if (finding->severity == SEVERITY_ERROR &&
            checked->request.settings->rules.items[finding->rule_index]->group < GROUP_CORPUS)
            return true;
    return false;
}

/* Part k of n plays the games k, k + n, k + 2n and so on. */
static void play_part(Worker *worker) {
    const Playing *playing = worker->parallel->context;
    const Input *input = &playing->plan->inputs.items[worker->item / playing->parts_a_level];
    Part *part = NEW(&worker->arena, Part);
    part->item = worker->item;
    part->trial.status = UNPLAYED_NO_LEVEL;
    Slice bytes;
    /* The run that follows reports a file that cannot be read. */
    if (input_read(input, &worker->arena, &worker->reader, &bytes) == 0) {
        const Request request = input_request(&worker->arena, input, bytes, SEVERITY_ERROR);
        const Checked *checked = check_level(&worker->arena, &worker->matcher, &request);
        const Stage *stage = trial_begin(&part->trial, &checked->level, has_error(checked));
        const uint64_t seed = trial_seed(&checked->level, playing->options.seed);
        for (size_t game = worker->item % playing->parts_a_level;
             stage && game < (size_t)playing->options.games; game += playing->parts_a_level)
            trial_play(stage, hash_mix(seed, game), part->trial.cap, &part->tally, NULL);
    }
    buffer_add(&worker->batch->channels[0], (Slice){(const char *)part, sizeof *part});
}

/* Parts arrive in order, so a level's last part concludes its trial. */
static bool gather(void *context, Batch *batch) {
    Playing *playing = context;
    playing->out_of_memory = batch->channels[0].failed;
    for (size_t at = 0; at < batch->channels[0].size; at += sizeof(Part)) {
        const Part *part = (const void *)(batch->channels[0].data + at);
        if (part->item % playing->parts_a_level == 0)
            memset(&playing->sum, 0, sizeof playing->sum);
        tally_add(&playing->sum, &part->tally);
        if ((part->item + 1) % playing->parts_a_level != 0)
            continue;
        Trial *trial = &playing->trials[part->item / playing->parts_a_level];
        *trial = part->trial;
        if (trial->status == PLAYED)
            trial_conclude(trial, &playing->sum);
    }
    progress_show(playing->progress, batch->end / playing->parts_a_level,
                  playing->plan->inputs.count);
    return !playing->out_of_memory;
}

void corpus_play(Plan *plan, PlayOptions options, size_t jobs, Progress *progress) {
    const size_t count = plan->inputs.count;
    Playing *playing = NEW(plan->arena, Playing);
    *playing = (Playing){.plan = plan,
                         .options = options,
                         .trials = NEW_ARRAY(plan->arena, Trial, count),
                         .progress = progress};
    playing->parts_a_level =
        MAX(1, MIN(ENOUGH_PARTS / MAX(count, 1), (size_t)options.games / FEWEST_GAMES_A_PART));
    parallel_run(plan->arena, &(Parallel){.count = count * playing->parts_a_level,
                                          .jobs = jobs,
                                          .context = playing,
                                          .work = play_part,
                                          .flush = gather,
                                          .channels = 1});
    if (playing->out_of_memory)
        arena_out_of_memory(plan->arena);

    trials_compare(playing->trials, count, plan->arena);
    for (size_t i = 0; i < count; i++)
        plan->inputs.items[i].trial = &playing->trials[i];
}
