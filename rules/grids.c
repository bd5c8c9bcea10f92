/* The shape of grids, and the values in grids and drop scripts. */
#include "rules/rule.h"

static void report_row_count(Check *check, const Screen *screen, const Layer *layer) {
    report(check, at_section(check, layer->section),
           N_("the number of rows in [%s] is %d, but the board has %d"), layer->spec->name,
           layer->row_count, screen->rows);
    covers_section(check, layer->section);
    advise(check, layer->row_count < screen->rows
                      ? N_("add the missing rows: each row of the board is one line")
                      : N_("delete the extra rows: each row of the board is one line"));
}

/* The cell that is marked is the first one missing, or the last one of the board. */
static void report_width(Check *check, const Screen *screen, const Layer *layer, int32_t r) {
    const uint32_t width = layer->rows[r].width;
    Where where = at_text(check, layer->section, token_text(layer->rows[r].line));
    where.place.subject = hash_mix((uint32_t)r, width);
    where.screen = screen;
    where.has_cell = true;
    where.cell = (Cell){r, (int32_t)MIN(width, (uint32_t)screen->cols - 1)};
    if (layer->narrowest == layer->widest && screen->rows > 1)
        report(check, where,
               N_("the number of cells in every row of [%s] is %u, but the board is %d wide"),
               layer->spec->name, width, screen->cols);
    else
        report(check, where,
               N_("the number of cells in row %d of [%s] is %u, but the board is %d wide"),
               as_counted(screen, where.cell).row, layer->spec->name, width, screen->cols);
    if (layer->narrowest == layer->widest)
        covers_section(check, layer->section);
    else
        covers_text(check, token_text(layer->rows[r].line));
    advise(check, width < (uint32_t)screen->cols
                      ? N_("add the missing cells, or look for a missing comma")
                      : N_("delete the extra cells, or look for an extra comma"));
}

/* With one screen, [config] is at fault. Among several, screens may differ in size on purpose, so
 * it is only a warning. */
static void report_config_size(Check *check, const Screen *screen) {
    const Config *config = &check->level->config;
    const int32_t rows =
        config->values[KEY_ROW].number ? config->values[KEY_ROW].number : screen->rows;
    const int32_t cols =
        config->values[KEY_COL].number ? config->values[KEY_COL].number : screen->cols;
    const Section *grid =
        screen->layers[__builtin_ctzll(screen->written & check->dialect->grids)]->section;
    const Slice value = config->values[rows != screen->rows ? KEY_ROW : KEY_COL].pair.value;
    Where where;
    if (check->level->config_size_is_wrong)
        where = at_text(check, config->section, value);
    else
        where = as_warning(at_section(check, grid));
    where.place.subject =
        hash_mix(cell_index((Cell){rows, cols}), cell_index((Cell){screen->rows, screen->cols}));
    report(check, where,
           N_("[config] gives the size %dx%d (rows x columns), but the grids are %dx%d"), rows,
           cols, screen->rows, screen->cols);
    label(check, text_span(check, value), N_("the size is given here"));
    label(check, text_span(check, token_text(section_head(grid))), N_("this grid is %dx%d"),
          screen->rows, screen->cols);
    advise(check, N_("correct the size in [config], or resize the grids"));
}

/* If all rows are equally wrong, the grid has one fault. */
static void check_widths(Check *check, const Screen *screen, const Layer *layer) {
    for (int32_t r = screen->rows - 1; r >= 0; r--) {
        if (layer->rows[r].width == (uint32_t)screen->cols)
            continue;
        report_width(check, screen, layer, r);
        if (layer->narrowest == layer->widest)
            return;
    }
}

static void check_shape(Check *check, const Screen *screen) {
    if (screen->differs_from_config)
        report_config_size(check, screen);
    FOR_EACH_BIT (kind, screen->written & check->dialect->grids) {
        const Layer *layer = screen->layers[kind];
        if (layer->row_count != screen->rows)
            report_row_count(check, screen, layer);
        else if (!layer->whole)
            check_widths(check, screen, layer);
    }
}

static const Rule grid_shape = {
    .name = "grid-shape",
    .title = N_("Grid of the wrong size"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_shape,
    .needs = HAS_ODD_LAYER,
    .presumes = FACT_SECTIONS,
    .summary = N_("A grid has too many or too few rows, or cells in a row."),
    .why = N_("Every grid must have the board's size, or its values land on the wrong cells. In a "
              "file with several screens, a size that differs from [config] is a warning."),
    .bad = {.board = "[jelly]\n000\n01\n000\n[jelly]"},
    .good = {.board = "[jelly]\n000\n010\n000\n[jelly]"},
};

static void check_grid_values(Check *check, const Screen *screen, int32_t kind) {
    const Layer *layer = screen->layers[kind];
    FOR_EACH_CELL (cell, &layer->invalid) {
        const Slice text = grid_cell_text(layer, cell, screen->cols);
        int32_t number = 0;
        if (kind == SECTION_TIMER && slice_to_number(text, &number))
            continue; /* The rule timer-out-of-range reports this one. */
        Where where = at_cell(check, screen, kind, cell);
        where.place.subject += hash_words(text);
        const char *name = cell_name(check, screen, cell);
        bool listed = false;
        if (text.size == 0)
            listed = report(check, where, N_("[%s] has no value at %s"), layer->spec->name, name);
        else
            listed = report(check, where, N_("`%s` at %s is not a value that [%s] allows"),
                            quote(check, text), name, layer->spec->name);
        if (listed)
            advise(check, N_("use one of these: %s"),
                   section_spec_values(check->arena, layer->spec));
    }
}

/* Only `large-pieces: full` can leave a piece incomplete. */
static void check_partial_pieces(Check *check, const Screen *screen) {
    FOR_EACH (const Piece, piece, screen->layout->pieces) {
        if (!piece->partial)
            continue;
        const Where where = assuming(at_cell(check, screen, piece->section, piece->written),
                                     piece->size.open ? SETTING_BEAR_SIZES : SETTING_NONE);
        report(check, where, N_("the large piece `%s` at %s is incomplete"),
               value_text(check->arena, piece->code), cell_name(check, screen, piece->written));
        advise(check,
               N_("`large-pieces` is set to full, so write its code in all %dx%d of its cells"),
               piece->size.height, piece->size.width);
    }
}

static void check_values(Check *check, const Screen *screen) {
    FOR_EACH_BIT (kind, screen->written & check->dialect->grids)
        if (!screen->layers[kind]->whole)
            check_grid_values(check, screen, kind);
    check_partial_pieces(check, screen);
    const Layer *scripts = screen->layers[SECTION_SCRIPT];
    FOR_EACH_FAULT (entry, scripts, BIT(ENTRY_INVALID_ITEM)) {
        if (report(check, at_culprit(check, screen, scripts, entry),
                   N_("the drop script at %s has `%s`, which is not something that can drop"),
                   cell_name(check, screen, entry->cells[0]), quote(check, entry->culprit)))
            advise(check, N_("an item is a symbol (%s), T with a tool code, or a:b"),
                   section_spec_values(check->arena, check->dialect->sections[SECTION_SYMBOL]));
    }
}

static const Rule invalid_value = {
    .name = "invalid-value",
    .title = N_("Value not allowed"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_ERROR,
    .on_screen = check_values,
    .needs = HAS_ODD_LAYER | HAS_ODD_PIECE,
    .presumes = FACT_SHAPES,
    .summary = N_("A grid or a drop script has a value that its section does not allow."),
    .why = N_("The game has no piece or layer for it."),
    .bad = {.board = "[jelly]\n000\n030\n000\n[jelly]"},
    .good = {.board = "[jelly]\n000\n020\n000\n[jelly]"},
};

static void report_undocumented(Check *check, Where where, bool tool, Value value) {
    const bool countdown = tool && is_likely_countdown_tool(check->dialect, value);
    const OpenSetting setting = tool ? SETTING_EXTRA_TOOLS : SETTING_EXTRA_SYMBOLS;
    report(check, naming_setting(where, setting),
           tool ? N_("tool %s at %s has no documented meaning")
                : N_("symbol %s at %s has no documented meaning"),
           value_text(check->arena, value), cell_name(check, where.screen, where.cell));
    advise(check,
           countdown
               ? N_("if it is the countdown bomb, give it a timer; if the game has such a tool, "
                    "list it under `%s` in levellint.yaml")
               : N_("correct it, or if the game knows it, list it under `%s` in levellint.yaml"),
           setting_name(setting));
}

/* Under a timer, a tool is either the countdown bomb or the timer rules' concern. */
static bool tool_is_explained_by_timer(const Check *check, const Screen *screen, Cell cell,
                                       Value tool) {
    const Layer *timers = screen->layers[SECTION_TIMER];
    if (cells_has(&timers->filled, cell) && !may_be_countdown_tool(check->dialect, tool))
        return true;
    return (cells_has(&timers->filled, cell) || cells_has(&timers->unknown, cell)) &&
           is_likely_countdown_tool(check->dialect, tool);
}

/* A script gets one finding, at its first such item. */
static void check_undocumented_items(Check *check, const Screen *screen, const Entry *entry) {
    FOR_EACH (const ScriptItem, item, *entry->script) {
        const bool tool = item->type == ITEM_TOOL;
        const bool undocumented = is_undocumented(check->dialect, tool, item->value);
        if (item->type == ITEM_ANYTHING || !undocumented)
            continue;
        report_undocumented(check, at_item(check, screen, entry, item), tool, item->value);
        return;
    }
}

static void check_undocumented(Check *check, const Screen *screen) {
    FOR_EACH_CELL (cell, &screen->symbols[SYMBOL_UNASSIGNED]) {
        const Value symbol = layer_value(screen->layers[SECTION_SYMBOL], cell);
        if (is_undocumented_symbol(check->dialect, symbol))
            report_undocumented(check, at_cell(check, screen, SECTION_SYMBOL, cell), false, symbol);
    }
    FOR_EACH_CELL (cell, &screen->layers[SECTION_TOOL]->filled) {
        const Value tool = layer_value(screen->layers[SECTION_TOOL], cell);
        if (is_undocumented_tool(check->dialect, tool) &&
            !tool_is_explained_by_timer(check, screen, cell, tool))
            report_undocumented(check, at_cell(check, screen, SECTION_TOOL, cell), true, tool);
    }
    FOR_EACH_GOOD_ENTRY (entry, screen->layers[SECTION_SCRIPT])
        check_undocumented_items(check, screen, entry);
}

static const Rule undocumented_value = {
    .name = "undocumented-value",
    .title = N_("Undocumented value"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_undocumented,
    .reads = BIT(SECTION_SYMBOL) | BIT(SECTION_TOOL) | BIT(SECTION_TIMER) | BIT(SECTION_SCRIPT),
    .summary = N_("A symbol or a tool code is one that the format leaves unassigned."),
    .why = N_("It is either a typing slip or a piece of your own game. Tool 3, 7 or 10 with a "
              "timer is taken for the countdown bomb."),
    .bad = {.board = "[symbol]\n*,*,*\n*,L,*\n*,*,*\n[symbol]"},
    .good = {.board = "[symbol]\n*,*,*\n*,L,*\n*,*,*\n[symbol]",
             .settings = "format: {extra-symbols: [L]}"},
};

/* Neighbouring cells share a finding, which names what lies on the first of them. It covers every
 * value, so that a baseline notices a new one. */
static void report_on_hole(Check *check, const Screen *screen, const CellSet *region,
                           uint64_t layers, const CellSet *symbols) {
    const Cell first = cells_first(region);
    int32_t section = SECTION_SYMBOL;
    FOR_EACH_BIT (kind, layers & screen->written)
        if (!cells_has(symbols, first) && section == SECTION_SYMBOL &&
            cells_has(&screen->layers[kind]->filled, first))
            section = kind;
    const char *what = title_at(check, screen, section, first);
    report(check, at_region(check, screen, section, region), N_("%s lies on a hole at %s"), what,
           region_name(check, screen, region));
    label(check, cell_span(check, screen, SECTION_MAP, first), N_("the hole"));
    advise(check, N_("remove it, or make the cell playable with a 1 in [map]"));
    FOR_EACH_BIT (kind, (layers | BIT(SECTION_SYMBOL)) & screen->written) {
        const Layer *layer = screen->layers[kind];
        const CellSet lying = cells_and(*region, kind == SECTION_SYMBOL ? *symbols : layer->filled);
        FOR_EACH_CELL (cell, &lying)
            covers(check, hash_mix(hash_words(slice_of(layer->spec->name)) + cell_index(cell),
                                   (uint16_t)layer_value(layer, cell)));
    }
}

static void check_holes(Check *check, const Screen *screen) {
    /* Large pieces, timers and stone colours have rules of their own. */
    const uint64_t layers =
        check->dialect->grids & ~(BIT(SECTION_MAP) | BIT(SECTION_SYMBOL) | check->dialect->large |
                                  check->dialect->with_own_hole_rule);
    const CellSet symbols =
        screen_symbols(screen, (BLOCKER_SYMBOLS | COLLECTIBLE_SYMBOLS) & ~BIT(SYMBOL_CAKE));
    CellSet misplaced = cells_and(cells_or(symbols, screen_filled(screen, layers)), screen->holes);
    FOR_EACH_REGION (region, misplaced)
        report_on_hole(check, screen, &region, layers, &symbols);
}

static const Rule content_on_hole = {
    .name = "content-on-hole",
    .title = N_("Something on a hole"),
    .group = GROUP_VALUES,
    .severity = SEVERITY_WARNING,
    .on_screen = check_holes,
    .needs = HAS_HOLE,
    .reads = ALL_GRIDS,
    .presumes = FACT_SHAPES,
    .summary = N_("Ice, carpet, a tool, a blocker or a collectible lies on a hole."),
    .why = N_("A hole is no cell, so the player never meets it. Plain pieces and Z on a hole are "
              "only filler, and are fine."),
    .bad = {.board = "[map]\n111\n111\n110\n[map]\n[jelly]\n000\n000\n011\n[jelly]"},
    .good = {.board = "[map]\n111\n111\n110\n[map]\n[jelly]\n000\n000\n010\n[jelly]"},
};

const Rule *const grid_rules[] = {&grid_shape, &invalid_value, &undocumented_value,
                                  &content_on_hole, NULL};
