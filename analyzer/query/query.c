#include "query/query.h"

/* The names that a condition may use depend on the settings, so it is compiled once for each. */
Query *query_make(Plan *plan, const char *condition, Strings columns) {
    Query *query = NEW(plan->arena, Query);
    query->columns = columns;
    query->messages = arena_buffer(plan->arena);
    FOR_EACH (const Settings *const, settings, plan->settings) {
        /* Settings that govern no level need not know the names that the others declare. */
        bool is_used = plan->inputs.count == 0;
        FOR_EACH (const Input, input, plan->inputs)
            is_used |= input->folder->settings == *settings;
        if (!is_used)
            continue;
        Question question = {.view = view_make(plan->arena, &(*settings)->dialect)};
        const LuaCall call = {plan->arena, plan->matcher, plan->lang, {.view = question.view}};
        if (condition)
            question.condition = chunk_make(&call, CHUNK_CONDITION, "find", slice_of(condition));
        FOR_EACH (const char *const, column, columns)
            PUSH(plan->arena, question.columns,
                 chunk_make(&call, CHUNK_VALUE, "--show", slice_of(*column)));
        PUSH(plan->arena, query->questions, question);
    }
    return query;
}

const Question *query_question(const Query *query, const Level *level) {
    const Question *question = query->questions.items;
    while (question->view->dialect != level->dialect) {
        question++;
        assert(question < query->questions.items + query->questions.count);
    }
    return question;
}
