/* How much of each kind of goal a level holds, and what else might make more. */
#ifndef ANALYSIS_STOCK_H
#define ANALYSIS_STOCK_H

#include "level/level.h"

typedef struct {
    int32_t pieces, layers;
    int32_t most; /* This is the upper bound, since a goal may count pieces, layers or cells. */
    bool known;
} Stock;

typedef struct {
    uint64_t scripted; /* It has a bit for each SymbolKind. */
    bool scripted_tool;
    bool scripted_anything; /* A script has a:b, an egg, a luck piece or an undocumented value. */
    CellSet placed_anything;
    bool known;
} Makers;

/* What the boards hold for a kind of goal. What lies on a hole is not counted. */
Stock level_stock(const Level *level, int32_t goal_kind);
/* The same for any choice of symbols and sections, and the cells that these cover on one screen. */
Stock level_stock_of(const Level *level, const GoalSpec *spec);
CellSet screen_cells_of(const Screen *screen, const GoalSpec *spec);
/* What the drop scripts list of a kind outside any REPEAT. `repeated` is set if a REPEAT has it. */
Stock level_scripted_stock(const Level *level, int32_t goal_kind, bool *repeated);
/* The pieces of one section on one screen: entries, large pieces (in [symbol], cakes), or else
 * cells. */
int32_t screen_piece_count(const Screen *screen, int32_t section);
Makers screen_makers(const Screen *screen, const Dialect *dialect);

/* Returns true if the level has none of the collectible that the goal asks for, but has the other.
 */
bool holds_only_other_collectible(const Level *level, const Goal *goal);

#endif
