/* Runs of numbered files: gaps, numbers that stand twice, and limits far from their neighbours'. */
#include "corpus/corpus.h"

#include "base/path.h"

enum { NEIGHBOURS_A_SIDE = 5, FEWEST_NEIGHBOURS = 3, OUTLIER_FACTOR = 4 };

typedef VECTOR(size_t) Series;

/* Returns the median limit of the levels on both sides, or 0 if too few have one. A median is not
 * swayed by one odd neighbour. */
static int32_t usual_limit(const Corpus *corpus, const Series *series, size_t at, ConfigKey key) {
    int32_t sorted[2 * NEIGHBOURS_A_SIDE];
    size_t count = 0;
    for (size_t i = at - MIN(at, NEIGHBOURS_A_SIDE);
         i < series->count && i <= at + NEIGHBOURS_A_SIDE; i++) {
        const int32_t limit = corpus->profiles[series->items[i]].limits[key];
        if (i == at || limit == 0)
            continue;
        size_t place = count++;
        for (; place > 0 && sorted[place - 1] > limit; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = limit;
    }
    return count < FEWEST_NEIGHBOURS ? 0 : sorted[count / 2];
}

static int32_t step_before(const Series *series, const CorpusFacts *facts, size_t at) {
    return facts[series->items[at]].number - facts[series->items[at - 1]].number;
}

/* Numbers were meant to run on if most of the range is there, and they mostly go up by one. */
static bool is_run(const Series *series, const CorpusFacts *facts, size_t first, size_t end) {
    size_t steps = 0;
    size_t steps_of_one = 0;
    for (size_t at = first + 1; at < end; at++) {
        steps += step_before(series, facts, at) > 0;
        steps_of_one += step_before(series, facts, at) == 1;
    }
    const size_t range =
        (size_t)(facts[series->items[end - 1]].number - facts[series->items[first]].number) + 1;
    return steps_of_one > 0 && steps_of_one * 2 >= steps && (steps + 1) * 2 > range;
}

static void note_gaps(const Corpus *corpus, const Series *series, CorpusFacts *facts, size_t first,
                      size_t end) {
    for (size_t at = first + 1; at < end; at++) {
        CorpusFacts *level = &facts[series->items[at]];
        const int32_t step = step_before(series, facts, at);
        if (step == 0)
            level->same_number_as = corpus->inputs.items[series->items[at - 1]].path;
        level->missing_before = MAX(step - 1, 0);
    }
}

/* Chapters such as 101-120 and 201-220 are no run as a whole, but each of them is one. */
static void find_gaps(const Corpus *corpus, const Series *series, CorpusFacts *facts) {
    enum { LONGEST_GAP_IN_A_CHAPTER = 10 };
    const bool one_run = is_run(series, facts, 0, series->count);
    for (size_t first = 0, end = 1; first < series->count; first = end++) {
        while (end < series->count &&
               (one_run || step_before(series, facts, end) <= LONGEST_GAP_IN_A_CHAPTER))
            end++;
        if (is_run(series, facts, first, end))
            note_gaps(corpus, series, facts, first, end);
    }
}

/* The natural order of paths has put the series in the order of its numbers. */
static void follow_series(const Corpus *corpus, const Series *series, CorpusFacts *facts) {
    for (size_t at = 0; at < series->count; at++) {
        CorpusFacts *level = &facts[series->items[at]];

        for (ConfigKey key = KEY_STEP; key < CONFIG_KEYS; key++) {
            const int64_t limit = corpus->profiles[series->items[at]].limits[key];
            const int64_t usual = limit > 0 ? usual_limit(corpus, series, at, key) : 0;
            if (limit >= usual * OUTLIER_FACTOR || usual >= limit * OUTLIER_FACTOR)
                level->usual_limits[key] = (int32_t)usual;
        }
    }
}

/* A series is the levels whose paths agree up to their number. */
void follow_numbering(const Corpus *corpus, CorpusFacts *facts) {

    Series *all = NEW_ARRAY(corpus->arena, Series, corpus->inputs.count);
    size_t count = 0;
    HashTable by_prefix = {0};
    for (size_t i = 0; i < corpus->inputs.count; i++) {
        Slice prefix;
        if (!corpus->profiles[i].is_level ||
            !path_number(corpus->inputs.items[i].path, &prefix, &facts[i].number))
            continue;
        size_t *index = table_slot(corpus->arena, &by_prefix, hash_bytes(prefix));
        if (!*index)
            *index = ++count;
        PUSH(corpus->arena, all[*index - 1], i);
    }
    for (size_t i = 0; i < count; i++) {
        find_gaps(corpus, &all[i], facts);
        follow_series(corpus, &all[i], facts);
    }
}
