/* Learns the countdown tool, and the symbols and tools that only this studio's game has. */
#include "learn/study.h"

typedef struct {
    Seen seen;
    size_t cells;
} Carrier;

typedef struct {
    Tally tools;
    size_t timers;
} Timers;

static void watch_timers(Study *study, void *state, const Level *level) {
    Timers *timers = state;
    FOR_EACH (const Screen, screen, level->screens) {
        const Layer *tools = screen->layers[SECTION_TOOL];
        const CellSet cells = cells_minus(screen->layers[SECTION_TIMER]->filled,
                                          cells_minus(tools->unknown, tools->invalid));
        FOR_EACH_CELL (cell, &cells) {
            timers->timers++;
            if (!tools->spec)
                continue;
            Carrier *tool = tally_see(study, &timers->tools,
                                      grid_cell_text(tools, cell, screen->cols), sizeof(Carrier));
            if (tool)
                tool->cells++;
        }
    }
}

static bool is_free_tool(Slice text, int32_t *code) {
    return slice_to_number(text, code) && *code > 0 && *code <= HIGHEST_EXTRA &&
           !tool_title((Value)*code);
}

/* The countdown tool is the undocumented code that lies under nearly all timers. */
static void conclude_timers(Study *study, void *state) {
    const Timers *timers = state;
    if (timers->timers == 0)
        return;
    FOR_EACH (Seen *const, seen, timers->tools.items) {
        const size_t cells = ((const Carrier *)*seen)->cells;
        int32_t code = 0;
        if (!is_free_tool((*seen)->name, &code) || (*seen)->files < FEWEST_FILES ||
            !at_least_percent(cells, timers->timers, CLEAR_PERCENT))
            continue;
        pin(study, SETTING_COUNTDOWN_TOOL, NULL, arena_format(study->arena, "%d", code),
            arena_format(study->arena, TR(study->lang, "tool %d has a timer in %zu of %zu cells"),
                         code, cells, timers->timers));
        return;
    }
    leave_open(
        study, SETTING_COUNTDOWN_TOOL,
        arena_format(study->arena,
                     TR(study->lang, "the evidence is thin or split (cells with a timer: %zu)"),
                     timers->timers));
}

const Learner countdown_learner = {sizeof(Timers), watch_timers, conclude_timers};

typedef struct {
    Tally symbols, tools;
} Extras;

static void see_value(Study *study, Extras *extras, const Level *level, bool tool, Value value) {
    if (is_undocumented(study->dialect, tool, value))
        tally_see(study, tool ? &extras->tools : &extras->symbols,
                  slice_of(value_text(level->arena, value)), sizeof(Seen));
}

/* A value that its grid refuses may still be a studio's own, if the settings could declare it. */
static void see_invalid(Study *study, Extras *extras, bool tool, Slice text) {
    int32_t number = 0;
    const bool is_number = slice_to_number(text, &number) && number > 0 && number <= HIGHEST_EXTRA;
    if (is_number || (!tool && text.size == 1 && strchr("!$%&+-.<=>?@^_|~", *text.data)))
        tally_see(study, tool ? &extras->tools : &extras->symbols, text, sizeof(Seen));
}

static void watch_grid(Study *study, Extras *extras, const Level *level, const Screen *screen,
                       bool tool) {
    const Layer *layer = screen->layers[tool ? SECTION_TOOL : SECTION_SYMBOL];
    CellSet cells = NO_CELLS;
    /* A tool under a timer is the countdown tool's concern. */
    if (tool)
        cells = cells_minus(layer->filled, screen->layers[SECTION_TIMER]->filled);
    else
        cells = screen_symbols(screen, BIT(SYMBOL_UNASSIGNED));
    FOR_EACH_CELL (cell, &cells)
        see_value(study, extras, level, tool, layer_value(layer, cell));
    FOR_EACH_CELL (cell, &layer->invalid)
        see_invalid(study, extras, tool, grid_cell_text(layer, cell, screen->cols));
}

static void watch_extras(Study *study, void *state, const Level *level) {
    FOR_EACH (const Screen, screen, level->screens) {
        watch_grid(study, state, level, screen, false);
        watch_grid(study, state, level, screen, true);
        FOR_EACH_GOOD_ENTRY (entry, screen->layers[SECTION_SCRIPT])
            FOR_EACH (const ScriptItem, item, *entry->script)
                if (item->type != ITEM_ANYTHING)
                    see_value(study, state, level, item->type == ITEM_TOOL, item->value);
    }
}

/* A value that is common is taken to be one that the game knows. A rare one may be a slip, and is
 * only mentioned. */
static void conclude_tally(Study *study, const Tally *tally, OpenSetting setting) {
    const char *common = NULL;
    const char *evidence = NULL;
    const char *rare = NULL;
    FOR_EACH (Seen *const, seen, tally->items) {
        const char *name = text_quote(study->arena, (*seen)->name);
        const char *count = arena_format(study->arena, TR(study->lang, "%s in %zu of %zu levels"),
                                         name, (*seen)->files, study->levels);
        if (!is_common((*seen)->files, study->levels)) {
            rare = listed(study->arena, rare, "; ", count);
            continue;
        }
        const bool is_plain = is_letter(*name) || is_digit(*name);
        common =
            listed(study->arena, common, ", ", is_plain ? name : yaml_quoted(study->arena, name));
        evidence = listed(study->arena, evidence, "; ", count);
    }
    if (common)
        pin(study, setting, NULL, arena_format(study->arena, "[%s]", common), evidence);
    if (rare)
        leave_rare(study, setting, rare);
}

static void conclude_extras(Study *study, void *state) {
    const Extras *extras = state;
    conclude_tally(study, &extras->symbols, SETTING_EXTRA_SYMBOLS);
    conclude_tally(study, &extras->tools, SETTING_EXTRA_TOOLS);
}

const Learner extra_value_learner = {sizeof(Extras), watch_extras, conclude_extras};
