/* Any bytes as a baseline. One that is read must be written back, and read again, with every row.
 */
#include "tests/fuzz/fuzz.h"

#include "baseline/baseline.h"

static uint64_t sum_of_keys(const Baseline *baseline) {
    uint64_t sum = baseline->rows.count;
    FOR_EACH (const BaselineRow, row, baseline->rows)
        sum += hash_mix(row->identity, row->board) + row->accepted.severity + row->accepted.count;
    return sum;
}

static void try_baseline(void *context) {
    Attempt *attempt = context;
    Baseline first = {0};
    Baseline second = {0};
    baseline_parse(&first, &attempt->arena, LANG_EN, "known.csv", attempt->input);
    Buffer *written = arena_buffer(&attempt->arena);
    baseline_write(written, &attempt->arena, &first, arena_buffer(&attempt->arena));
    attempt->arena.on_failure = NULL; /* from here on, giving up is a crash */
    baseline_parse(&second, &attempt->arena, LANG_EN, "known.csv", buffer_slice(written));
    require(sum_of_keys(&first) == sum_of_keys(&second), "no row is lost");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return run_attempt(data, size, try_baseline);
}
