/* Lets a check of a few files agree with the full one about the corpus rules. */
#include "corpus/corpus.h"

#include "base/path.h"

void corpus_survey_for_audit(Plan *plan, size_t jobs, Progress *progress) {
    corpus_survey(&(Corpus){plan->arena, plan->inputs, NULL}, true, jobs, progress);
}

static uint64_t key_of(const Input *input) {
    return hash_mix((uintptr_t)input->folder, hash_bytes(slice_of(path_name(input->path))));
}

static bool is_among(const HashTable *paths, const char *path) {
    return path && table_get(paths, hash_bytes(slice_of(path)));
}

static bool points_to(const HashTable *paths, const CorpusFacts *facts) {
    return facts && (is_among(paths, facts->same_as) || is_among(paths, facts->similar_to) ||
                     is_among(paths, facts->same_number_as));
}

/* A gap or an odd limit may come from any of the levels numbered nearby. */
static bool rests_on_neighbours(const CorpusFacts *facts) {
    return facts && (facts->missing_before > 0 || facts->usual_limits[KEY_STEP] > 0 ||
                     facts->usual_limits[KEY_TIME] > 0);
}

void corpus_survey_for_check(Plan *plan, size_t jobs, Progress *progress) {
    if (!plan_compares_levels(plan))
        return;
    Corpus corpus = {plan->arena, plan_inputs_of_corpus(plan), NULL};
    if (corpus.inputs.items == plan->inputs.items) {
        corpus_survey(&corpus, false, jobs, progress);
        return;
    }

    /* The survey covers the wider corpus, but the named files keep their paths as the user spelt
     * them. */
    HashTable named = {0};
    for (size_t i = 0; i < plan->inputs.count; i++)
        *table_slot(plan->arena, &named, key_of(&plan->inputs.items[i])) = i + 1;
    HashTable named_paths = {0};
    FOR_EACH (Input, input, corpus.inputs) {
        const size_t index = table_get(&named, key_of(input));
        input->path = index ? plan->inputs.items[index - 1].path : plan_path_to(plan, input->path);
        if (index)
            *table_slot(plan->arena, &named_paths, hash_bytes(slice_of(input->path))) = 1;
    }
    corpus_survey(&corpus, false, jobs, progress);

    /* The run then checks the named files, and those whose findings they may have caused. */
    plan->inputs = (Inputs){0};
    FOR_EACH (const Input, input, corpus.inputs)
        if (is_among(&named_paths, input->path) || points_to(&named_paths, input->corpus) ||
            (plan->stands_for_change && rests_on_neighbours(input->corpus)))
            PUSH(plan->arena, plan->inputs, *input);
}
