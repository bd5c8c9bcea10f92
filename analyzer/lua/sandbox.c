/* A Lua state with limits on its memory and its time, and with no way to files, programs or other
 * code. */
#include "lua/sandbox.h"

#include "os/os.h"

#include <lualib.h>
#include <stdlib.h>

enum { INSTRUCTIONS_BETWEEN_CLOCKS = 500, CALLS_BETWEEN_CLOCKS = 256 };

static Sandbox *sandbox_of(lua_State *lua) {
    void *sandbox = NULL;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

/* For a new block, Lua passes the kind of object in place of the old size. Strings are kept short
 * so that no single instruction, such as a comparison, can take long. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    const bool is_string = !block && old_size == LUA_TSTRING;
    const size_t others = sandbox->bytes - (block ? old_size : 0);
    if (size == 0) {
        free(block);
        sandbox->bytes = others;
        return NULL;
    }
    if (size > ((size_t)SANDBOX_MEGABYTES << 20) - others ||
        (is_string && size > SANDBOX_LONGEST_STRING))
        return NULL;
    void *moved = realloc(block, size);
    if (moved)
        sandbox->bytes = others + size;
    return moved;
}

/* The clock starts at the first look, so that a short rule never asks for the time. */
void sandbox_check_clock(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    const int64_t now = os_milliseconds();
    if (sandbox->deadline == 0)
        sandbox->deadline = now + SANDBOX_MILLISECONDS;
    sandbox->out_of_time = now > sandbox->deadline;
    if (sandbox->out_of_time)
        luaL_error(lua, "out of time");
}

/* Calls are watched too, since table.sort can call a C function for long without an instruction. */
static void watch(lua_State *lua, lua_Debug *event) {
    if (event->event == LUA_HOOKCOUNT || ++sandbox_of(lua)->calls % CALLS_BETWEEN_CLOCKS == 0)
        sandbox_check_clock(lua);
}

bool sandbox_open(Sandbox *sandbox) {
    *sandbox = (Sandbox){0};
    sandbox->lua = lua_newstate(allocate, sandbox);
    if (sandbox->lua)
        lua_sethook(sandbox->lua, watch, LUA_MASKCOUNT | LUA_MASKCALL, INSTRUCTIONS_BETWEEN_CLOCKS);
    return sandbox->lua != NULL;
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->lua)
        lua_close(sandbox->lua);
    sandbox->lua = NULL;
}

void sandbox_restart_clock(Sandbox *sandbox) {
    sandbox->deadline = 0;
    sandbox->out_of_time = false;
}

static int refuse_change(lua_State *lua) {
    return luaL_error(lua, "`%s` cannot be changed here", luaL_tolstring(lua, 2, NULL));
}

/* Replaces the table or function on top of the stack by an empty table that reads through to it. */
void sandbox_make_read_only(lua_State *lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 2);
    lua_rotate(lua, -3, -1);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_change);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
}

static void remove_field(lua_State *lua, const char *name) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
}

/* Random numbers would carry state from level to level, and make a gate come and go. */
static void guard_math_library(lua_State *lua) {
    remove_field(lua, "random");
    remove_field(lua, "randomseed");
}

static void add_library(lua_State *lua, const char *name, lua_CFunction open,
                        void (*guard)(lua_State *lua)) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    guard(lua);
    sandbox_make_read_only(lua);
    lua_setfield(lua, -2, name);
}

void sandbox_push_globals(lua_State *lua) {
    static const char *const safe[] = {"assert", "error",    "ipairs",   "next", "pairs",
                                       "select", "tonumber", "tostring", "type"};
    lua_newtable(lua);
    /* The base library fills Lua's own table of globals, which no code of the user's ever gets. */
    lua_pushcfunction(lua, luaopen_base);
    lua_call(lua, 0, 1);
    for (size_t i = 0; i < COUNT_OF(safe); i++) {
        lua_getfield(lua, -1, safe[i]);
        lua_setfield(lua, -3, safe[i]);
    }
    lua_pop(lua, 1);
    add_library(lua, "string", luaopen_string, guard_string_library);
    add_library(lua, "table", luaopen_table, guard_table_library);
    add_library(lua, "math", luaopen_math, guard_math_library);
}
