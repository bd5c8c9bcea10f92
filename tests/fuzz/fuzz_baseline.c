/* Any bytes as a baseline. One that is read must be written back, and read again, with every row.
 */
#include "tests/fuzz/fuzz.h"

static uint64_t sum_of_keys(const Baseline *baseline) {
    uint64_t sum = baseline->count;
    for (size_t i = 0; i < baseline->count; i++)
        sum += hash_mix(baseline->rows[i].identity, baseline->rows[i].board);
    return sum;
}

static void try_baseline(void *context) {
    Trial *trial = context;
    Baseline first = {0};
    Baseline second = {0};
    baseline_parse(&first, &trial->arena, LANG_EN, "known.csv", trial->input);
    BaselineUpdate update = {.baseline = &first};
    Output output = {.path = "known.csv",
                     .arena = &trial->arena,
                     .held = arena_buffer(&trial->arena),
                     .state = &update};
    Buffer *written = arena_buffer(&trial->arena);
    baseline_writer.end(&output, &(Totals){0}, written);
    trial->arena.on_failure = NULL; /* from here on, giving up is a crash */
    baseline_parse(&second, &trial->arena, LANG_EN, "known.csv", buffer_slice(written));
    require(sum_of_keys(&first) == sum_of_keys(&second), "no row is lost");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return run_trial(data, size, try_baseline);
}
