/* A countdown bomb is written twice: as a tool in [tool], and as its number of steps in [timer]. */
#include "rules/rule.h"

/* A timer that is no number at all is left to invalid-value. */
static void check_range(Check *check, const Screen *screen) {
    const Layer *timers = screen->layers[SECTION_TIMER];
    FOR_EACH_CELL (cell, &timers->invalid) {
        const Slice text = grid_cell_text(timers, cell, screen->cols);
        int32_t number = 0;
        if (!slice_to_number(text, &number))
            continue;
        Where where = at_cell(check, screen, SECTION_TIMER, cell);
        where.place.subject += (uint32_t)number;
        report(check, where, N_("the timer at %s is %s, outside 0-%d"),
               cell_name(check, screen, cell), quote(check, text), timers->spec->highest);
        advise(check, N_("give the countdown bomb 1 to %d steps, or write 0 for no timer"),
               timers->spec->highest);
    }
}

static const Rule timer_out_of_range = {
    .name = "timer-out-of-range",
    .title = N_("Timer out of range"),
    .group = GROUP_TIMERS,
    .severity = SEVERITY_ERROR,
    .on_screen = check_range,
    .sections = BIT(SECTION_TIMER),
    .needs = HAS_ODD_LAYER,
    .presumes = FACT_SHAPES,
    .summary = N_("A timer is outside 0-30."),
    .why = N_(
        "A timer is the number of steps left on a countdown bomb, and the game allows at most 30."),
    .bad = {.board = "[tool]\n0,0,0\n0,7,0\n0,0,0\n[tool]\n[timer]\n0,0,0\n0,31,0\n0,0,0\n[timer]"},
    .good = {.board =
                 "[tool]\n0,0,0\n0,7,0\n0,0,0\n[tool]\n[timer]\n0,0,0\n0,30,0\n0,0,0\n[timer]"},
};

static void advise_countdown_tool(Check *check) {
    if (is_pinned(check->dialect, SETTING_COUNTDOWN_TOOL))
        advise(check,
               N_("write %d, the countdown bomb, in this cell of [tool], or set the timer to 0"),
               check->dialect->countdown_tool);
    else
        advise(check, N_("put the countdown bomb in this cell of [tool], or set the timer to 0"));
}

/* Without any [tool], all timers lack their bomb for the one reason, and share a finding. */
static void check_has_countdown(Check *check, const Screen *screen) {
    const Layer *timers = screen->layers[SECTION_TIMER];
    const Layer *tools = screen->layers[SECTION_TOOL];
    const CellSet cells = cells_minus(timers->filled, tools->unknown);
    if (!tools->spec && cells_any(cells)) {
        report(check, at_region(check, screen, SECTION_TIMER, &cells),
               N_("there is a timer at %s, but the screen has no [tool], and so no countdown bomb"),
               region_name(check, screen, &cells));
        advise_countdown_tool(check);
        return;
    }
    FOR_EACH_CELL (cell, &cells) {
        const Value tool = layer_value(tools, cell);
        if (may_be_countdown_tool(check->dialect, tool))
            continue;
        const Where where = at_cell(check, screen, SECTION_TIMER, cell);
        if (!report(check, where, N_("the timer of %d at %s has no countdown bomb"),
                    layer_value(timers, cell), cell_name(check, screen, cell)))
            continue;
        const Span span = cell_span(check, screen, SECTION_TOOL, cell);
        label(check, where.place.span, N_("the timer"));
        if (tool == VALUE_NONE)
            label(check, span, N_("this cell has no tool"));
        else if (tool_title(tool))
            label(check, span, N_("this cell has tool %d: %s"), tool,
                  translate(check->lang, tool_title(tool)));
        else
            label(check, span, N_("this cell has tool %d"), tool);
        advise_countdown_tool(check);
    }
}

static const Rule timer_without_countdown = {
    .name = "timer-without-countdown",
    .title = N_("Timer without a bomb"),
    .group = GROUP_TIMERS,
    .severity = SEVERITY_ERROR,
    .on_screen = check_has_countdown,
    .sections = BIT(SECTION_TIMER),
    .reads = BIT(SECTION_TOOL) | BIT(SECTION_TIMER),
    .summary = N_("A timer is on a cell whose tool is not the countdown bomb."),
    .why = N_("The timer counts only with that tool. Until `countdown-tool` is set, any unassigned "
              "tool code is accepted."),
    .bad = {.board = "[tool]\n0,0,0\n0,4,0\n0,0,0\n[tool]\n[timer]\n0,0,0\n0,12,0\n0,0,0\n[timer]"},
    .good = {.board =
                 "[tool]\n0,0,0\n0,7,0\n0,0,0\n[tool]\n[timer]\n0,0,0\n0,12,0\n0,0,0\n[timer]"},
};

/* Until the bomb's code is known, a tool without a timer may be anything. */
static void check_has_timer(Check *check, const Screen *screen) {
    if (!is_pinned(check->dialect, SETTING_COUNTDOWN_TOOL))
        return;
    const Layer *timers = screen->layers[SECTION_TIMER];
    const CellSet bombs =
        layer_cells_of(screen->layers[SECTION_TOOL], check->dialect->countdown_tool);
    const CellSet cells = cells_minus(bombs, cells_or(timers->filled, timers->unknown));
    FOR_EACH_CELL (cell, &cells) {
        report(check, at_cell(check, screen, SECTION_TOOL, cell),
               N_("the countdown bomb at %s has no timer"), cell_name(check, screen, cell));
        if (timers->spec)
            label(check, cell_span(check, screen, SECTION_TIMER, cell), N_("the timer is 0"));
        advise(check, N_("write its number of steps in this cell of [timer]"));
    }
}

static const Rule countdown_without_timer = {
    .name = "countdown-without-timer",
    .title = N_("Bomb without a timer"),
    .group = GROUP_TIMERS,
    .severity = SEVERITY_WARNING,
    .on_screen = check_has_timer,
    .sections = BIT(SECTION_TOOL),
    .reads = BIT(SECTION_TOOL) | BIT(SECTION_TIMER),
    .summary = N_("A countdown bomb has a timer of 0. Checked once `countdown-tool` is set."),
    .why = N_("It either goes off at once or never."),
    .bad = {.board = "[tool]\n000\n070\n000\n[tool]", .settings = "format: {countdown-tool: 7}"},
    .good = {.board = "[tool]\n000\n070\n000\n[tool]\n[timer]\n000\n090\n000\n[timer]",
             .settings = "format: {countdown-tool: 7}"},
};

const Rule *const timer_rules[] = {&timer_out_of_range, &timer_without_countdown,
                                   &countdown_without_timer, NULL};
