/* Everything on a board is hashed alone and summed, so no order counts. Things of a colour are
 * summed by colour, which makes recolouring a mere reordering of six sums. */
#include "level/canon.h"

#include "base/hash.h"

typedef struct {
    const Screen *screen;
    bool mirrored;
    uint64_t plain;
    uint64_t by_color[MAX_COLORS];
} Digest;

/* A colour or an empty mark on a hole, or under another piece, is only a filler. Two levels that
 * differ in nothing else are the same. */
CellSet meaningful_cells(const Screen *screen, int32_t section) {
    const CellSet filled = screen->layers[section]->filled;
    if (section != SECTION_SYMBOL)
        return filled;
    const CellSet filler = screen_symbols(screen, COLOR_SYMBOLS | BIT(SYMBOL_EMPTY));
    return cells_minus(
        filled, cells_and(filler, cells_or(screen->holes,
                                           cells_or(screen->replaced, screen->layout->solid))));
}

static Cell seen(const Digest *digest, Cell cell) {
    return digest->mirrored ? (Cell){cell.row, digest->screen->cols - 1 - cell.col} : cell;
}

static void add(Digest *digest, uint64_t where, Value value, bool is_color) {
    if (is_color && value >= 0 && value < MAX_COLORS)
        digest->by_color[value] += hash_mix(where, 0);
    else
        digest->plain += hash_mix(where, (uint16_t)value + 1U);
}

static void add_cells(Digest *digest, uint64_t seed, const CellSet *cells) {
    FOR_EACH_CELL (cell, cells)
        add(digest, seed + cell_index(seen(digest, cell)), 0, false);
}

/* Cakes are left out here, since add_pieces takes them by their footprint. */
static void add_grid(Digest *digest, uint64_t seed, int32_t section) {
    const Screen *screen = digest->screen;
    CellSet cells = meaningful_cells(screen, section);
    if (section == SECTION_SYMBOL)
        cells = cells_minus(cells, screen_symbols(screen, BIT(SYMBOL_CAKE)));
    const bool is_color = screen->layers[section]->spec->holds_color;
    FOR_EACH_CELL (cell, &cells)
        add(digest, seed + cell_index(seen(digest, cell)),
            screen->layers[section]->values[cell.row][cell.col], is_color);
}

/* The order of a list's entries means nothing, but that of a script's items does. */
static void add_list(Digest *digest, uint64_t seed, int32_t section) {
    const Layer *layer = digest->screen->layers[section];
    FOR_EACH_GOOD_ENTRY (entry, layer) {
        Cell cells[MAX_ENTRY_CELLS];
        for (int32_t i = 0; i < layer->spec->cells; i++)
            cells[i] = seen(digest, entry->cells[i]);
        const uint64_t where =
            seed + entry_place_hash(cells, layer->spec->cells, layer->spec->unordered);
        add(digest, where, 0, false);
        for (size_t i = 0; entry->script && i < entry->script->count; i++) {
            const ScriptItem *item = &entry->script->items[i];
            if (item->type == ITEM_SYMBOL)
                add(digest, hash_mix(where, 2 * i + item->repeats), item->value, true);
            else
                add(digest, hash_mix(where, i) + script_item_hash(item), 0, false);
        }
    }
}

/* Large pieces go by their footprint, since a mirror moves the anchor. */
static void add_pieces(Digest *digest, uint64_t seed) {
    FOR_EACH (const Piece, piece, digest->screen->layout->pieces) {
        const Cell corner = seen(
            digest, (Cell){piece->corner.row,
                           piece->corner.col + (digest->mirrored ? piece->size.width - 1 : 0)});
        add(digest,
            hash_mix(seed,
                     hash_words(slice_of(digest->screen->layers[piece->section]->spec->name))) +
                cell_index(corner),
            piece->code, false);
    }
}

/* A map and a list of spawners may be written out or left to their defaults, so they are hashed by
 * their effect. */
static void add_screen(Digest *digest, const Dialect *dialect, const Screen *screen) {
    const uint64_t apart = BIT(SECTION_MAP) | BIT(SECTION_NEW) | dialect->large;
    const uint64_t seed =
        hash_mix((uint32_t)screen->index, cell_index((Cell){screen->rows, screen->cols}));
    digest->screen = screen;
    digest->plain += seed;
    add_cells(digest, hash_mix(seed, 0), &screen->holes);
    add_cells(digest, hash_mix(seed, 1), &screen->listed_spawners);
    add_pieces(digest, seed);
    FOR_EACH_BIT (section, screen->written & ~apart) {
        const uint64_t layer_seed =
            hash_mix(seed, hash_bytes(dialect->vocabulary.index.names[section]));
        if (dialect->grids & BIT(section))
            add_grid(digest, layer_seed, section);
        else
            add_list(digest, layer_seed, section);
    }
}

static uint64_t digest_boards(const Level *level, bool mirrored, bool any_colors) {
    Digest digest = {.mirrored = mirrored};
    FOR_EACH (const Screen, screen, level->screens)
        add_screen(&digest, level->dialect, screen);
    uint64_t hash = digest.plain;
    for (uint64_t color = 0; color < MAX_COLORS; color++)
        hash += hash_mix(digest.by_color[color], any_colors ? 0 : color);
    return hash;
}

/* A file with no board is known by its words. */
uint64_t level_board_hash(const Level *level) {
    if (level->screens.count == 0)
        return hash_words(slice_without_bom(level->tree.text));
    return digest_boards(level, false, false);
}

/* The sum of both views is the same for a board and for its mirror image. */
uint64_t level_likeness_hash(const Level *level) {
    return digest_boards(level, false, true) + digest_boards(level, true, true);
}

/* The line of a bare section starts with its name, which is no part of its content. */
uint64_t section_words_hash(const Section *section) {
    uint64_t hash = 0;
    const bool bare = !section->open && !section->close;
    FOR_EACH_LINE (line, section) {
        const uint64_t words =
            hash_words(slice_after(token_text(line), bare ? section->name.size : 0));
        hash = hash_mix(hash, words);
    }
    return hash;
}

static uint64_t pair_hash(const Pair *pair) {
    return hash_mix(hash_words(pair->name), hash_words(pair->value));
}

/* A goal that we know is the same goal under any of its names. */
static uint64_t goal_hash(const Goal *goal) {
    if (goal->kind == NO_GOAL)
        return pair_hash(&goal->pair);
    return hash_mix((uint32_t)goal->kind, (uint32_t)goal->pair.number);
}

uint64_t level_whole_hash(const Level *level, uint64_t board_hash) {
    const Config *config = &level->config;
    uint64_t hash = board_hash;
    for (ConfigKey key = KEY_COLOR; key < CONFIG_KEYS; key++)
        hash = hash_mix(hash, (uint32_t)config->values[key].number);
    /* Other keys, such as a level's number, count only where one of them may be a limit. */
    if (config->values[KEY_COLOR].number == 0 ||
        (config->values[KEY_STEP].number == 0 && config->values[KEY_TIME].number == 0))
        FOR_EACH (const Pair, pair, config->others)
            hash += pair_hash(pair);
    FOR_EACH (const Goal, goal, level->goals)
        if (goal->verdict != GOAL_UNUSED)
            hash += goal_hash(goal);
    FOR_EACH (const Section, section, level->tree.sections)
        if (section_is_opaque(level, section) && section->line_count > 0)
            hash += hash_mix(hash_words(section->name), section_words_hash(section));
    return hash;
}
