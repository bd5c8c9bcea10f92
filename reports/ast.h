#ifndef REPORTS_AST_H
#define REPORTS_AST_H

#include "level/level.h"

/* The syntax tree as JSON. Spans are byte offsets into the file, the end excluded. */
void write_ast(Buffer *out, const char *path, const Level *level);

#endif
