/* The names that code sees. Numbers are worked out only when they are read. */
#include "lua/binding.h"

#include <math.h>
#include <stdio.h>

/* The name is kept in the interpreter, so that a suggestion can be made once Lua has unwound. */
int raise_unknown_name(lua_State *lua, const char *group, const char *name) {
    (void)snprintf(interpreter_of(lua)->unknown_name, LONGEST_LUA_NAME, "%s%s%s",
                   group ? group : "", group ? "." : "", name);
    return luaL_error(lua, "unknown name");
}

/* Stops the code without a verdict. The sandbox has no pcall, so the code cannot catch this. */
int raise_unreadable(lua_State *lua) {
    interpreter_of(lua)->outcome->judged = false;
    return luaL_error(lua, "unreadable");
}

/* The values that the code has read go into the finding's message and its identity. */
static void note_value(Outcome *outcome, const ViewName *name, int32_t value) {
    for (size_t i = 0; i < outcome->value_count; i++)
        if (outcome->values[i].name == name)
            return;
    if (outcome->value_count < MOST_NOTED_VALUES)
        outcome->values[outcome->value_count++] = (NotedValue){name, value};
}

/* With no filled cell, "the lowest is at least 5" and "the highest is at most 3" should both hold.
 */
static int push_value(lua_State *lua, const ViewName *name) {
    const Interpreter *interpreter = interpreter_of(lua);
    const int32_t value = view_value(interpreter->viewed, name);
    if (value == VIEW_UNREADABLE)
        return raise_unreadable(lua);
    note_value(interpreter->outcome, name, value);
    if (value != VIEW_NONE)
        lua_pushinteger(lua, value);
    else if (name->type == VIEW_LOWEST)
        lua_pushnumber(lua, HUGE_VAL);
    else
        lua_pushinteger(lua, 0);
    return 1;
}

/* The upvalues are a table from names to their places in the view, and the group's name. */
static int index_names(lua_State *lua) {
    const Interpreter *interpreter = interpreter_of(lua);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNUMBER)
        return push_value(lua, &interpreter->viewed->view->names.items[lua_tointeger(lua, -1)]);

    const char *group = lua_tostring(lua, lua_upvalueindex(2));
    const char *name = luaL_tolstring(lua, 2, NULL);
    if (!group && strcmp(name, "screens") == 0)
        binding_push_screens(lua);
    else if (!group && strcmp(name, "name") == 0)
        lua_pushstring(lua, interpreter->viewed->file_name);
    else if (!group && strcmp(name, "report") == 0 && interpreter->chunk->type == CHUNK_SCRIPT)
        lua_pushcfunction(lua, binding_report);
    else
        return raise_unknown_name(lua, group, name);
    return 1;
}

static const ViewName *counted_argument(lua_State *lua, int index) {
    const char *name = luaL_checkstring(lua, index);
    const ViewName *found = view_find(interpreter_of(lua)->viewed->view,
                                      slice_of(lua_pushfstring(lua, "count.%s", name)));
    lua_pop(lua, 1);
    if (!found)
        raise_unknown_name(lua, "count", name);
    return found;
}

static int shared(lua_State *lua) {
    const ViewName *a = counted_argument(lua, 1);
    const ViewName *b = counted_argument(lua, 2);
    const int32_t count = view_shared_cells(interpreter_of(lua)->viewed->level, a, b);
    if (count == VIEW_UNREADABLE)
        return raise_unreadable(lua);
    lua_pushinteger(lua, count);
    return 1;
}

static bool is_in_group(const ViewName *name, const char *group) {
    return name->group && group ? strcmp(name->group, group) == 0 : name->group == group;
}

/* Pushes the function that looks up one group's names, and returns the index after the group. */
static size_t push_group(lua_State *lua, const View *view, size_t first) {
    const char *group = view->names.items[first].group;
    size_t index = first;
    lua_newtable(lua);
    for (; index < view->names.count && is_in_group(&view->names.items[index], group); index++) {
        lua_pushinteger(lua, (lua_Integer)index);
        lua_setfield(lua, -2, view->names.items[index].name);
    }
    lua_pushstring(lua, group);
    lua_pushcclosure(lua, index_names, 2);
    return index;
}

/* Plain names are looked up through the globals' __index, and each group such as `count` is a table
 * with an __index of its own. The names of a group stand together in the view. */
void binding_push_environment(lua_State *lua, const View *view) {
    assert(view->names.items[0].group == NULL);
    sandbox_push_globals(lua);
    lua_pushcfunction(lua, shared);
    lua_setfield(lua, -2, "shared");

    lua_newtable(lua);
    size_t next = push_group(lua, view, 0);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    while (next < view->names.count) {
        const char *group = view->names.items[next].group;
        next = push_group(lua, view, next);
        sandbox_make_read_only(lua);
        lua_setfield(lua, -2, group);
    }
    sandbox_make_read_only(lua);
}
