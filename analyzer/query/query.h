/* `find` and `export`, which show levels through the typed view and run no rule. */
#ifndef QUERY_QUERY_H
#define QUERY_QUERY_H

#include "lua/chunk.h"
#include "run/result.h"

/* Each settings file has its own view, since it may declare sections. */
typedef struct {
    const View *view;
    const Chunk *condition;
    VECTOR(const Chunk *) columns;
} Question;

typedef struct {
    VECTOR(Question) questions;
    Strings columns; /* These are the figures to show, as the user typed them. */
    bool as_csv;
    size_t matches;
    Buffer *messages; /* They name the levels that could not be judged. */
} Query;

/* `condition` is NULL for an export. Gives up on the arena if some Lua has a mistake. */
Query *query_make(Plan *plan, const char *condition, Strings columns);
const Question *query_question(const Query *query, const Level *level);

/* The state of each is the Query. */
extern const Recorder find_recorder, export_recorder;

#endif
