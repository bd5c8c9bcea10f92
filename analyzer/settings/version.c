/* `required-version`: requirement := (operator? number ("." number)*) ("," requirement)? */
#include "settings/parts.h"

#include "base/version.h"

/* Compares only as many parts as are wanted, so that 0.2.5 equals 0.2. Returns false for nonsense.
 */
static bool compare_with_ours(Slice wanted, int *order) {
    Slice ours = slice_of(LEVELLINT_VERSION);
    *order = 0;
    if (wanted.size == 0)
        return false;
    for (Slice part; slice_split(&wanted, '.', &part);) {
        int32_t our_number = 0;
        int32_t number = 0;
        Slice our_part;
        if (slice_split(&ours, '.', &our_part))
            slice_to_number(our_part, &our_number);
        if (!slice_to_number(part, &number) || number < 0)
            return false;
        if (*order == 0)
            *order = (our_number > number) - (our_number < number);
    }
    return true;
}

void require_version(const NodeReader *reader, const Node *node) {
    /* Each operator lists how our version may compare. The longer signs come first, and the empty
     * one matches last. */
    static const struct {
        const char *sign;
        bool lower, equal, higher;
    } operators[] = {{">=", false, true, true},  {"<=", true, true, false},
                     {"==", false, true, false}, {"!=", true, false, true},
                     {">", false, false, true},  {"<", true, false, false},
                     {"=", false, true, false},  {"", false, true, false}};
    const Words conditions = node_words(reader, node);
    FOR_EACH (const TypedWord, condition, conditions) {
        const Slice text = slice_of(condition->text);
        size_t i = 0;
        while (!slice_starts(text, operators[i].sign))
            i++;
        int order = 0;
        if (!compare_with_ours(slice_trim(slice_after(text, strlen(operators[i].sign))), &order))
            node_fail(reader, node, N_("write the version as '>=0.2', '0.2.0' or '>=0.2, <0.4'"));
        const bool is_met = (order < 0 && operators[i].lower) ||
                            (order == 0 && operators[i].equal) ||
                            (order > 0 && operators[i].higher);
        if (!is_met)
            node_fail(
                reader, node,
                N_("these settings need levellint %s, but this is %s; install a version that fits"),
                text_quote(reader->arena, text), LEVELLINT_VERSION);
    }
}
