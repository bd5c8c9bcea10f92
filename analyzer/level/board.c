/* Reads one screen: its grids, the size that they have, and then its lists. */
#include "level/level.h"

#define ALL_ROWS_8                                                                                 \
    UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX
static const Layer absent_layer = {.whole = true};
static const Layer unknown_layer = {.unknown = {{ALL_ROWS_8, ALL_ROWS_8, ALL_ROWS_8, ALL_ROWS_8}}};

/* One dimension of the board, as the grids have it. Sizes past the limit share the last count. */
typedef struct {
    uint32_t counts[MAX_SIDE + 2];
    uint32_t total;
    uint32_t first; /* This is the map's size, if there is a map. */
} SizeCounts;

static void count_size(SizeCounts *sizes, uint32_t size, uint32_t weight) {
    size = MIN(size, MAX_SIDE + 1);
    if (sizes->total == 0)
        sizes->first = size;
    sizes->counts[size] += weight;
    sizes->total += weight;
}

/* Each grid has one vote on the height, and each of its rows one on the width. */
static void count_grid_sizes(const Layer *layer, SizeCounts *rows, SizeCounts *cols) {
    const uint32_t read = (uint32_t)MIN(layer->row_count, MAX_SIDE);
    count_size(rows, (uint32_t)layer->row_count, 1);
    if (layer->narrowest == layer->widest)
        count_size(cols, layer->widest, read);
    else
        for (uint32_t r = 0; r < read; r++)
            count_size(cols, layer->rows[r].width, 1);
}

/* [config] holds for a single screen unless all the grids disagree with it. Otherwise the size is
 * that of most grids, so that one short row is one fault. */
static int32_t choose_size(const SizeCounts *sizes, int32_t configured, bool single_screen) {
    if (sizes->total == 0)
        return configured;
    if (sizes->counts[sizes->first] == sizes->total)
        return (int32_t)sizes->first;
    if (configured > 0 && single_screen)
        return configured;
    /* In a tie, [config] wins, and after it the first grid. */
    uint32_t best = sizes->first;
    /* cppcheck-suppress arrayIndexOutOfBoundsCond ; a size past the limit was refused */
    if (configured > 0 && sizes->counts[configured] >= sizes->counts[best])
        best = (uint32_t)configured;
    for (uint32_t size = 1; size <= MAX_SIDE + 1; size++)
        if (sizes->counts[size] > sizes->counts[best])
            best = size;
    return (int32_t)best;
}

static void read_grids(Level *level, Screen *screen, Layer *layers[MAX_SECTION_KINDS]) {
    const int32_t config_rows = level->config.values[KEY_ROW].number;
    const int32_t config_cols = level->config.values[KEY_COL].number;
    const uint64_t grids = screen->written & level->dialect->grids;
    SizeCounts rows = {0};
    SizeCounts cols = {0};
    bool one_column = config_cols == 1;
    FOR_EACH_BIT (kind, grids) {
        grid_read(layers[kind], level->arena, one_column);
        count_grid_sizes(layers[kind], &rows, &cols);
        if (kind == SECTION_MAP)
            /* The map is read first. If it has one column, `12` in a later grid is one value and
             * not two. */
            one_column = cols.counts[1] * 2 > cols.total;
    }
    screen->rows = choose_size(&rows, config_rows, level->screens.count == 1);
    screen->cols = choose_size(&cols, config_cols, level->screens.count == 1);
    screen->differs_from_config = (config_rows > 0 && screen->rows != config_rows) ||
                                  (config_cols > 0 && screen->cols != config_cols);
    if (grids != 0 && MAX(screen->rows, screen->cols) > MAX_SIDE) {
        level->excess = screen->rows > MAX_SIDE ? TOO_MANY_ROWS : TOO_MANY_COLUMNS;
        level->excess_text = token_text(section_head(layers[__builtin_ctzll(grids)]->section));
    }
}

/* Without a map, every cell is playable. */
static void find_playable_cells(Screen *screen) {
    if (screen->rows == 0 || screen->cols == 0) { /* Nothing gives a size. */
        screen->rows = screen->cols = MAX_SIDE;
        screen->layers[SECTION_MAP] = &unknown_layer;
    }
    const Layer *map = screen->layers[SECTION_MAP];
    const CellSet known =
        cells_minus(cells_rectangle((Cell){0, 0}, screen->rows, screen->cols), map->unknown);
    screen->playable = map->spec ? map->filled : known;
    screen->holes = cells_minus(known, screen->playable);
}

/* Entries are judged against the larger size of [config] if that disagrees with the grids, so that
 * one wrong size is not also reported for every entry beyond it. */
static void read_lists(const Level *level, Screen *screen, Layer *layers[MAX_SECTION_KINDS]) {
    Cell bounds = {screen->rows, screen->cols};
    if (level->config_size_is_wrong) {
        const ConfigValue *values = level->config.values;
        if (values[KEY_ROW].number != 0)
            bounds.row = values[KEY_ROW].number;
        if (values[KEY_COL].number != 0)
            bounds.col = values[KEY_COL].number;
    }
    /* If the map alone differs from [config], it may have lost a row, and its holes prove nothing.
     */
    const bool map_in_doubt = level->config_size_is_wrong &&
                              (screen->written & level->dialect->grids) == BIT(SECTION_MAP);
    if (map_in_doubt)
        screen->holes = NO_CELLS;
    FOR_EACH_BIT (kind, screen->written & level->dialect->lists)
        list_read(layers[kind], level->arena, screen, level->dialect, bounds);
    /* Without [new], the top row spawns. */
    if (screen_has(screen, SECTION_NEW))
        screen->listed_spawners = screen->layers[SECTION_NEW]->filled;
    else
        screen->listed_spawners = cells_rectangle((Cell){screen->rows - 1, 0}, 1, screen->cols);
    screen->sound = !map_in_doubt;
    FOR_EACH_BIT (kind, BIT(SECTION_MAP) | BIT(SECTION_FROM) | BIT(SECTION_BAR) | BIT(SECTION_NEW) |
                            BIT(SECTION_EXIT))
        screen->sound &= screen->layers[kind]->whole;
}

/* Every kind of section gets a layer, even if it is absent or unreadable, so that rules need not
 * check for NULL. */
void screen_read(Level *level, Screen *screen, const Section *const sections[MAX_SECTION_KINDS]) {
    const Dialect *dialect = level->dialect;
    Layer *layers[MAX_SECTION_KINDS];
    screen->rows_from_top = dialect->rows_from_top;
    for (int16_t kind = 0; kind < dialect->vocabulary.count; kind++) {
        screen->layers[kind] = level->unreadable & BIT(kind) ? &unknown_layer : &absent_layer;
        if (!sections[kind])
            continue;
        screen->layers[kind] = layers[kind] = NEW(level->arena, Layer);
        layers[kind]->spec = dialect->sections[kind];
        layers[kind]->section = sections[kind];
        layers[kind]->bottom_first = dialect->first_line_is_bottom;
        screen->written |= BIT(kind);
    }
    read_grids(level, screen, layers);
    if (level_is_refused(level))
        return;
    level->config_size_is_wrong = screen->differs_from_config && level->screens.count == 1;
    FOR_EACH_BIT (kind, screen->written & dialect->grids)
        grid_fit(layers[kind], screen->rows, screen->cols);
    find_playable_cells(screen);
    FOR_EACH_BIT (kind, screen->written & dialect->grids)
        grid_take_fillers(layers[kind], screen, dialect);
    read_lists(level, screen, layers);
    screen_index_contents(screen, level->arena, dialect);
}
