/* Editors go from a cursor to a cell, and from a cell to all the places that write it. */
#include "level/places.h"
#include "tests/support/support.h"

static const char text[] = "[screen]\n"
                           "[map]\n11\n11\n[map]\n"
                           "[tool]\n0,12\n0\n[tool]\n"
                           "[oil]\n0,0\n?,0\n[oil]\n"
                           "[jelly]\n11\n[jelly]\n"
                           "[bar]\n1,1,0,1\n0,0,7,7\n0,0,x\n[bar]\n"
                           "[new_cell_data]\n0,0,REPEAT(\n[new_cell_data]\n"
                           "[screen]\n";

/* Spells the cell under each offset of the line, up to its end, as row * 2 + column or a dash. */
static const char *cells_along(const Level *level, const char *tag, const char *line) {
    const uint32_t start = (uint32_t)(strstr(strstr(text, tag), line) - text);
    char *cells = arena_zeroed(arena, strlen(line) + 2);
    for (uint32_t i = 0; i <= strlen(line); i++) {
        CellPlace place;
        const bool found = level_cell_at(level, start + i, &place);
        cells[i] = (char)(found ? '0' + place.cell.row * 2 + place.cell.col : '-');
    }
    return cells;
}

static void each_offset_leads_to_its_cell(void **state) {
    (void)state;
    const Level *level = &check_text(text, "")->level;
    assert_string_equal(cells_along(level, "[map]", "11"), "233");
    assert_string_equal(cells_along(level, "[tool]", "0,12"), "22333");
    assert_string_equal(cells_along(level, "[oil]", "?,0"), "0011");
    assert_string_equal(cells_along(level, "[bar]", "1,1,0,1"), "33331111");
    assert_string_equal(cells_along(level, "[bar]", "0,0,7,7"), "0000----");
    assert_string_equal(cells_along(level, "[bar]", "0,0,x"), "------");
    assert_string_equal(cells_along(level, "[new_cell_data]", "0,0"), "----");
    assert_string_equal(cells_along(level, "[jelly]", "11"), "---");
    assert_string_equal(cells_along(level, "[screen]", "[map]"), "------");
}

/* Lists each place as its line and its text. */
static const char *places_of(const Level *level, Cell cell) {
    Source source;
    source_index(&source, arena, slice_of(text));
    const char *list = "";
    const CellPlaces places = level_places_of(level, level->screens.items, cell);
    FOR_EACH (const CellPlace, place, places)
        list =
            arena_format(arena, "%s%u:%s ", list, source_position(&source, place->span.start).line,
                         arena_string(arena, span_text(slice_of(text), place->span)));
    return list;
}

static void a_cell_leads_first_to_what_fills_it(void **state) {
    (void)state;
    const Level *level = &check_text(text, "")->level;
    assert_string_equal(places_of(level, (Cell){1, 1}), "7:12 18:1,1 3:1 11:0 ");
    assert_string_equal(places_of(level, (Cell){0, 0}), "12:? 19:0,0 4:1 8:0 ");
    assert_string_equal(places_of(level, (Cell){0, 1}), "18:0,1 4:1 12:0 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(each_offset_leads_to_its_cell),
                                       TEST(a_cell_leads_first_to_what_fills_it)};
    return cmocka_run_group_tests_name("places", tests, NULL, NULL);
}
