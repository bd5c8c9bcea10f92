/* `check --watch`: checks everything once, and then each level whenever it is saved. */
#ifndef WATCH_WATCH_H
#define WATCH_WATCH_H

#include "plan/plan.h"

typedef struct {
    void *context;
    Lang lang;
    Plan *(*make_plan)(void *context, Arena *arena);
    /* Checks the plan's inputs. If they are only a `few`, each is shown in full. */
    void (*check)(void *context, Plan *plan, bool few);
} Watcher;

/* Runs until the program is ended. If the very first check fails, it gives up on the arena. */
_Noreturn void watch_levels(Arena *arena, const Watcher *watcher);

#endif
