/* The model finds the overlaps of any large piece, but only a rule reports them. These tests go
 * through the table of sections, so that a new row without its rules cannot pass in silence. */
#include "tests/support/support.h"

/* The board is all ice, since a buried piece must lie under some. */
static const char *const opening = "[config]row=4 col=4 color=4 step=20[config]\n"
                                   "[target]score=1[target]\n"
                                   "[screen]\n"
                                   "[map]\n1111\n1111\n1111\n1111\n[map]\n"
                                   "[jelly]\n1111\n1111\n1111\n1111\n[jelly]\n";

/* Puts a code in place of each P. The first buried code covers one cell only, so it will not do. */
static const char *with_code(const SectionSpec *spec, const char *rows) {
    char *text = arena_string(arena, slice_of(rows));
    for (char *at = text; (at = strchr(at, 'P'));)
        *at = spec->large == LARGE_BURIED ? '2' : '1';
    return text;
}

static bool has_finding_in(const SectionSpec *spec, const char *rows) {
    const char *text = arena_format(arena, "%s[%s]\n%s\n[%s]\n[screen]\n", opening, spec->name,
                                    with_code(spec, rows), spec->name);
    FOR_EACH (const Finding, finding, check_text(text, NULL)->findings)
        if (finding->severity >= SEVERITY_WARNING && strcmp(finding->section, spec->name) == 0)
            return true;
    return false;
}

static void require_of_each_large_piece(const char *rows, bool is_reported) {
    const Dialect *dialect = &settings_of(NULL)->dialect;
    assert_true(dialect->large != 0);
    FOR_EACH_BIT (kind, dialect->large)
        if (has_finding_in(dialect->sections[kind], rows) != is_reported)
            fail_msg("[%s] should have %s finding here:\n%s", dialect->sections[kind]->name,
                     is_reported ? "a" : "no", rows);
}

static void a_piece_with_room_passes(void **state) {
    (void)state;
    require_of_each_large_piece("0,0,0,0\n0,0,0,0\n0,P,0,0\n0,0,0,0", false);
}

/* One neighbour is above and one beside, so that upright and lying pieces both overlap. */
static void overlapping_pieces_are_reported(void **state) {
    (void)state;
    require_of_each_large_piece("0,0,0,0\n0,P,0,0\n0,P,P,0\n0,0,0,0", true);
}

static void a_piece_over_the_edge_is_reported(void **state) {
    (void)state;
    require_of_each_large_piece("0,0,0,P\n0,0,0,0\n0,0,0,0\n0,0,0,0", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(a_piece_with_room_passes),
                                       TEST(overlapping_pieces_are_reported),
                                       TEST(a_piece_over_the_edge_is_reported)};
    return cmocka_run_group_tests_name("large rows", tests, NULL, NULL);
}
