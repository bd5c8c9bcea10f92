/* Lua's hook cannot stop a function that loops in C. So the few that can loop for long first show
 * that their arguments are small enough. Each guard has the real function as its upvalue. */
#include "lua/sandbox.h"

#define MOST_MATCHING_STEPS 3e8

static int call_guarded(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/* Backtracking tries at most every way of sharing the subject among the parts that repeat, and
 * each optional part doubles that. Characters that only look like such parts raise the bound. */
static double most_steps(Slice pattern, size_t subject_size) {
    double ways = (double)subject_size + 1;
    double parts = 1;
    for (size_t i = 0; i < pattern.size && ways <= MOST_MATCHING_STEPS; i++) {
        const char c = pattern.data[i];
        const bool is_escaped = i > 0 && pattern.data[i - 1] == '%';
        if (c == '?') {
            ways *= 2;
        } else if (c == '*' || c == '+' || c == '-' || (is_escaped && (c == 'b' || is_digit(c)))) {
            parts++;
            ways *= ((double)subject_size + parts) / parts;
        }
    }
    return ways * (double)pattern.size;
}

static int guard_matching(lua_State *lua) {
    size_t subject_size = 0;
    Slice pattern;
    luaL_checklstring(lua, 1, &subject_size);
    pattern.data = luaL_checklstring(lua, 2, &pattern.size);
    if (most_steps(pattern, subject_size) > MOST_MATCHING_STEPS)
        return luaL_error(lua, "this pattern could take too much time on a text of %d bytes",
                          (int)subject_size);
    sandbox_check_clock(lua);
    return call_guarded(lua);
}

static int guard_repeating(lua_State *lua) {
    if (luaL_checkinteger(lua, 2) > SANDBOX_LONGEST_STRING)
        return luaL_error(lua, "a text can be repeated at most %d times", SANDBOX_LONGEST_STRING);
    sandbox_check_clock(lua);
    return call_guarded(lua);
}

/* A table with a few cleverly chosen keys can claim to be billions long. */
static int guard_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_len(lua, 1) > SANDBOX_LONGEST_LIST)
        return luaL_error(lua, "a list can have at most %d items", SANDBOX_LONGEST_LIST);
    sandbox_check_clock(lua);
    return call_guarded(lua);
}

static int is_less(lua_State *lua) {
    lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    return 1;
}

/* With a function to call, sorting comes past the hook. */
static int guard_sorting(lua_State *lua) {
    if (lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, is_less);
    }
    return guard_length(lua);
}

static void wrap(lua_State *lua, const char *name, lua_CFunction guard) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, guard, 1);
    lua_setfield(lua, -2, name);
}

/* The removed functions work on bytecode and on binary data, which a rule has no need of. */
void guard_string_library(lua_State *lua) {
    static const char *const matching[] = {"find", "match", "gmatch", "gsub"};
    static const char *const removed[] = {"dump", "pack", "packsize", "unpack"};
    for (size_t i = 0; i < COUNT_OF(matching); i++)
        wrap(lua, matching[i], guard_matching);
    wrap(lua, "rep", guard_repeating);
    for (size_t i = 0; i < COUNT_OF(removed); i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, removed[i]);
    }
}

void guard_table_library(lua_State *lua) {
    static const char *const by_length[] = {"insert", "remove", "concat", "unpack"};
    for (size_t i = 0; i < COUNT_OF(by_length); i++)
        wrap(lua, by_length[i], guard_length);
    wrap(lua, "sort", guard_sorting);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "move");
}
