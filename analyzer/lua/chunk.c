/* Compiles and runs chunks. All that can raise a Lua error happens under lua_pcall, and all that
 * can give up on the arena happens after it. */
#include "lua/binding.h"

#include "analysis/analyze.h"
#include "base/hash.h"
#include "base/text.h"
#include "lua/mistakes.h"

#include <stdlib.h>

static void free_interpreter(void *resource) {
    Interpreter *interpreter = resource;
    sandbox_close(&interpreter->sandbox);
    free(interpreter);
}

/* A Lua state serves one thread only, so it lives in the thread's matcher. */
static Interpreter *interpreter_for(const LuaCall *call) {
    if (call->matcher->interpreter)
        return call->matcher->interpreter;
    Interpreter *interpreter = calloc(1, sizeof *interpreter);
    if (!interpreter || !sandbox_open(&interpreter->sandbox)) {
        free(interpreter);
        arena_out_of_memory(call->arena);
    }
    *(Interpreter **)lua_getextraspace(interpreter->sandbox.lua) = interpreter;
    call->matcher->interpreter = interpreter;
    call->matcher->free_interpreter = free_interpreter;
    return interpreter;
}

/* The registry keeps compiled chunks and environments under their hashes, beside the few slots. */
static bool push_kept(lua_State *lua, uint64_t hash) {
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, (lua_Integer)hash) != LUA_TNIL)
        return true;
    lua_pop(lua, 1);
    return false;
}

static void keep(lua_State *lua, uint64_t hash) {
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, (lua_Integer)hash);
}

/* An expression is wrapped in `return (...)`. The line end keeps a comment in it from swallowing
 * the bracket. */
static int push_compiled(lua_State *lua) {
    const Chunk *chunk = interpreter_of(lua)->chunk;
    if (push_kept(lua, chunk->hash))
        return 1;
    Slice code = chunk->text;
    if (chunk->type != CHUNK_SCRIPT) {
        lua_pushliteral(lua, "return (");
        lua_pushlstring(lua, code.data, code.size);
        lua_pushliteral(lua, "\n)");
        lua_concat(lua, 3);
        code.data = lua_tolstring(lua, -1, &code.size);
    }
    /* Only text is loaded, since crafted bytecode could break out of the sandbox. */
    if (luaL_loadbufferx(lua, code.data, code.size, "=" CHUNK_NAME, "t") != LUA_OK)
        return lua_error(lua);
    keep(lua, chunk->hash);
    return 1;
}

/* A script may set globals, and so gets a table of its own in front of the shared one. */
static void prepare_script(lua_State *lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_rotate(lua, -3, -1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SLOT_REPORTS);
}

static int run_protected(lua_State *lua) {
    const Interpreter *interpreter = interpreter_of(lua);
    const View *view = interpreter->viewed->view;
    push_compiled(lua);
    if (!push_kept(lua, view->hash)) {
        binding_push_environment(lua, view);
        keep(lua, view->hash);
    }
    if (interpreter->chunk->type == CHUNK_SCRIPT)
        prepare_script(lua);
    /* A chunk's first upvalue is its _ENV. */
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 1);
    if (interpreter->chunk->type == CHUNK_VALUE &&
        (lua_isnumber(lua, -1) || lua_isboolean(lua, -1)))
        luaL_tolstring(lua, -1, NULL);
    return 1;
}

/* Leaves the result or the error on top of Lua's stack, and returns Lua's status. */
static int protect(const LuaCall *call, const Chunk *chunk, Outcome *outcome, lua_CFunction work) {
    Interpreter *interpreter = interpreter_for(call);
    lua_State *lua = interpreter->sandbox.lua;
    interpreter->viewed = &call->viewed;
    interpreter->chunk = chunk;
    interpreter->outcome = outcome;
    interpreter->has_screens = false;
    interpreter->report_count = 0;
    interpreter->unknown_name[0] = '\0';
    sandbox_restart_clock(&interpreter->sandbox);
    lua_settop(lua, 0);
    lua_pushcfunction(lua, work);
    return lua_pcall(lua, 0, 1, 0);
}

static const char *error_on_top(const LuaCall *call, lua_State *lua) {
    if (lua_type(lua, -1) == LUA_TSTRING)
        return lua_tostring(lua, -1);
    return TR(call->lang, "the code raised an error");
}

static _Noreturn void fail(const LuaCall *call, const Chunk *chunk, int status) {
    const Interpreter *interpreter = call->matcher->interpreter;
    const char *message = error_on_top(call, interpreter->sandbox.lua);
    if (interpreter->unknown_name[0])
        fail_with_unknown_name(call, chunk, message, interpreter->unknown_name);
    if (interpreter->sandbox.out_of_time)
        message = arena_format(
            call->arena,
            TR(call->lang, "the code was stopped: it needs too much time, over %d s for one level"),
            SANDBOX_MILLISECONDS / 1000);
    else if (status == LUA_ERRMEM || slice_find(slice_of(message), "not enough memory"))
        message = arena_format(call->arena,
                               TR(call->lang, "the code was stopped: it ran out of memory, of "
                                              "which it may have %d MiB, and %d KiB for one text"),
                               SANDBOX_MEGABYTES, SANDBOX_LONGEST_STRING / 1024);
    fail_in_chunk(call, chunk, message);
}

static int32_t report_number(lua_State *lua, int32_t index, int field) {
    lua_rawgeti(lua, -1, (lua_Integer)index * REPORT_FIELDS + field);
    const int32_t number = (int32_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return number;
}

static void take_reports(const LuaCall *call, const Interpreter *interpreter, Outcome *outcome) {
    lua_State *lua = interpreter->sandbox.lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_REPORTS);
    for (int32_t i = 0; i < interpreter->report_count; i++) {
        ScriptReport report = {.screen = report_number(lua, i, REPORT_SCREEN),
                               .cell = cell_at_index((uint32_t)report_number(lua, i, REPORT_CELL)),
                               .section = report_number(lua, i, REPORT_SECTION)};
        if (lua_rawgeti(lua, -1, (lua_Integer)i * REPORT_FIELDS + REPORT_MESSAGE) == LUA_TSTRING) {
            enum { LONGEST_MESSAGE = 1000 };
            const Slice message = slice_first(slice_of(lua_tostring(lua, -1)), LONGEST_MESSAGE);
            report.message = text_visible(call->arena, arena_string(call->arena, message));
        }
        lua_pop(lua, 1);
        PUSH(call->arena, outcome->reports, report);
    }
}

/* A result of the wrong type is a mistake, and is never taken for true or false. */
static void take_result(const LuaCall *call, const Chunk *chunk, Outcome *outcome) {
    const Interpreter *interpreter = call->matcher->interpreter;
    lua_State *lua = interpreter->sandbox.lua;
    const int type = lua_type(lua, -1);
    if (chunk->type == CHUNK_CONDITION && type == LUA_TBOOLEAN)
        outcome->holds = lua_toboolean(lua, -1);
    else if (chunk->type == CHUNK_CONDITION)
        fail_in_chunk(call, chunk,
                      arena_format(call->arena,
                                   TR(call->lang,
                                      "the result must be true or false, but is of the type `%s`; "
                                      "even 0 is true in Lua, so compare, as in `portals > 0`"),
                                   lua_typename(lua, type)));
    else if (chunk->type == CHUNK_VALUE && type == LUA_TSTRING)
        outcome->text =
            text_visible(call->arena, arena_string(call->arena, slice_of(lua_tostring(lua, -1))));
    else if (chunk->type == CHUNK_VALUE)
        fail_in_chunk(call, chunk, TR(call->lang, "the result must be a number or a text"));
    else if (type != LUA_TNIL)
        fail_in_chunk(
            call, chunk,
            TR(call->lang,
               "a script must not return anything; it calls report(cell, message) for each fault"));
    else
        take_reports(call, interpreter, outcome);
}

void chunk_run(const LuaCall *call, const Chunk *chunk, Outcome *outcome) {
    outcome->judged = true;
    outcome->value_count = 0;
    outcome->reports.items = NULL;
    outcome->reports.count = outcome->reports.capacity = 0;
    const int status = protect(call, chunk, outcome, run_protected);
    if (!outcome->judged)
        return;
    if (status != LUA_OK)
        fail(call, chunk, status);
    take_result(call, chunk, outcome);
}

/* A trial on a plain level shows a result of the wrong type, or a script's unknown name, even if no
 * level should ever get that far. Other errors, such as dividing by zero, may be that level's. */
static void try_on_plain_level(const LuaCall *call, const Chunk *chunk) {
    static const char plain[] =
        "[config]\nrow=1 col=3 color=4 "
        "step=20\n[config]\n[target]\nscore=1\n[target]\n[screen]\n[map]\n111\n[map]\n[screen]\n";
    Level level;
    level_read(&level, call->arena, call->viewed.view->dialect, call->matcher, slice_of(plain));
    level_analyze(&level);
    LuaCall trial = *call;
    trial.viewed = (ViewedLevel){call->viewed.view, &level, "level_1.txt"};
    Outcome outcome = {.judged = true};
    const int status = protect(&trial, chunk, &outcome, run_protected);
    const Interpreter *interpreter = call->matcher->interpreter;
    if (status == LUA_OK)
        take_result(&trial, chunk, &outcome);
    else if (interpreter->unknown_name[0] || interpreter->sandbox.out_of_time ||
             status == LUA_ERRMEM)
        fail(&trial, chunk, status);
}

/* Finds all the mistakes that can be found without a real level. */
const Chunk *chunk_make(const LuaCall *call, ChunkType type, const char *place, Slice text) {
    Chunk *chunk = NEW(call->arena, Chunk);
    *chunk = (Chunk){type, text, place, hash_mix(hash_bytes(text), type)};
    const int status = protect(call, chunk, &(Outcome){0}, push_compiled);
    const Interpreter *interpreter = call->matcher->interpreter;
    const char *message = error_on_top(call, interpreter->sandbox.lua);
    if (status == LUA_ERRMEM ||
        (status != LUA_OK && slice_find(slice_of(message), "not enough memory")))
        fail(call, chunk, status);
    if (status != LUA_OK)
        fail_with_syntax(call, chunk, message);
    if (type != CHUNK_SCRIPT)
        require_known_names(call, chunk);
    try_on_plain_level(call, chunk);
    return chunk;
}
