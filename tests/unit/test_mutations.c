/* Breaking one thing in a valid level gives exactly one error, at that line and cell. */
#include "tests/support/support.h"

#include "analysis/stock.h"
#include "tests/support/random.h"

#include <stdlib.h>

typedef struct {
    Random random;
    const Level *level;
    const Screen *screen;

    Slice part; /* what is replaced */
    const char *replacement, *rule;
    const char *at; /* on the line that the error must be on; NULL for any */
    bool has_cell;
    Cell cell;
} Mutation;

static size_t pick(Mutation *m, size_t count) {
    return (size_t)random_below(&m->random, (int32_t)count);
}

static Slice raw(const Mutation *m, Slice text) {
    return span_text(m->level->tree.bytes, tree_span(&m->level->tree, text));
}

static bool change(Mutation *m, Slice text, const char *replacement, const char *rule) {
    m->part = raw(m, text);
    m->replacement = replacement;
    m->rule = rule;
    m->at = m->part.data;
    return true;
}

static const Layer *any_layer(Mutation *m, uint64_t kinds) {
    kinds &= m->screen->written;
    if (kinds == 0)
        return NULL;
    for (size_t skipped = pick(m, (size_t)__builtin_popcountll(kinds)); skipped > 0; skipped--)
        kinds &= kinds - 1;
    return m->screen->layers[__builtin_ctzll(kinds)];
}

static bool any_cell(Mutation *m, CellSet cells) {
    size_t skipped = pick(m, (size_t)cells_count(&cells));
    FOR_EACH_CELL (cell, &cells)
        if (skipped-- == 0)
            m->cell = cell;
    return m->has_cell = cells_any(cells);
}

static bool change_cell(Mutation *m, const Layer *layer, const char *replacement,
                        const char *rule) {
    return change(m, grid_cell_text(layer, m->cell, m->screen->cols), replacement, rule);
}

static const Entry *any_entry(Mutation *m, uint64_t kinds) {
    const Layer *layer = any_layer(m, kinds);
    const Entry *entry = layer && layer->entries.count > 0
                             ? &layer->entries.items[pick(m, layer->entries.count)]
                             : NULL;
    m->cell = entry ? entry->cells[0] : m->cell;
    return entry;
}

static bool invalid_value(Mutation *m) {
    return any_cell(m, m->screen->playable) &&
           change_cell(m, any_layer(m, m->level->dialect->grids), "?", "invalid-value");
}

static bool short_row(Mutation *m) {
    m->cell = (Cell){(int32_t)pick(m, (size_t)m->screen->rows), m->screen->cols - 1};
    m->has_cell = true;
    return change_cell(m, any_layer(m, m->level->dialect->grids), "", "grid-shape");
}

static bool lost_row(Mutation *m) {
    const Layer *layer = any_layer(m, m->level->dialect->grids);
    change(m, token_text(layer->rows[pick(m, (size_t)m->screen->rows)].line), "", "grid-shape");
    m->at = raw(m, token_text(layer->section->open)).data;
    return __builtin_popcountll(m->screen->written & m->level->dialect->grids) > 1;
}

/* Where no top-level section is closed, those have no second tag to lose. */
static const Section *any_closed_section(Mutation *m) {
    const Sections *sections =
        chance(&m->random, 20) ? &m->level->tree.screens : &m->level->tree.sections;
    const Section *section = &sections->items[pick(m, sections->count)];
    return section->open && section->close ? section : NULL;
}

static bool lost_tag(Mutation *m) {
    const Section *section = any_closed_section(m);
    const bool opening = chance(&m->random, 50);
    if (!section)
        return false;
    change(m, token_text(opening ? section->open : section->close), "", "unclosed-section");
    m->at = section->kind == SECTION_SCREEN && m->level->screens.count > 1
                ? NULL
                : raw(m, token_text(opening ? section->close : section->open)).data;
    return true;
}

static bool misspelt_tag(Mutation *m) {
    const Section *section = any_closed_section(m);
    return section &&
           change(m,
                  (Slice){(chance(&m->random, 50) ? section->open : section->close)->data + 2, 0},
                  "q", "unclosed-section");
}

static bool distant_bar(Mutation *m) {
    const Entry *bar = any_entry(m, BIT(SECTION_BAR));
    m->has_cell = true;
    return bar &&
           change(m, entry_cell_text(bar, 1),
                  arena_format(arena, "%d,%d", m->cell.row, (m->cell.col + 3) % m->screen->cols),
                  "bar-not-adjacent");
}

static bool unpaired_portal(Mutation *m) {
    const Entry *portal = any_entry(m, BIT(SECTION_FROM));
    m->has_cell = true;
    return portal && change(m, entry_cell_text(portal, PORTAL_ENTRANCE),
                            chance(&m->random, 50) ? "-1,-1" : "", "portal-unpaired");
}

static bool portal_on_hole(Mutation *m) {
    const Entry *portal = any_entry(m, BIT(SECTION_FROM));
    return portal && any_cell(m, m->screen->holes) &&
           change(m, entry_cell_text(portal, (uint32_t)pick(m, 2)),
                  arena_format(arena, "%d,%d", m->cell.row, m->cell.col), "portal-on-hole");
}

static bool off_the_board(Mutation *m) {
    const Entry *entry = any_entry(m, m->level->dialect->lists);
    m->cell.row = chance(&m->random, 50) ? m->screen->rows : -2;
    m->has_cell = true;
    return entry &&
           change(m, entry_cell_text(entry, 0),
                  arena_format(arena, "%d,%d", m->cell.row, m->cell.col), "cell-out-of-bounds");
}

static bool wrong_comma(Mutation *m) {
    const Entry *entry = any_entry(m, m->level->dialect->lists);
    const bool wide = chance(&m->random, 50);
    return entry && change(m, (Slice){slice_find(token_text(entry->line), ","), 1},
                           wide ? "，" : ";", wide ? "fullwidth-character" : "wrong-separator");
}

static bool long_timer(Mutation *m) {
    const Layer *timers = m->screen->layers[SECTION_TIMER];
    return any_cell(m, timers->filled) &&
           change_cell(m, timers, chance(&m->random, 50) ? "31" : "-1", "timer-out-of-range");
}

static bool lost_countdown(Mutation *m) {
    const Layer *timers = m->screen->layers[SECTION_TIMER];
    if (!any_cell(m, timers->filled))
        return false;
    change_cell(m, m->screen->layers[SECTION_TOOL], chance(&m->random, 50) ? "0" : "4",
                "timer-without-countdown");
    m->at = raw(m, token_text(timers->rows[m->cell.row].line)).data;
    return true;
}

static bool second_cake(Mutation *m) {
    if (!any_cell(m, screen_symbols(m->screen, BIT(SYMBOL_CAKE))))
        return false;
    m->cell.col++;
    /* Between two cakes, the new one and either neighbour are equally at fault. */
    m->has_cell = !cells_meet(cells_rectangle((Cell){m->cell.row, m->cell.col + 1}, 2, 1),
                              m->screen->layout->cakes) &&
                  !cells_has(&m->screen->layout->cakes, (Cell){m->cell.row - 1, m->cell.col + 1});
    change_cell(m, m->screen->layers[SECTION_SYMBOL], "G", "cake-overlap");
    m->at = m->has_cell ? m->at : NULL;
    return true;
}

static bool wrong_config(Mutation *m) {
    const ConfigKey key = (ConfigKey)pick(m, KEY_COLOR + 1);
    const ConfigValue *value = &m->level->config.values[key];
    return m->level->screens.count == 1 &&
           change(m, value->pair.value, arena_format(arena, "%d", value->number + MAX_COLORS),
                  key == KEY_COLOR ? "config-range" : "grid-shape");
}

static bool greedy_goal(Mutation *m) {
    if (m->level->goals.count == 0)
        return false;
    const Goal *goal = &m->level->goals.items[pick(m, m->level->goals.count)];
    return (goal->kind == GOAL_JELLY || goal->kind == GOAL_JELLYBEAR) &&
           change(m, goal->pair.value,
                  arena_format(arena, "%d", level_stock(m->level, goal->kind).most + 1),
                  "goal-exceeds-supply");
}

static bool cut_short(Mutation *m) {
    const Layer *layer = any_layer(m, UINT64_MAX);
    const char *cut = layer->section->body->data +
                      pick(m, (size_t)(layer->section->close->data - layer->section->body->data));
    change(m, slice_between(cut, slice_end(m->level->tree.text)), "", "unclosed-section");
    m->at = raw(m, token_text(layer->section->open)).data;
    return true;
}

/* Only inside the last screen, since a file that ends after a whole one is whole. */
static bool cut_anywhere(Mutation *m) {
    const Section *last = m->level->screens.items[m->level->screens.count - 1].node;
    if (!last->close)
        return false;
    const char *start = slice_end(token_text(last->open));
    change(m,
           slice_between(start + pick(m, (size_t)(slice_end(token_text(last->close)) - start)),
                         slice_end(m->level->tree.text)),
           "", "unclosed-section");
    m->at = NULL;
    return true;
}

static bool (*const mutators[])(Mutation *) = {
    invalid_value,   short_row,      lost_row,      lost_tag,    misspelt_tag, distant_bar,
    unpaired_portal, portal_on_hole, off_the_board, wrong_comma, long_timer,   lost_countdown,
    second_cake,     wrong_config,   greedy_goal,   cut_short,   cut_anywhere};

static void require_one_error(const Mutation *m, const Settings *settings) {
    const Slice before = m->level->tree.bytes;
    const Slice text = splice(before, m->part, m->replacement);
    const Checked *checked = check_with(settings, text);
    uint32_t line = 1;
    for (const char *at = before.data; m->at && at < m->at; at++)
        line += *at == '\n';
    bool right = count_findings(checked, SEVERITY_ERROR) == 1;
    FOR_EACH (const Finding, found, checked->findings)
        if (found->severity == SEVERITY_ERROR)
            right &= strcmp(found->rule, m->rule) == 0 &&
                     (!m->at || found->labels[0].start.line == line) &&
                     (!m->has_cell ||
                      (found->cells.count > 0 && cell_equal(found->cells.items[0], m->cell)));
    if (!right)
        fail_msg("%s\nexpected %s on line %u at %d,%d; found %s", text.data, m->rule, line,
                 m->cell.row, m->cell.col, describe(checked, SEVERITY_WARNING));
}

static void one_break_gives_one_error(void **state) {
    (void)state;
    const Settings *settings = settings_of(NULL);
    const Texts levels = valid_levels();
    size_t applied[COUNT_OF(mutators)] = {0};
    const size_t rounds =
        levels.count * COUNT_OF(mutators) * (size_t)rounds_from("MUTATION_ROUNDS", 12);
    for (size_t seed = 0; seed < rounds; seed++, forget()) {
        const Checked *clean =
            check_with(settings, levels.items[seed / COUNT_OF(mutators) % levels.count]);
        assert_string_equal(describe(clean, SEVERITY_WARNING), "");
        Mutation m = {.random = {seed}, .level = &clean->level};
        m.screen = &clean->level.screens.items[pick(&m, clean->level.screens.count)];
        if (!mutators[seed % COUNT_OF(mutators)](&m))
            continue;
        applied[seed % COUNT_OF(mutators)]++;
        require_one_error(&m, settings);
    }
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(mutators); i++) {
        total += applied[i];
        assert_true(applied[i] > 0 || getenv("TEST_LEVELS"));
    }
    print_message("%zu breaks in %zu levels\n", total, levels.count);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(one_break_gives_one_error)};
    return cmocka_run_group_tests_name("mutations", tests, NULL, NULL);
}
