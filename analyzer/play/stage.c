/* Sets out the pieces as a game starts with them. */
#include "play/stage.h"

#include "diag/language.h"

enum { CAKE_LAYERS = 4, LONGEST_SCRIPT = UINT16_MAX };

typedef struct {
    Stage *stage;
    const Level *level;
    const Screen *screen;
    Gaps *gaps;
} Staging;

const char *gap_title(Gap gap) {
    static const char *const titles[GAPS] = {
        [GAP_EGG] = N_("eggs or luck pieces"),
        [GAP_UNDOCUMENTED] = N_("undocumented symbols or tools"),
        [GAP_SCRIPT_ITEM] = N_("some items of drop scripts"),
        [GAP_RADIO] = "[radio]",
        [GAP_SECTION] = N_("a section that is not built in"),
        [GAP_CHARGE] = "[magic_charge_...]",
        [GAP_BASKET] = N_("baskets"),
        [GAP_FIREFLY] = N_("fireflies"),
        [GAP_ROUGH_STONE] = N_("the stones R-V"),
        [GAP_BEAR_SIZE] = N_("bears that do not fit their assumed size"),
        [GAP_GOAL_BEYOND_BOARD] = N_("pieces that the game brings by itself"),
        [GAP_GHOST] = N_("the jumps of ghosts"),
        [GAP_SCORE] = N_("the score"),
        [GAP_OTHER_GOAL] = N_("a goal that cannot be played")};
    return titles[gap];
}

static void note_gap(const Staging *staging, Gap gap, bool applies) {
    if (applies)
        staging->gaps->gaps |= 1U << gap;
}

/* Notes what the level can ever hold, so that games can skip the work for all that it cannot. */
static void note_thing(const Staging *staging, Thing thing) {
    Stage *stage = staging->stage;
    if (thing.color != NO_COLOR)
        stage->colors_on_board = MAX(stage->colors_on_board, thing.color + 1);
    if (thing.kind > THING_BALL && thing_rules[thing.kind].swaps)
        stage->swappable_without_color |= 1U << thing.kind;
    stage->has_threats |= thing.kind == THING_CHOCOLATE || thing.kind == THING_COUNTDOWN;
}

static Thing thing_for_symbol(const Staging *staging, Value symbol) {
    const SymbolKind symbol_is = symbol_kind(symbol);
    const ThingKind kind = thing_of_symbol(symbol_is);
    note_gap(staging, GAP_UNDOCUMENTED, symbol_is == SYMBOL_UNASSIGNED);
    note_gap(staging, GAP_ROUGH_STONE, symbol_is == SYMBOL_ROUGH_STONE);
    note_gap(staging, GAP_GHOST, symbol_is == SYMBOL_GHOST);
    if (kind == THING_GEM)
        return gem_of(symbol_is < SYMBOL_RANDOM ? symbol : NO_COLOR);
    if (kind == THING_NONE)
        return NO_THING;
    return (Thing){(uint8_t)kind, NO_COLOR, NO_COLOR, (uint8_t)symbol_layers(symbol)};
}

/* A colour ball needs no gem under it. Any other tool is lost without one. */
static Thing with_tool(const Staging *staging, Thing gem, Value tool, Value timer) {
    const bool is_countdown = timer > 0 && may_be_countdown_tool(staging->level->dialect, tool);
    note_gap(staging, GAP_EGG, tool == TOOL_EGG || tool == TOOL_LUCK);
    note_gap(staging, GAP_UNDOCUMENTED, tool > 0 && !tool_title(tool) && !is_countdown);
    if (tool == TOOL_BALL && (gem.kind == THING_GEM || gem.kind == THING_NONE))
        return (Thing){THING_BALL, NO_COLOR, TOOL_BALL, 0};
    if (gem.kind != THING_GEM)
        return gem;
    if (tool == TOOL_ROW || tool == TOOL_COLUMN || tool == TOOL_BOMB || tool == TOOL_BUTTERFLY)
        return (Thing){THING_TOOL, gem.color, (uint8_t)tool, 0};
    if (is_countdown)
        return (Thing){THING_COUNTDOWN, gem.color, 0, (uint8_t)MIN(timer, UINT8_MAX)};
    gem.kind = tool == TOOL_STEPS ? THING_BONUS : THING_GEM;
    return gem;
}

static Thing blocker_of(SectionKind section, Value value) {
    return (Thing){(uint8_t)thing_of_section(section), NO_COLOR, 0,
                   (uint8_t)MAX(1, MIN(value, UINT8_MAX))};
}

/* Builds a cell's piece from its layers: the symbol, its tool, and then any layer that replaces the
 * symbol. */
static Thing thing_in_cell(const Staging *staging, Cell cell) {
    const Layer *const *layers = staging->screen->layers;
    Thing thing = thing_for_symbol(staging, layer_value(layers[SECTION_SYMBOL], cell));
    const Value stone_color = layer_value(layers[SECTION_STONE_COLOR], cell);
    if (thing.kind == THING_STONE && stone_color >= 0 && stone_color < MAX_COLORS)
        thing.detail = (uint8_t)stone_color;
    thing = with_tool(staging, thing, layer_value(layers[SECTION_TOOL], cell),
                      layer_value(layers[SECTION_TIMER], cell));
    FOR_EACH_BIT (section, staging->screen->written & staging->level->dialect->replacing)
        if (cells_has(&layers[section]->filled, cell))
            thing = blocker_of(section, layer_value(layers[section], cell));
    note_thing(staging, thing);
    return thing;
}

static Thing cover_with_oil(const Staging *staging, Cell cell, Thing thing) {
    const Value oil = layer_value(staging->screen->layers[SECTION_OIL], cell);
    const Value falling_oil = layer_value(staging->screen->layers[SECTION_MOVEOIL], cell);
    if (oil != VALUE_NONE) {
        staging->stage->under_oil[cell_index(cell)] = thing;
        return blocker_of(SECTION_OIL, oil);
    }
    if (falling_oil == VALUE_NONE)
        return thing;
    /* Falling oil carries only a colour with it, so anything else that it covers is lost. */
    note_gap(staging, GAP_UNDOCUMENTED, thing.kind != THING_GEM);
    Thing cover = blocker_of(SECTION_MOVEOIL, falling_oil);
    cover.detail = thing.color;
    return cover;
}

static void place_cell(const Staging *staging, Cell cell) {
    Stage *stage = staging->stage;
    Game *game = &stage->start;
    const CellIndex place = (CellIndex)cell_index(cell);
    const Value ice = layer_value(staging->screen->layers[SECTION_JELLY], cell);
    if (ice > 0) {
        game->ice_layers[place] = (uint8_t)ice;
        plane_add(&game->ice, place);
    }
    if (cells_has(&staging->screen->layers[SECTION_FOOTCLOTH]->filled, cell)) {
        game->carpet_cells++;
        plane_add(&game->carpet, place);
    }
    /* Ice and carpet also lie under a large piece, which is placed as a whole. */
    if (cells_has(&staging->screen->layout->solid, cell))
        return;
    Thing thing = thing_in_cell(staging, cell);
    if (thing.kind == THING_MUSHROOM) {
        thing.layers = MIN(thing.layers, CLOSED_MUSHROOM);
        game->closed_mushrooms += thing.layers == CLOSED_MUSHROOM;
    } else {
        thing = cover_with_oil(staging, cell, thing);
    }
    put_thing(game, place, thing);
    if (is_gem_without_color(thing))
        plane_add(&stage->random_colors, place);
}

/* Only the cells with ice hold a bear down, so one with none is free from the start. */
static void place_bear(const Staging *staging, const Piece *piece, int16_t index) {
    Stage *stage = staging->stage;
    const CellSet cells = piece_footprint(staging->screen, piece);
    FOR_EACH_CELL (cell, &cells) {
        const CellIndex place = (CellIndex)cell_index(cell);
        if (stage->bear[place] != NO_PLACE || !plane_has(&stage->start.ice, place))
            continue;
        stage->bear[place] = index;
        plane_add(&stage->bears, place);
        stage->start.ice_on_bear[index]++;
    }
    stage->start.bears_freed += stage->start.ice_on_bear[index] == 0;
}

static void place_large_pieces(const Staging *staging) {
    Game *game = &staging->stage->start;
    int32_t solid_count = 0;
    int16_t bear_count = 0;
    FOR_EACH (const Piece, piece, staging->screen->layout->pieces) {
        if (staging->level->dialect->buried & BIT(piece->section)) {
            note_gap(staging, GAP_BEAR_SIZE, piece_is_faulty(piece));
            place_bear(staging, piece, bear_count++);
            continue;
        }
        const bool is_cake = piece->section == SECTION_SYMBOL;
        const SectionSpec *spec = staging->level->dialect->sections[piece->section];
        const uint8_t index = (uint8_t)solid_count++;
        /* The codes of one size count its layers, from one upwards. All its cells share them. */
        game->large_layers[index] =
            (uint8_t)(is_cake ? CAKE_LAYERS : 1 + (piece->code - 1) % spec->codes_a_size);
        const CellSet cells =
            cells_and(piece_footprint(staging->screen, piece), staging->screen->playable);
        FOR_EACH_CELL (cell, &cells)
            put_thing(game, (CellIndex)cell_index(cell),
                      (Thing){(uint8_t)(is_cake ? THING_CAKE : thing_of_section(piece->section)),
                              NO_COLOR, index, 1});
    }
}

/* Only what can fall can be dropped. Anything else becomes a random gem. */
static Thing thing_for_item(const Staging *staging, const ScriptItem *item) {
    Thing thing = gem_of(NO_COLOR);
    if (item->type == ITEM_SYMBOL)
        thing = thing_for_symbol(staging, item->value);
    else if (item->type == ITEM_TOOL)
        thing = with_tool(staging, thing, item->value, 0);
    note_gap(staging, GAP_SCRIPT_ITEM,
             item->type == ITEM_ANYTHING || !thing_rules[thing.kind].falls);
    note_thing(staging, thing);
    return thing_rules[thing.kind].falls ? thing : gem_of(NO_COLOR);
}

static void read_scripts(const Staging *staging) {
    Stage *stage = staging->stage;
    FOR_EACH_GOOD_ENTRY (entry, staging->screen->layers[SECTION_SCRIPT]) {
        const int32_t count = (int32_t)MIN(entry->script->count, LONGEST_SCRIPT);
        Drops drops = {NEW_ARRAY(staging->level->arena, Thing, (size_t)count), count, count};
        for (int32_t i = count - 1; i >= 0; i--) {
            drops.items[i] = thing_for_item(staging, &entry->script->items[i]);
            if (entry->script->items[i].repeats)
                drops.first_repeated = i;
        }
        Cell spawner = entry->cells[0];
        if (screen_first_playable(staging->screen, &spawner, -1))
            stage->script[cell_index(spawner)] = (int16_t)stage->scripts.count;
        PUSH(staging->level->arena, stage->scripts, drops);
    }
}

static_assert(SECTION_CHARGE_NEED + 3 == SECTION_CHARGE_PRICE,
              "The four charge sections stand together.");

/* A section that is there but empty changes no game, and is no gap. */
static void note_sections(const Staging *staging) {
    const Level *level = staging->level;
    note_gap(staging, GAP_RADIO, level->has_radio);
    note_gap(staging, GAP_BASKET, cells_any(staging->screen->layers[SECTION_FACTORY]->filled));
    note_gap(staging, GAP_FIREFLY, cells_any(staging->screen->layers[SECTION_FIREFLY]->filled));
    FOR_EACH (const Section, section, level->tree.sections) {
        const bool is_declared = section->kind >= BUILT_IN_SECTIONS;
        const bool is_empty = section->line_count == 0 ||
                              (is_declared && screen_has(staging->screen, section->kind) &&
                               !cells_any(staging->screen->layers[section->kind]->filled));
        if (is_empty)
            continue;
        note_gap(staging, GAP_CHARGE,
                 section->kind >= SECTION_CHARGE_NEED && section->kind <= SECTION_CHARGE_PRICE);
        note_gap(staging, GAP_SECTION,
                 is_declared || (section->kind == UNKNOWN_SECTION && section->screen >= 0));
        if (is_declared)
            staging->gaps->section = level->dialect->sections[section->kind]->name;
    }
}

const Stage *stage_make(const Level *level, Gaps *gaps) {
    assert(level->screens.count == 1 && level->sound);
    Stage *stage = NEW(level->arena, Stage);
    const Staging staging = {stage, level, level->screens.items, gaps};
    stage->rows = staging.screen->rows;
    stage->cols = staging.screen->cols;
    stage->colors = stage->colors_on_board = level->config.values[KEY_COLOR].number;
    stage->steps = level->config.values[KEY_STEP].number;
    stage->start.stage = stage;
    /* Every cell starts as a wall, so that holes and the area beyond the board need no checks in a
     * game. */
    for (CellIndex place = 0; place < MAX_CELLS; place++) {
        stage->script[place] = stage->bear[place] = NO_PLACE;
        stage->start.things[place] = (Thing){THING_WALL, NO_COLOR, 0, 0};
    }
    for (int32_t row = 0; row < MAX_SIDE; row++)
        ROW(stage->start.kinds[THING_WALL], row) = ROW(stage->start.colors[NO_COLOR], row) =
            UINT32_MAX;

    stage_lay_ways(stage, level);
    FOR_EACH_CELL (cell, &staging.screen->playable)
        place_cell(&staging, cell);
    place_large_pieces(&staging);
    read_scripts(&staging);
    note_sections(&staging);
    stage_choose_goals(stage, level, gaps);
    return stage;
}
