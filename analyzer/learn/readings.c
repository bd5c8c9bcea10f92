/* Learns the settings that have two readings, from the one under which things fit the board. */
#include "learn/study.h"

static Cell flipped(const Screen *screen, Cell cell) {
    return (Cell){screen->rows - 1 - cell.row, cell.col};
}

/* Listed cells are playable. Where that does not decide, exits lie low and spawners high. */
static void watch_rows(Study *study, void *state, const Level *level) {
    (void)study;
    size_t on_holes[2] = {0, 0};
    size_t downhill[2] = {0, 0};
    FOR_EACH (const Screen, screen, level->screens) {
        FOR_EACH_BIT (kind, screen->written & (BIT(SECTION_FROM) | BIT(SECTION_EXIT) |
                                               BIT(SECTION_NEW) | BIT(SECTION_SCRIPT))) {
            FOR_EACH (const Entry, entry, screen->layers[kind]->entries) {
                if (entry->fault != ENTRY_GOOD && entry->fault != ENTRY_END_ON_HOLE)
                    continue;
                const int32_t height = entry->cells[0].row - flipped(screen, entry->cells[0]).row;
                if (kind != SECTION_FROM)
                    downhill[(kind == SECTION_EXIT) == (height > 0)] += height != 0;
                for (int32_t i = 0; kind != SECTION_SCRIPT && i < screen->layers[kind]->spec->cells;
                     i++) {
                    on_holes[0] += cells_has(&screen->holes, entry->cells[i]);
                    on_holes[1] += cells_has(&screen->holes, flipped(screen, entry->cells[i]));
                }
            }
        }
    }
    if (on_holes[0] != on_holes[1])
        cast_vote(state, on_holes[1], on_holes[0]);
    else
        cast_vote(state, downhill[0], downhill[1]);
}

static void conclude_rows(Study *study, void *state) {
    settle_votes(study, SETTING_ROW_ZERO, *(Votes *)state, "bottom", "top",
                 N_("exits, spawners and portals fit this way up in %zu of %zu levels that tell"));
}

const Learner row_zero_learner = {sizeof(Votes), watch_rows, conclude_rows};

/* Counts the written cells of large pieces that stand alone, and those that touch their like. */
static void count_touching(const Layer *layer, const CellSet *cells, size_t counts[2]) {
    static const Cell steps[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    FOR_EACH_CELL (cell, cells) {
        bool touches = false;
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            touches |=
                layer_value(layer, (Cell){cell.row + steps[i].row, cell.col + steps[i].col}) ==
                layer_value(layer, cell);
        counts[touches]++;
    }
}

static void watch_blocks(Study *study, void *state, const Level *level) {
    (void)study;
    size_t counts[2] = {0, 0};
    FOR_EACH (const Screen, screen, level->screens) {
        const Layer *bears = screen->layers[SECTION_JELLYBEAR];
        const CellSet cakes = screen_symbols(screen, BIT(SYMBOL_CAKE));
        const CellSet larger_bears = cells_minus(bears->filled, layer_cells_of(bears, 1));
        count_touching(screen->layers[SECTION_SYMBOL], &cakes, counts);
        count_touching(screen->layers[SECTION_BIGSTONE], &screen->layers[SECTION_BIGSTONE]->filled,
                       counts);
        if (counts[0] + counts[1] == 0)
            count_touching(bears, &larger_bears, counts);
    }
    cast_vote(state, counts[0], counts[1]);
}

static void conclude_blocks(Study *study, void *state) {
    settle_votes(study, SETTING_LARGE_PIECES, *(Votes *)state, "anchor", "full",
                 N_("large pieces are written so in %zu of %zu levels"));
}

const Learner full_pieces_learner = {sizeof(Votes), watch_blocks, conclude_blocks};

typedef struct {
    Votes votes;
    bool any_piece;
} Anchors;

static void watch_anchors(Study *study, void *state, const Level *level) {
    Anchors *anchors = state;
    size_t fails[2] = {0, 0};
    FOR_EACH (const Screen, screen, level->screens) {
        anchors->any_piece |= cells_any(screen->layout->solid);
        for (size_t top = 0; top < 2; top++)
            fails[top] += layout_pieces(level->arena, screen, study->dialect, top)->fails;
    }
    cast_vote(&anchors->votes, fails[1], fails[0]);
}

static void conclude_anchors(Study *study, void *state) {
    const Anchors *anchors = state;
    if (study->dialect->written_in_full)
        return;
    study->anchor_is_disputed = MIN(anchors->votes.assumed, anchors->votes.other) >= FEWEST_FILES;
    settle_votes(study, SETTING_ANCHOR, anchors->votes, "bottom-left", "top-left",
                 N_("cakes and big stones fit only so in %zu of %zu levels that tell"));
    if (anchors->any_piece && anchors->votes.assumed + anchors->votes.other == 0)
        leave_open(study, SETTING_ANCHOR,
                   TR(study->lang, "cakes and big stones fit under both readings"));
}

const Learner anchor_learner = {sizeof(Anchors), watch_anchors, conclude_anchors};
