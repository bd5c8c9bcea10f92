#include "analysis/analyze.h"

#include "analysis/flow.h"

void level_analyze(Level *level) {
    level->sound = level->screens.count > 0 && !level->tree.truncated;
    FOR_EACH (Screen, screen, level->screens) {
        if (screen->sound)
            flow_compute(screen, level->arena, level->dialect);
        level->sound &= screen->sound;
    }
    goals_judge(level);
    traits_note(level);
}
