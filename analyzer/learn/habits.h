/* What the learners of habits share. We do not know how the game counts, but a studio's levels do:
 * a relation that nearly all of them keep becomes a house rule at warning level. */
#ifndef LEARN_HABITS_H
#define LEARN_HABITS_H

#include "learn/study.h"
#include "view/view.h"

typedef struct {
    const char *name, *when, *expect, *message;
    const char *evidence; /* It is translated. */
} Habit;

bool is_habit(size_t holding, size_t levels);
void write_habit(const Study *study, Habit habit);
const char *habit_evidence(const Study *study, size_t holding, size_t levels);

/* Returns a name such as `count.jelly`, or NULL if the group does not have this kind of goal. */
const ViewName *name_of_kind(const Study *study, const View *view, const char *group, int32_t kind);
/* Spells that name in Lua. */
const char *kind_in_lua(const Study *study, const char *group, int32_t kind);
/* Returns what a message calls the kind. */
const char *kind_in_message(const Study *study, int32_t kind);

#endif
