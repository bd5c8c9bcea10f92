/* A studio's Lua code, and running it on a level. A mistake in the code gives up on the arena with
 * its file and line. No interpreter is started until the first chunk is compiled or run. */
#ifndef LUA_CHUNK_H
#define LUA_CHUNK_H

#include "diag/language.h"
#include "view/view.h"

typedef enum { CHUNK_CONDITION, CHUNK_VALUE, CHUNK_SCRIPT } ChunkType;

typedef struct {
    ChunkType type;
    Slice text;        /* This is the code as the user wrote it. */
    const char *place; /* For a script this is its file, and otherwise the file and the line. */
    uint64_t hash;     /* An interpreter keeps what it has compiled under this key. */
} Chunk;

typedef struct {
    Arena *arena;
    Matcher *matcher; /* It holds the thread's interpreter. */
    Lang lang;
    ViewedLevel viewed;
} LuaCall;

enum { MOST_NOTED_VALUES = 12, MOST_SCRIPT_REPORTS = 10000 };

typedef struct {
    const ViewName *name;
    int32_t value;
} NotedValue;

typedef struct {
    const char *message; /* It is NULL if the script gave none. */
    int32_t screen;      /* It is NO_SCREEN for a report about the whole level. */
    Cell cell;
    SectionKind section;
} ScriptReport;

typedef struct {
    bool judged;      /* It is false if the code needed something that could not be read. */
    bool holds;       /* This is the result of a condition. */
    const char *text; /* This is the result of a CHUNK_VALUE. */
    NotedValue values[MOST_NOTED_VALUES]; /* The code has read these, in this order. */
    size_t value_count;
    VECTOR(ScriptReport) reports;
} Outcome;

/* Compiles the code and checks its names, so that a mistake shows before any level is read. */
const Chunk *chunk_make(const LuaCall *call, ChunkType type, const char *place, Slice text);
void chunk_run(const LuaCall *call, const Chunk *chunk, Outcome *outcome);

#endif
