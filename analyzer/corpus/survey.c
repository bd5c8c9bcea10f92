/* The first pass: a few hashes for each level, from which copies are found without comparing pairs.
 */
#include "corpus/corpus.h"

#include "level/canon.h"
#include "plan/content_cache.h"
#include "plan/detection.h"
#include "run/parallel.h"

/* Files are kept for the second pass while they fit; the rest are read again. */
enum { MOST_KEPT = 128 * 1024 * 1024 };

typedef struct {
    Corpus *corpus;
    bool is_audit;
    Input *inputs;
    Progress *progress;
    Slice *contents;
    ContentCache *cache;
} Survey;

/* A level with a damaged board is not compared, since what is left of it proves no likeness. */
static void profile_input(Worker *worker) {
    Survey *survey = worker->parallel->context;
    Input *input = &survey->inputs[worker->item];
    Profile *profile = &survey->corpus->profiles[worker->item];
    Slice bytes;
    if (!survey->is_audit && !input->folder->settings->checks_corpus)
        return;
    profile->is_level = true;
    if (input_read(input, &worker->arena, &worker->reader, &bytes) != 0)
        return; /* The second pass reports it. */
    Slice *kept = &survey->contents[worker->item];
    if (survey->is_audit && !input->content && content_cache_add(survey->cache, bytes, kept))
        input->content = kept;
    Level level;
    matcher_restart(&worker->matcher);
    level_read(&level, &worker->arena, &input->folder->settings->dialect, &worker->matcher, bytes);
    worker->batch->stop = worker->matcher.failed != NULL;
    profile->is_level = !input_is_other_text(input, &level, bytes);
    profile->board = level_board_hash(&level);
    for (ConfigKey key = KEY_STEP; key < CONFIG_KEYS; key++)
        profile->limits[key] = level.config.values[key].number;
    profile->comparable = level_boards_are_whole(&level);
    if (!profile->comparable)
        return;
    profile->likeness = level_likeness_hash(&level);
    profile->whole = level_whole_hash(&level, profile->board);
}

static bool flush(void *context, Batch *batch) {
    const Survey *survey = context;
    progress_show(survey->progress, batch->end, survey->corpus->inputs.count);
    return true;
}

/* The first level with the key, as its index plus one; this one is remembered if there is none. */
static size_t earlier_with(Arena *arena, HashTable *table, uint64_t key, size_t index) {
    size_t *first = table_slot(arena, table, key);
    const size_t earlier = *first;
    *first = earlier ? earlier : index + 1;
    return earlier;
}

/* Each level is tried against the closest kind of copy first: the same in all, the same board, and
 * then the same but for a mirror or the colours. */
static void find_copies(const Corpus *corpus, CorpusFacts *facts) {
    HashTable wholes = {0};
    HashTable boards = {0};
    HashTable likenesses = {0};
    for (size_t i = 0; i < corpus->inputs.count; i++) {
        const Profile *profile = &corpus->profiles[i];
        if (!profile->comparable)
            continue;
        const size_t same = earlier_with(corpus->arena, &wholes, profile->whole, i);
        if (same) {
            facts[i].same_as = corpus->inputs.items[same - 1].path;
            facts[same - 1].copies++;
            continue;
        }
        facts[i].copies = 1;
        size_t similar = earlier_with(corpus->arena, &boards, profile->board, i);
        facts[i].same_board = similar != 0;
        if (!similar)
            similar = earlier_with(corpus->arena, &likenesses, profile->likeness, i);
        if (similar)
            facts[i].similar_to = corpus->inputs.items[similar - 1].path;
    }
    /* Only the first of several copies has counted them all. */
    for (size_t i = 0; i < corpus->inputs.count; i++)
        if (facts[i].same_as)
            facts[i].copies = facts[table_get(&wholes, corpus->profiles[i].whole) - 1].copies;
}

/* The workers reduce each level to a profile. One thread then compares the profiles, in
 * the plan's order, so that the same level counts as the original in every run. */
void corpus_survey(Corpus *corpus, bool is_audit, size_t jobs, Progress *progress) {
    Arena *arena = corpus->arena;
    const size_t count = corpus->inputs.count;
    Survey survey = {.corpus = corpus,
                     .is_audit = is_audit,
                     .inputs = corpus->inputs.items,
                     .progress = progress,
                     .contents = NEW_ARRAY(arena, Slice, count),
                     .cache = content_cache_new(arena, MOST_KEPT)};
    corpus->profiles = NEW_ARRAY(arena, Profile, count);
    parallel_run(arena, &(Parallel){.count = count,
                                    .jobs = jobs,
                                    .context = &survey,
                                    .work = profile_input,
                                    .flush = flush});
    CorpusFacts *facts = NEW_ARRAY(arena, CorpusFacts, count);
    find_copies(corpus, facts);
    follow_numbering(corpus, facts);
    for (size_t i = 0; i < count; i++)
        if (is_audit || corpus->inputs.items[i].folder->settings->checks_corpus)
            corpus->inputs.items[i].corpus = &facts[i];
}
