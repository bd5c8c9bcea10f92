/* Learns the bears' sizes. Any smaller size fits wherever the true one does, so fitting is not
 * enough. Each size is scored by how likely the bear's place would be if it lay anywhere under
 * the ice that the size fits: a size that leaves few places explains the level best. */
#include "learn/study.h"

#include <math.h>

enum { SIZES = 100, FEWEST_TO_PIN = 8, LARGEST = 10, MOST_BEARS_A_CODE = 300 };

#define BROKEN_SHARE 0.03
/* In natural logarithms of likelihood. Sizes this close to the best cannot be told from it. */
#define TOO_CLOSE 2.5
/* Designers keep bears from the edges, which favours larger sizes a little. So the assumed size
 * yields only to one that gains this much for each bear. */
#define GAIN_A_BEAR 0.2
#define ANCHOR_MARGIN 10.0
/* This is more than a single bear can gain by fitting. */
#define ONE_BEAR 9.0

typedef struct {
    double scores[LARGEST + 1][LARGEST + 1];
    size_t fits[LARGEST + 1][LARGEST + 1];
    size_t bears;
} Evidence;

typedef struct {
    /* The first takes the anchor at the bottom, and the second at the top. */
    Evidence codes[2][BEAR_KINDS];
    Seen seen;
} Bears;

/* Adds one bear's evidence for every size. `places` are the bottom-left cells at which a size fits
 * into `cover`, and shrink as the size grows. */
static void weigh(Evidence *evidence, const Screen *screen, const CellSet *cover, Cell anchor,
                  bool top) {
    const double if_broken = BROKEN_SHARE / (screen->rows * screen->cols);
    CellSet wide = *cover; /* These are the left ends of the places for one row. */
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

/* A bear lies under its ice, and on no other bear. One that is written in full is counted once, at
 * its bottom-left cell. */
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
    const CellSet ground =
        cells_has(ice, cell) ? cells_and(*ice, screen->playable) : screen->playable;
    CellSet cover = full ? layer_cells_of(layer, code) : cells_minus(ground, layer->filled);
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

/* The notes say that A-D lie, H-K stand and digits are square, each larger than the one before. */
typedef enum { LYING, STANDING, SQUARE } Posture;

typedef struct {
    size_t first, count; /* These are places in BEAR_CODES. */
    Posture posture;
} Family;

static const Family families[] = {{0, 4, LYING}, {4, 4, STANDING}, {8, 9, SQUARE}};

static PieceSize size_at(int32_t index) {
    return (PieceSize){1 + index / LARGEST, 1 + index % LARGEST, false};
}

static bool sizes_equal(PieceSize a, PieceSize b) {
    return a.height == b.height && a.width == b.width;
}

static bool has_posture(PieceSize size, Posture posture) {
    if (posture == SQUARE)
        return size.height == size.width;
    return posture == LYING ? size.width > size.height : size.height > size.width;
}

static bool is_larger(PieceSize size, PieceSize before) {
    return size.height >= before.height && size.width >= before.width && !sizes_equal(size, before);
}

/* Of sizes that cannot be told apart, the assumed one wins, and then the smallest, which gives no
 * error that a larger would not. */
static double merit(const Evidence *evidence, PieceSize size, PieceSize assumed) {
    const double gain = GAIN_A_BEAR * (double)evidence->bears;
    const double score = evidence->scores[size.height][size.width] -
                         MIN(TOO_CLOSE, gain) * (size.height + size.width) / 2;
    const size_t fits = evidence->fits[size.height][size.width];
    /* One bear that does not fit may be the very fault that we are looking for. */
    const bool fits_enough =
        evidence->bears <= 1 || at_least_percent(fits, evidence->bears, AGREEING_PERCENT);
    if (!sizes_equal(size, assumed) || !fits_enough)
        return score;
    return score + MAX(evidence->bears == 1 ? ONE_BEAR : TOO_CLOSE, gain);
}

/* Finds the growing row of sizes with the highest merit in all. best[i][s] is the most that the
 * first i + 1 codes can have if the last of them has size s. */
static void choose_sizes(const Family *family, const Evidence *codes, const PieceSize *assumed,
                         PieceSize *chosen) {
    double best[BEAR_KINDS][SIZES] = {{0}};
    assert(family->count > 0);
    int32_t before[BEAR_KINDS][SIZES] = {{0}};
    for (size_t i = 0; i < family->count; i++) {
        const size_t code = family->first + i;
        for (int32_t s = 0; s < SIZES; s++) {
            double so_far = i == 0 ? 0 : -INFINITY;
            for (int32_t smaller = 0; i > 0 && smaller < SIZES; smaller++) {
                if (is_larger(size_at(s), size_at(smaller)) && best[i - 1][smaller] > so_far) {
                    so_far = best[i - 1][smaller];
                    before[i][s] = smaller;
                }
            }
            best[i][s] = -INFINITY;
            if (has_posture(size_at(s), family->posture))
                best[i][s] = so_far + merit(&codes[code], size_at(s), assumed[code]);
        }
    }
    int32_t last = 0;
    for (int32_t s = 0; s < SIZES; s++)
        if (best[family->count - 1][s] > best[family->count - 1][last])
            last = s;
    for (size_t i = family->count; i-- > 0; last = before[i][last])
        chosen[family->first + i] = size_at(last);
}

/* A size is pinned only on ample evidence. Otherwise it is written as `open`, which gives warnings
 * and no errors. Returns false if there is nothing to write. */
static bool pin_size(Study *study, size_t code, const Evidence *evidence, PieceSize size) {
    const size_t fits = evidence->fits[size.height][size.width];
    const bool sure = evidence->bears >= FEWEST_TO_PIN &&
                      at_least_percent(fits, evidence->bears, AGREEING_PERCENT);
    if (evidence->bears == 0 || (!sure && sizes_equal(size, study->dialect->bear_sizes[code])))
        return false;
    pin(study, SETTING_BEAR_SIZES, arena_format(study->arena, "%c", BEAR_CODES[code]),
        arena_format(study->arena, "%dx%d%s", size.height, size.width, sure ? "" : " open"),
        arena_format(study->arena, TR(study->lang, "fits %zu of %zu bears"), fits,
                     evidence->bears));
    return true;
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

/* The sizes are chosen a family at a time, since each bear must be larger than the one before it.
 */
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
    PieceSize sizes[BEAR_KINDS];
    for (size_t i = 0; i < COUNT_OF(families); i++)
        choose_sizes(&families[i], codes, study->dialect->bear_sizes, sizes);
    size_t written = 0;
    for (size_t code = 0; code < BEAR_KINDS; code++)
        written += pin_size(study, code, &codes[code], sizes[code]);
    /* Without this line, the codes that are not listed would be pinned at their assumed sizes. */
    if (written > 0 && written < BEAR_KINDS)
        pin(study, SETTING_BEAR_SIZES, "others", "open",
            TR(study->lang, "too few levels have the other bears"));
}

const Learner bear_learner = {sizeof(Bears), watch, conclude};
