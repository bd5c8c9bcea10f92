/* A bot that looks one move ahead, and plays for the goals. */
#ifndef PLAY_BOT_H
#define PLAY_BOT_H

#include "play/game.h"

/* There is at least one legal move. The bot never sees what will spawn. */
Move bot_choose(const Game *game, const Moves *moves);

#endif
