/* Shows the typed view to Lua. Its functions run inside Lua, and so never touch an arena. */
#ifndef LUA_BINDING_H
#define LUA_BINDING_H

#include "lua/chunk.h"
#include "lua/sandbox.h"

enum { LONGEST_LUA_NAME = 160 };

/* One thread's interpreter, and the chunk that it is running. */
typedef struct {
    Sandbox sandbox;
    const ViewedLevel *viewed;
    const Chunk *chunk;
    Outcome *outcome;
    bool has_screens; /* This chunk has had its `screens` built. */
    int32_t report_count;
    char unknown_name[LONGEST_LUA_NAME]; /* It is set if the error is about such a name. */
} Interpreter;

/* These are slots of Lua's registry, which follow those that Lua itself uses. */
enum { SLOT_SCREENS = LUA_RIDX_LAST + 1, SLOT_REPORTS, SLOT_CELL_METATABLE };
/* Each report takes these places in the list at SLOT_REPORTS. */
enum {
    REPORT_MESSAGE = 1,
    REPORT_SCREEN,
    REPORT_CELL,
    REPORT_SECTION,
    REPORT_FIELDS = REPORT_SECTION
};

static inline Interpreter *interpreter_of(lua_State *lua) {
    return *(Interpreter **)lua_getextraspace(lua);
}

/* Pushes a read-only table of all that code can name. */
void binding_push_environment(lua_State *lua, const View *view);
/* Pushes `screens`, which each run of a chunk gets afresh. */
void binding_push_screens(lua_State *lua);
/* This is the function `report` of scripts. */
int binding_report(lua_State *lua);

/* These raise a Lua error, and note its cause. `group` may be NULL. */
int raise_unknown_name(lua_State *lua, const char *group, const char *name);
int raise_unreadable(lua_State *lua);

#endif
