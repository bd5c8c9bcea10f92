/* Learns the bears' sizes. Any smaller size fits wherever the true one does, so fitting is not
 * enough. Each size is scored by how likely the bear's place would be if it lay anywhere under
 * the ice that the size fits: a size that leaves few places explains the level best. */
#include "learn/study.h"

#include <math.h>

enum { LARGEST = 10, MOST_BEARS_A_CODE = 300 };

#define BROKEN_SHARE 0.03
/* In natural logarithms of likelihood. Sizes this close to the best cannot be told from it. */
#define TOO_CLOSE 2.5
/* Designers keep bears from the edges, which favours larger sizes a little. So the assumed size
 * yields only to one that gains this much for each bear. */
#define GAIN_A_BEAR 0.2
#define ANCHOR_MARGIN 10.0

typedef struct {
    double scores[LARGEST + 1][LARGEST + 1];
    size_t fits[LARGEST + 1][LARGEST + 1];
    size_t bears;
} Evidence;

typedef struct {
    Evidence codes[2][BEAR_KINDS]; /* with the anchor at the bottom, and at the top */
    Seen seen;
} Bears;

static void weigh(Evidence *evidence, const Screen *screen, const CellSet *cover, Cell anchor,
                  bool top) {
    const double if_broken = BROKEN_SHARE / (screen->rows * screen->cols);
    CellSet wide = *cover; /* the left ends of the places for one row */
    evidence->bears++;
    for (int32_t width = 1; width <= LARGEST; width++) {
        CellSet places = wide;
        for (int32_t height = 1; height <= LARGEST; height++) {
            const bool fits =
                cells_has(&places, (Cell){top ? anchor.row - height + 1 : anchor.row, anchor.col});
            evidence->fits[height][width] += fits;
            evidence->scores[height][width] +=
                fits ? log((1 - BROKEN_SHARE) / cells_count(&places) / if_broken + 1) : 0;
            for (int32_t r = 0; r < screen->rows; r++)
                places.rows[r] &= r + height < screen->rows ? wide.rows[r + height] : 0;
        }
        for (int32_t r = 0; r < screen->rows; r++)
            wide.rows[r] &= cover->rows[r] >> width;
    }
}

static void watch_bear(const Study *study, Bears *bears, const Screen *screen, Cell cell) {
    const Layer *layer = screen->layers[SECTION_JELLYBEAR];
    const Value code = layer_value(layer, cell);
    const bool full = study->dialect->written_in_full;
    if (bears->codes[0][bear_index(code)].bears == MOST_BEARS_A_CODE)
        return;
    if (full && (layer_value(layer, (Cell){cell.row - 1, cell.col}) == code ||
                 layer_value(layer, (Cell){cell.row, cell.col - 1}) == code))
        return;
    const CellSet *ice = &screen->layers[SECTION_JELLY]->filled;
    CellSet cover = full ? layer_cells_of(layer, code)
                         : cells_minus(cells_has(ice, cell) ? cells_and(*ice, screen->playable)
                                                            : screen->playable,
                                       layer->filled);
    cells_add(&cover, cell);
    for (size_t top = 0; top < 2; top++)
        weigh(&bears->codes[top][bear_index(code)], screen, &cover, cell, top);
}

static void watch(Study *study, void *state, const Level *level) {
    Bears *bears = state;
    FOR_EACH (const Screen, screen, level->screens) {
        if (!screen->layers[SECTION_MAP]->whole || !screen->layers[SECTION_JELLY]->whole)
            continue;
        FOR_EACH_CELL (cell, &screen->layers[SECTION_JELLYBEAR]->filled) {
            seen_in(&bears->seen, study);
            watch_bear(study, bears, screen, cell);
        }
    }
}

static double best_score(const Evidence *evidence) {
    double best = 0;
    for (int32_t i = 0; i < LARGEST * LARGEST; i++)
        best = MAX(best, evidence->scores[1 + i / LARGEST][1 + i % LARGEST]);
    return best;
}

/* Of the sizes that cannot be told apart, the smallest gives no error that a larger would not. */
static PieceSize choose_size(const Evidence *evidence, PieceSize assumed, bool trusts_assumed) {
    const double best = best_score(evidence);
    const double slack = MAX(TOO_CLOSE, GAIN_A_BEAR * (double)evidence->bears);
    const bool assumed_fits = at_least_percent(evidence->fits[assumed.height][assumed.width],
                                               evidence->bears, AGREEING_PERCENT);
    if (trusts_assumed && assumed_fits &&
        evidence->scores[assumed.height][assumed.width] >= best - slack)
        return assumed;
    PieceSize size = {LARGEST, LARGEST, false};
    for (int32_t i = 0; i < LARGEST * LARGEST; i++) {
        const PieceSize other = {1 + i / LARGEST, 1 + i % LARGEST, false};
        const double margin = MIN(TOO_CLOSE, GAIN_A_BEAR * (double)evidence->bears);
        if (evidence->scores[other.height][other.width] >= best - margin)
            size = (PieceSize){MIN(size.height, other.height), MIN(size.width, other.width), false};
    }
    return size;
}

/* Where cakes and big stones do not tell the anchor, the bears may. */
static bool choose_anchor(Study *study, const Bears *bears) {
    if (is_pinned(study->dialect, SETTING_ANCHOR) || study->dialect->written_in_full)
        return study->dialect->anchor_top;
    double lead = 0;
    for (size_t i = 0; i < BEAR_KINDS; i++)
        lead += best_score(&bears->codes[1][i]) - best_score(&bears->codes[0][i]);
    if (fabs(lead) < ANCHOR_MARGIN || study->anchor_is_disputed)
        return false;
    withdraw_open_point(study, SETTING_ANCHOR);
    pin(study, SETTING_ANCHOR, NULL, lead > 0 ? "top-left" : "bottom-left",
        arena_format(study->arena,
                     TR(study->lang, "the bears lie under their ice so; levels with bears: %zu"),
                     bears->seen.files));
    return lead > 0;
}

static void conclude(Study *study, void *state) {
    const Bears *bears = state;
    if (bears->seen.files < FEWEST_FILES) {
        if (bears->seen.files > 0)
            leave_open(
                study, SETTING_BEAR_SIZES,
                arena_format(study->arena,
                             TR(study->lang, "the evidence is thin (levels with bears: %zu)"),
                             bears->seen.files));
        return;
    }
    const Evidence *codes = bears->codes[choose_anchor(study, bears)];
    const PieceSize *assumed = study->dialect->bear_sizes;
    bool differs = false;
    for (size_t i = 0; i < BEAR_KINDS; i++) {
        const PieceSize size = choose_size(&codes[i], assumed[i], true);
        differs |= codes[i].bears >= FEWEST_FILES &&
                   (size.height != assumed[i].height || size.width != assumed[i].width);
    }
    const char *unseen = NULL;
    for (size_t i = 0; i < BEAR_KINDS; i++) {
        const char *code = arena_format(study->arena, "%c", BEAR_CODES[i]);
        const PieceSize size =
            choose_size(&codes[i], assumed[i], !differs || codes[i].bears >= FEWEST_FILES);
        if (codes[i].bears == 0)
            unseen = listed(study->arena, unseen, " ", code);
        else
            pin(study, SETTING_BEAR_SIZES, code,
                arena_format(study->arena, "%dx%d", size.height, size.width),
                arena_format(study->arena, TR(study->lang, "fits %zu of %zu bears"),
                             codes[i].fits[size.height][size.width], codes[i].bears));
    }
    if (unseen)
        pin(study, SETTING_BEAR_SIZES, "others", "open",
            arena_format(study->arena, TR(study->lang, "no level has the bears %s"), unseen));
}

const Learner bear_learner = {sizeof(Bears), watch, conclude};
