/* Levels get renumbered, so the same path need not be the same level. Old and new levels are paired
 * by all their content first, then by their boards, and only then by their paths. */
#include "review/pairing.h"

#include "base/path.h"
#include "level/canon.h"
#include "run/parallel.h"

typedef enum { BY_CONTENT, BY_BOARD, KEYS } Key;

/* One side of one of the pairs that were made by path. */
typedef struct Side {
    const Input *input;
    uint64_t keys[KEYS]; /* They are 0 for a file that is no level, or cannot be read. */
    const struct Side *partner;
    size_t next_alike;
} Side;

typedef struct {
    Arena *arena;
    size_t count;
    Side *old, *new;
} Pairing;

/* A key that holds the level's own number changes when it is renumbered, and so is left out. */
static uint64_t content_hash(const Level *level, const char *path) {
    if (!level_boards_are_whole(level))
        return hash_words(level->tree.bytes);
    uint64_t hash = level_whole_hash(level, level_board_hash(level));
    Slice prefix;
    int32_t number = -1;
    path_number(path, &prefix, &number);
    FOR_EACH (const Pair, pair, level->config.others)
        if (!pair->has_number || pair->number != number)
            hash += hash_words(pair->text);
    return hash;
}

static void hash_side(Worker *worker, Side *side, const Input *settings_from) {
    Slice bytes;
    if (!side->input || input_read(side->input, &worker->arena, &worker->reader, &bytes) != 0)
        return;
    Level level;
    matcher_restart(&worker->matcher);
    level_read(&level, &worker->arena, &settings_from->folder->settings->dialect, &worker->matcher,
               bytes);
    if (level.screens.count == 0)
        return;
    side->keys[BY_CONTENT] = content_hash(&level, side->input->path);
    if (level_boards_are_whole(&level))
        side->keys[BY_BOARD] = level_board_hash(&level);
}

static void hash_pair(Worker *worker) {
    const Pairing *pairing = worker->parallel->context;
    Side *old = &pairing->old[worker->item];
    Side *new = &pairing->new[worker->item];
    hash_side(worker, old, new->input ? new->input : old->input);
    hash_side(worker, new, new->input);
}

/* The review meets the same trouble again, and names it. */
static void leave_unhashed(Worker *worker) {
    (void)worker;
}

static bool is_free(const Side *side) {
    return side->input && !side->partner;
}

static void join(Side *old, Side *new) {
    old->partner = new;
    new->partner = old;
}

/* A level that is still there under a name without a number was edited, and not renumbered. */
static bool may_have_moved(const Pairing *pairing, size_t index) {
    Slice prefix;
    int32_t number = 0;
    return !pairing->new[index].input ||
           path_number(pairing->old[index].input->path, &prefix, &number);
}

/* Equal levels keep their order, so the old ones of a key are chained from the first on. */
static void pair_by(const Pairing *pairing, Key key) {
    for (size_t i = 0; i < pairing->count; i++)
        if (is_free(&pairing->old[i]) && is_free(&pairing->new[i]) &&
            pairing->old[i].keys[key] != 0 &&
            pairing->old[i].keys[key] == pairing->new[i].keys[key])
            join(&pairing->old[i], &pairing->new[i]);
    HashTable firsts = {0};
    for (size_t i = pairing->count; i-- > 0;) {
        Side *old = &pairing->old[i];
        if (!is_free(old) || old->keys[key] == 0 || !may_have_moved(pairing, i))
            continue;
        size_t *first = table_slot(pairing->arena, &firsts, old->keys[key]);
        old->next_alike = *first;
        *first = i + 1;
    }
    for (size_t i = 0; i < pairing->count; i++) {
        Side *new = &pairing->new[i];
        const size_t first =
            is_free(new) && new->keys[key] ? table_get(&firsts, new->keys[key]) : 0;
        if (first == 0)
            continue;
        join(&pairing->old[first - 1], new);
        *table_slot(pairing->arena, &firsts, new->keys[key]) = pairing->old[first - 1].next_alike;
    }
}

Comparisons pair_by_content(Arena *arena, const Comparisons *by_path, size_t jobs) {
    Pairing pairing = {arena, by_path->count, NEW_ARRAY(arena, Side, by_path->count),
                       NEW_ARRAY(arena, Side, by_path->count)};
    for (size_t i = 0; i < pairing.count; i++) {
        pairing.old[i].input = by_path->items[i].before;
        pairing.new[i].input = by_path->items[i].after;
    }
    parallel_run(arena, &(Parallel){.count = pairing.count,
                                    .jobs = jobs,
                                    .context = &pairing,
                                    .work = hash_pair,
                                    .recover = leave_unhashed});
    pair_by(&pairing, BY_CONTENT);
    pair_by(&pairing, BY_BOARD);

    Comparisons pairs = {0};
    for (size_t i = 0; i < pairing.count; i++) {
        Side *old = &pairing.old[i];
        Side *new = &pairing.new[i];
        if (is_free(old) && is_free(new))
            join(old, new);
        if (is_free(old))
            PUSH(arena, pairs, (Comparison){.before = old->input});
        if (!new->input)
            continue;
        Comparison pair = {.after = new->input};
        if (new->partner) {
            pair.before = new->partner->input;
            pair.renamed = new->partner != old || by_path->items[i].renamed;
            pair.renumbered = pair.renamed && new->keys[BY_CONTENT] != 0 &&
                              new->partner->keys[BY_CONTENT] == new->keys[BY_CONTENT];
        }
        PUSH(arena, pairs, pair);
    }
    return pairs;
}
