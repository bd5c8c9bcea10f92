/* Learns the settings that have two readings, from the one under which things fit the board. */
#include "learn/study.h"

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
        /* A bear with the code 1 may be a single cell, and so looks the same either way. */
        const CellSet larger_bears = cells_minus(bears->filled, layer_cells_of(bears, 1));
        count_touching(screen->layers[SECTION_SYMBOL], &cakes, counts);
        FOR_EACH_BIT (kind, screen->written & level->dialect->solid)
            count_touching(screen->layers[kind], &screen->layers[kind]->filled, counts);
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

/* A level votes for the anchor under which fewer of its screens fail. */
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

/* A level whose goals are all 0 would be won at once, unless 0 means all that there is. */
static void watch_zeros(Study *study, void *state, const Level *level) {
    (void)study;
    size_t zeros = 0;
    size_t positive = 0;
    FOR_EACH (const Goal, goal, level->goals) {
        zeros += goal->pair.has_number && goal->pair.number == 0;
        positive += goal->pair.has_number && goal->pair.number > 0;
    }
    /* Carpet is a goal without any count. */
    bool has_carpet = false;
    FOR_EACH (const Screen, screen, level->screens)
        has_carpet |= cells_any(screen->layers[SECTION_FOOTCLOTH]->filled);
    size_t *levels = state;
    *levels += zeros > 0 && positive == 0 && !has_carpet;
}

static void conclude_zeros(Study *study, void *state) {
    const size_t levels = *(const size_t *)state;
    if (is_common(levels, study->levels))
        pin(study, SETTING_GOAL_ZERO, NULL, "all",
            arena_format(study->arena, TR(study->lang, "every goal is 0 in %zu of %zu levels"),
                         levels, study->levels));
}

const Learner goal_zero_learner = {sizeof(size_t), watch_zeros, conclude_zeros};
