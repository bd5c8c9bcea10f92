/* Hashes of what a level means, whatever its spelling. */
#ifndef LEVEL_CANON_H
#define LEVEL_CANON_H

#include "level/level.h"

/* The boards alone. Baselines store it, so it must never change. */
uint64_t level_board_hash(const Level *level);
/* The same for a board, its mirror image, and either in other colours. */
uint64_t level_likeness_hash(const Level *level);
/* The boards, limits, goals, and the sections that we keep without understanding them. */
uint64_t level_whole_hash(const Level *level, uint64_t board_hash);
/* A section's words, for one that we cannot read. */
uint64_t section_words_hash(const Section *section);
/* The cells of a layer that mean something: filler on holes and under large pieces does not. */
CellSet meaningful_cells(const Screen *screen, int32_t section);

#endif
