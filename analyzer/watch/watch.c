#include "watch/watch.h"

#include "base/path.h"
#include "watch/snapshot.h"

enum {
    MILLISECONDS_BETWEEN_LOOKS = 500,
    MILLISECONDS_OF_QUIET = 120,
    /* A file that looks half-written gets this long to be finished, and is then reported. */
    MILLISECONDS_OF_PATIENCE = 2000,
    FEW_LEVELS = 12
};

/* One look at all the files. The round before is kept until the next one has been compared with it.
 */
typedef struct {
    Arena arena;
    Plan *plan;
    Inputs inputs;
    Snapshot snapshot;
    bool complete; /* Its settings could be read, and its inputs were checked. */
} Round;

typedef struct {
    const Watcher *watcher;
    Round *earlier, *round;
    bool is_first;
    int64_t patient_until;
    bool waits;
    Arena scratch;
    const Plan *looked_at;
    uint64_t look;
    uint64_t last_failure; /* This is a hash of its message, which is printed only once. */
} Watch;

static void say(const char *first, const char *second) {
    const char *const parts[] = {first, second, "\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        os_write(os_standard(OS_ERRORS), slice_of(parts[i]));
}

/* An editor may write a file in parts, with pauses between them. */
static bool seems_half_written(Plan *plan, const Input *input) {
    Slice bytes;
    if (input_read(input, plan->arena, arena_reader(plan->arena), &bytes) != 0)
        return true;
    Level level;
    matcher_restart(plan->matcher);
    level_read(&level, plan->arena, &input->folder->settings->dialect, plan->matcher, bytes);
    const Sections *screens = &level.tree.screens;
    if (screens->count == 0)
        return level.tree.refusal == REFUSED_EMPTY || level.tree.sections.count > 0;
    const uint8_t closure = screens->items[screens->count - 1].closure;
    return level.tree.truncated || closure == CUT_SHORT || closure == LACKS_CLOSING_TAG;
}

static Inputs changed_inputs(const Watch *watch) {
    Round *round = watch->round;
    HashTable known = {0};
    FOR_EACH (const Input, input, watch->earlier->inputs)
        *table_slot(&round->arena, &known, hash_bytes(slice_of(input->path))) =
            snapshot_stamp(&watch->earlier->snapshot, input);
    Inputs changed = {0};
    FOR_EACH (const Input, input, round->inputs)
        if (table_get(&known, hash_bytes(slice_of(input->path))) !=
            snapshot_stamp(&round->snapshot, input))
            PUSH(&round->arena, changed, *input);
    return changed;
}

static void name_removed_files(Watch *watch) {
    Arena *arena = &watch->round->arena;
    const Lang lang = watch->round->plan->lang;
    size_t count = 0;
    FOR_EACH (const Input, input, watch->earlier->inputs) {
        if (snapshot_stamp(&watch->round->snapshot, input) == 0 && ++count <= FEW_LEVELS)
            os_write(os_standard(OS_OUTPUT),
                     slice_of(arena_format(arena, TR(lang, "%s: the file is gone\n"),
                                           text_visible(arena, input->path))));
    }
    if (count > FEW_LEVELS)
        say(arena_format(arena, TR(lang, "Files that are gone: %zu."), count), "");
}

/* A few changed levels are drawn in full, and many get the usual report. */
static void check_changes(Watch *watch) {
    Plan *plan = watch->round->plan;
    const Inputs changed = changed_inputs(watch);
    const bool few = changed.count <= FEW_LEVELS;
    for (size_t i = 0; few && i < changed.count && os_milliseconds() < watch->patient_until; i++)
        watch->waits |= seems_half_written(plan, &changed.items[i]);
    if (watch->waits)
        return;
    name_removed_files(watch);
    /* The run is now about these files alone, as if they had been named. */
    plan->inputs = changed;
    plan->walked.count = plan->skipped.count = plan->warnings.count = 0;
    if (changed.count > 0)
        watch->watcher->check(watch->watcher->context, plan, few);
}

/* New settings can change any finding, so then all levels are checked again. */
static void run_round(void *context) {
    Watch *watch = context;
    Round *round = watch->round;
    round->plan = watch->watcher->make_plan(watch->watcher->context, &round->arena);
    round->inputs = round->plan->inputs;
    round->snapshot = snapshot_take(&round->arena, round->plan, true);
    if (watch->earlier->complete && watch->earlier->snapshot.settings == round->snapshot.settings) {
        check_changes(watch);
    } else {
        if (watch->earlier->complete)
            say(TR(round->plan->lang, "The settings or the baseline have changed."), "");
        watch->watcher->check(watch->watcher->context, round->plan, false);
        say(TR(round->plan->lang, "Watching for changes. Ctrl-C stops."), "");
    }
    round->complete = true;
}

static void take_look(void *context) {
    Watch *watch = context;
    watch->look = snapshot_take(&watch->scratch, watch->looked_at, false).all;
}

static uint64_t look_at(Watch *watch, const Plan *plan) {
    watch->looked_at = plan;
    arena_try(&watch->scratch, take_look, watch);
    arena_reset(&watch->scratch);
    return watch->look;
}

/* Waits until something has changed, and then until it has stopped changing. */
static void wait_for_change(Watch *watch, const Round *round) {
    uint64_t seen = round->snapshot.all;
    do
        os_sleep(MILLISECONDS_BETWEEN_LOOKS);
    while (look_at(watch, round->plan) == seen);

    /* A log that is written all the time must not put the check off for ever. */
    const int64_t latest = os_milliseconds() + MILLISECONDS_OF_PATIENCE / 4;
    do {
        seen = watch->look;
        os_sleep(MILLISECONDS_OF_QUIET);
    } while (look_at(watch, round->plan) != seen && os_milliseconds() < latest);
}

/* A failure in the first round ends the command. Later it is only printed, since the designer is
 * probably in the middle of an edit. */
static void name_failure(Watch *watch, Arena *arena) {
    const char *failure = watch->round->arena.failure;
    if (!failure)
        failure = error_reason(watch->watcher->lang, ENOMEM);
    if (watch->is_first) {
        failure = arena_string(arena, slice_of(failure));
        arena_free(&watch->round->arena);
        give_up(arena, "%s", failure);
    }
    if (watch->last_failure != hash_bytes(slice_of(failure)))
        say("levellint: ", failure);
    watch->last_failure = hash_bytes(slice_of(failure));
}

/* Two rounds take turns, so that memory does not grow however long it runs. */
_Noreturn void watch_levels(Arena *arena, const Watcher *watcher) {
    Round rounds[2] = {0};
    Watch watch = {
        .watcher = watcher, .earlier = &rounds[0], .round = &rounds[1], .is_first = true};
    for (;; watch.is_first = false) {
        arena_free(&watch.round->arena);
        *watch.round = (Round){0};
        watch.waits = false;
        if (arena_try(&watch.round->arena, run_round, &watch))
            watch.last_failure = 0;
        else
            name_failure(&watch, arena);
        if (watch.waits) {
            os_sleep(MILLISECONDS_OF_QUIET);
            continue;
        }

        Round *finished = watch.round;
        watch.round = watch.earlier;
        watch.earlier = finished;
        /* A file that came between the walk and the snapshot is in the snapshot, but was not
         * checked. A walk is known to be whole only if the snapshots before and after it agree. */
        if (finished->complete && finished->snapshot.all == watch.round->snapshot.all)
            wait_for_change(&watch, finished);
        else
            os_sleep(MILLISECONDS_BETWEEN_LOOKS);
        watch.patient_until = os_milliseconds() + MILLISECONDS_OF_PATIENCE;
    }
}
