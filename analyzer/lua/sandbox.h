/* A Lua state in which untrusted code can only compute. It has no files, processes, loading,
 * metatables or error handlers, its libraries are read-only, and its time and memory are bounded.
 */
#ifndef LUA_SANDBOX_H
#define LUA_SANDBOX_H

#include "base/slice.h"

#include <lauxlib.h>
#include <lua.h>

enum {
    SANDBOX_MEGABYTES = 64,
    SANDBOX_MILLISECONDS = 2000,
    SANDBOX_LONGEST_STRING = 64 * 1024,
    SANDBOX_LONGEST_LIST = 1000 * 1000
};

typedef struct {
    lua_State *lua;
    size_t bytes;
    uint32_t calls;
    int64_t deadline; /* It is 0 until the clock is first looked at. */
    bool out_of_time;
} Sandbox;

/* Returns false if memory ran out. The sandbox must not move while it is open. */
bool sandbox_open(Sandbox *sandbox);
void sandbox_close(Sandbox *sandbox);
/* Gives the next piece of code its full time. */
void sandbox_restart_clock(Sandbox *sandbox);

/* Like all that follows, this may raise a Lua error. It pushes a new table of the safe globals. */
void sandbox_push_globals(lua_State *lua);
/* Replaces the table or function on top of the stack by a read-only table that is indexed by it. */
void sandbox_make_read_only(lua_State *lua);

/* Replaces the functions of the string and table libraries that could run for long in C. Each
 * library is on top of the stack. */
void guard_string_library(lua_State *lua);
void guard_table_library(lua_State *lua);
/* Raises an error if the time is up. */
void sandbox_check_clock(lua_State *lua);

#endif
