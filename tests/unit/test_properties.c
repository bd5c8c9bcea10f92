/* Respelling changes no finding, mirroring mirrors them, and fixes settle and change no meaning. */
#include "tests/support/support.h"

#include "check/fix.h"
#include "level/canon.h"
#include "tests/support/simulator.h"

typedef struct {
    Buffer *out;
    Random *random;
    bool mirrored;
    bool sloppy; /* with the faults that --fix corrects */
    const char *line_end;
} Writing;

static const char *one_of(const Writing *w, const char *a, const char *b, const char *c) {
    const char *const choices[] = {a, b, c};
    return choices[random_below(w->random, 3)];
}

static void end_line(const Writing *w) {
    buffer_format(w->out, "%s%s", one_of(w, "", ",", " \t"), w->line_end);
    buffer_text(w->out, chance(w->random, 10) ? w->line_end : chance(w->random, 10) ? "  " : "");
}

static bool slips(const Writing *w) {
    return w->sloppy && chance(w->random, 15);
}

static void put_tag(const Writing *w, const char *name) {
    const bool slip = slips(w);
    buffer_format(w->out, "%s%s%s", slip ? one_of(w, "【", "[ ", "［/") : "[", name,
                  slip ? one_of(w, "】", " ]", "]　") : "]");
    end_line(w);
}

static Cell seen(const Writing *w, const Screen *screen, Cell cell) {
    return w->mirrored ? (Cell){cell.row, screen->cols - 1 - cell.col} : cell;
}

/* A mirrored piece is anchored at what was its right side. */
static Value value_at(const Writing *w, const Screen *screen, int32_t kind, Cell cell) {
    const Cell source = seen(w, screen, cell);
    Value value = layer_value(screen->layers[kind], source);
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        if (!w->mirrored || piece->section != kind)
            continue;
        if (cell_equal(source,
                       (Cell){piece->written.row, piece->written.col + piece->size.width - 1}))
            return piece->code;
        value = cell_equal(source, piece->written) ? (Value)VALUE_NONE : value;
    }
    return value;
}

static void put_grid(const Writing *w, const Screen *screen, int32_t kind) {
    const SectionSpec *spec = screen->layers[kind]->spec;
    for (Cell cell = {screen->rows - 1, 0}; cell.row >= 0; cell.row--) {
        const char *gap = slips(w)       ? one_of(w, ";", "，", "；")
                          : spec->packed ? ""
                                         : one_of(w, ",", " ", " , ");
        for (cell.col = 0; cell.col < screen->cols; cell.col++) {
            const Value value = value_at(w, screen, kind, cell);
            const char *text = value == VALUE_NONE    ? arena_format(arena, "%c", spec->blanks[0])
                               : value == LETTER('X') ? one_of(w, "X", "x", "12")
                                                      : value_text(arena, value);
            buffer_format(w->out, "%s%c%s", cell.col > 0 ? gap : "",
                          chance(w->random, 50) ? to_lower(*text) : *text, text + 1);
        }
        end_line(w);
    }
}

static void put_entry(const Writing *w, const Screen *screen, const Layer *layer,
                      const Entry *entry) {
    const int32_t cells = layer->spec->cells;
    const bool reversed = layer->section->kind == SECTION_BAR && chance(w->random, 50);
    const char *gap = slips(w) ? one_of(w, ";", "，", " ") : one_of(w, ",", ", ", " ,");
    for (int32_t i = 0; i < cells; i++) {
        const Cell cell = seen(w, screen, entry->cells[reversed ? cells - 1 - i : i]);
        buffer_format(w->out, "%s%d%s%d", i > 0 ? gap : "", cell.row, gap, cell.col);
    }
    buffer_add(w->out, slice_between(slice_end(entry_cell_text(entry, (uint32_t)cells - 1)),
                                     slice_end(token_text(entry->line))));
    end_line(w);
}

static void put_screen(const Writing *w, const Screen *screen) {
    const int32_t first = random_below(w->random, BUILT_IN_SECTIONS);
    put_tag(w, "screen");
    for (int32_t i = 0; i < BUILT_IN_SECTIONS; i++) {
        const Layer *layer = screen->layers[(first + i) % BUILT_IN_SECTIONS];
        if (!layer->spec)
            continue;
        if (chance(w->random, 10))
            buffer_format(w->out, "%s 注释：1,2%s", one_of(w, "//", "#", ";"), w->line_end);
        put_tag(w, layer->spec->name);
        if (layer->spec->shape == SHAPE_GRID)
            put_grid(w, screen, layer->section->kind);
        FOR_EACH (const Entry, entry, layer->entries)
            for (int32_t times = 1 + slips(w); times > 0; times--)
                put_entry(w, screen, layer, entry);
        put_tag(w, layer->spec->name);
    }
    put_tag(w, "screen");
}

static void put_pair(const Writing *w, const char *name, int32_t number) {
    if (chance(w->random, 20))
        buffer_format(w->out, "[%s]%d[%s]", name, number, name);
    else
        buffer_format(w->out, "%s%s%d", name, slips(w) ? "：" : one_of(w, "=", ": ", " "), number);
    end_line(w);
}

static Slice rewrite(const Level *level, Random *random, bool mirrored, bool sloppy) {
    Writing w = {arena_buffer(arena), random, mirrored, sloppy, ""};
    w.line_end = one_of(&w, "\n", "\r\n", "\r");
    buffer_format(w.out, "%s%s", one_of(&w, "", "\xEF\xBB\xBF", "第1关，"), w.line_end);
    put_tag(&w, "config");
    for (ConfigKey key = KEY_ROW; key < CONFIG_KEYS; key++)
        put_pair(&w, config_key_name(key), level->config.values[key].number);
    put_tag(&w, "config");
    FOR_EACH (const Screen, screen, level->screens)
        put_screen(&w, screen);
    put_tag(&w, "target");
    FOR_EACH (const Goal, goal, level->goals)
        put_pair(&w, goal_spec(level->dialect, goal->kind).name, goal->pair.number);
    put_tag(&w, "target");
    buffer_text(w.out, level->has_radio ? "radio=1" : "");
    return buffer_slice(w.out);
}

/* The findings' rules, severities and cells, in no order. */
static uint64_t essence(const Checked *checked, bool mirrored, bool with_identity) {
    uint64_t sum = 0;
    FOR_EACH (const Finding, finding, checked->findings) {
        uint64_t cells = with_identity ? finding->identity : 0;
        FOR_EACH (const Cell, cell, finding->cells)
            cells +=
                hash_mix((uint32_t)cell->row,
                         (uint32_t)(mirrored ? checked->level.screens.items[finding->screen].cols -
                                                   1 - cell->col
                                             : cell->col));
        sum += hash_mix(hash_bytes(slice_of(finding->rule)) + finding->severity, cells);
    }
    return sum;
}

static size_t findings_seen;

/* The corpus has every section, and the simulator's boards have many findings. */
static void for_many_levels(void (*test)(const Settings *, const Checked *, Random *)) {
    static World world;
    static char text[LONGEST_LEVEL];
    const Settings *settings = settings_of("format: {anchor: bottom-left}");
    const Texts levels = valid_levels();
    findings_seen = 0;
    for (size_t seed = 0; seed < 1500; seed++, forget()) {
        Random random = {seed};
        world_make(&world, &random);
        const Checked *checked =
            check_with(settings, seed % 2 ? levels.items[seed / 2 % levels.count]
                                          : (Slice){text, world_write(&world, text)});
        if (checked->findings.count >= MOST_FINDINGS_OF_A_RULE ||
            strstr(describe(checked, SEVERITY_NOTE), "duplicate-entry"))
            continue;
        findings_seen += checked->findings.count;
        test(settings, checked, &random);
    }
    assert_true(findings_seen > 1000);
}

static void require(bool holds, const Checked *before, const Checked *after) {
    if (!holds)
        fail_msg("%s\n%s\nbecame\n%s\n%s", arena_string(arena, before->level.tree.bytes),
                 describe(before, SEVERITY_NOTE), arena_string(arena, after->level.tree.bytes),
                 describe(after, SEVERITY_NOTE));
}

static void try_respelling(const Settings *settings, const Checked *before, Random *random) {
    const Checked *after = check_with(settings, rewrite(&before->level, random, false, false));
    require(essence(before, false, true) == essence(after, false, true) &&
                level_board_hash(&before->level) == level_board_hash(&after->level),
            before, after);
}

static void respelling_changes_no_finding(void **state) {
    (void)state;
    for_many_levels(try_respelling);
}

static void try_mirroring(const Settings *settings, const Checked *before, Random *random) {
    const Checked *after = check_with(settings, rewrite(&before->level, random, true, false));
    require(essence(before, true, false) == essence(after, false, false) &&
                level_likeness_hash(&before->level) == level_likeness_hash(&after->level),
            before, after);
}

static void mirroring_mirrors_the_findings(void **state) {
    (void)state;
    for_many_levels(try_mirroring);
}

static void try_fixing(const Settings *settings, const Checked *clean, Random *random) {
    const Request request = request_of(settings, rewrite(&clean->level, random, false, true));
    Checked *sloppy = check_with(settings, request.bytes);
    Repair repair;
    Checked *fixed = fix_level(sloppy, &repair);
    require(fix_level(fixed, &(Repair){0}) == fixed &&
                essence(fixed, false, true) == essence(clean, false, true),
            sloppy, fixed);
    require(level_whole_hash(&fixed->level, level_board_hash(&fixed->level)) ==
                level_whole_hash(&sloppy->level, level_board_hash(&sloppy->level)),
            sloppy, fixed);
    require(slice_has(repair.after, '\r') == slice_has(repair.before, '\r') &&
                slice_starts(repair.after, "\xEF\xBB\xBF") ==
                    slice_starts(repair.before, "\xEF\xBB\xBF"),
            sloppy, fixed);
}

static void fixes_settle_and_keep_the_meaning(void **state) {
    (void)state;
    for_many_levels(try_fixing);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(respelling_changes_no_finding),
                                       TEST(mirroring_mirrors_the_findings),
                                       TEST(fixes_settle_and_keep_the_meaning)};
    return cmocka_run_group_tests_name("properties", tests, NULL, NULL);
}
