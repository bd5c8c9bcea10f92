/* How much of each kind of goal a level holds, and what else might make more. */
#ifndef ANALYSIS_STOCK_H
#define ANALYSIS_STOCK_H

#include "level/level.h"

typedef struct {
    int32_t pieces, layers;
    int32_t
        most; /* we do not know whether a goal counts pieces, layers or cells: the upper bound */
    bool known;
} Stock;

typedef struct {
    uint64_t scripted; /* a bit for each SymbolKind */
    bool scripted_tool;
    bool scripted_anything; /* a:b, an egg, a luck piece or an undocumented value */
    CellSet placed_anything;
    bool known;
} Makers;

/* Misplaced pieces count too. */
Stock level_stock(const Level *level, int32_t goal_kind);
/* A quick lower bound of level_stock's `most`. */
int32_t level_stock_at_least(const Level *level, int32_t goal_kind);
/* The pieces of one section on one screen: entries, large pieces (in [symbol], cakes), or else
 * cells. */
int32_t screen_piece_count(const Screen *screen, int32_t section);
Makers screen_makers(const Screen *screen, const Dialect *dialect);

#endif
