/* The rules' own descriptions, for the terminal and for docs/rules.md. */
#ifndef REPORTS_EXPLAIN_H
#define REPORTS_EXPLAIN_H

#include "rules/rule.h"

typedef struct {
    Buffer *out;
    Arena *arena;
    const Dialect *dialect;
    Lang lang;
    bool color;
} Explainer;

void explain_rule(const Explainer *explainer, const Rule *rule);
void explain_all(const Explainer *explainer, const Rules *rules);
void explain_in_markdown(const Explainer *explainer, const Rules *rules);

#endif
