/* Gives Lua the level's screens as tables, and takes a script's reports at their cells. */
#include "lua/binding.h"

/* Moves the value on top of the stack into the table under it. */
static void store(lua_State *lua, const char *key) {
    if (key)
        lua_setfield(lua, -2, key);
    else
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static void open_table(void *context, const char *key, ViewContainer container) {
    lua_State *lua = context;
    luaL_checkstack(lua, 4, NULL);
    lua_createtable(lua, 0, container == VIEW_LIST ? 0 : 4);
    if (container == VIEW_CELL) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_CELL_METATABLE);
        lua_setmetatable(lua, -2);
    }
    /* One reference goes into the parent, and the other stays on the stack to be filled. */
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -2);
    store(lua, key);
    lua_pop(lua, 1);
}

static void close_table(void *context) {
    lua_pop((lua_State *)context, 1);
}

static void put_number(void *context, const char *key, int32_t number) {
    lua_pushinteger(context, number);
    store(context, key);
}

static void put_text(void *context, const char *key, Slice text) {
    lua_pushlstring(context, text.data, text.size);
    store(context, key);
}

static SectionKind section_named(lua_State *lua, const char *group, const char *name,
                                 uint64_t among) {
    const Dialect *dialect = interpreter_of(lua)->viewed->view->dialect;
    FOR_EACH_BIT (kind, among)
        if (strcmp(name, dialect->sections[kind]->name) == 0)
            return kind;
    return raise_unknown_name(lua, group, name);
}

/* A cell holds only what is filled. Any other grid gives its blank, and a slip is an error. */
static int index_cell(lua_State *lua) {
    const Dialect *dialect = interpreter_of(lua)->viewed->view->dialect;
    const SectionKind kind = section_named(lua, "cell", luaL_tolstring(lua, 2, NULL),
                                           dialect->grids & ~BIT(SECTION_MAP));
    const char blank = dialect->sections[kind]->blanks[0];
    if (is_digit(blank))
        lua_pushinteger(lua, blank - '0');
    else
        lua_pushlstring(lua, &blank, 1);
    return 1;
}

/* The tables are built when code first asks for them, since most rules never do. */
void binding_push_screens(lua_State *lua) {
    Interpreter *interpreter = interpreter_of(lua);
    const Level *level = interpreter->viewed->level;
    if (!level_boards_are_whole(level))
        raise_unreadable(lua);
    if (!interpreter->has_screens) {
        lua_createtable(lua, 0, 1);
        lua_pushcfunction(lua, index_cell);
        lua_setfield(lua, -2, "__index");
        lua_rawseti(lua, LUA_REGISTRYINDEX, SLOT_CELL_METATABLE);

        lua_newtable(lua);
        view_build_screens(&(ViewBuilder){lua, open_table, close_table, put_number, put_text}, NULL,
                           level);
        lua_rawgeti(lua, -1, 1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, SLOT_SCREENS);
        lua_pop(lua, 1);
        interpreter->has_screens = true;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_SCREENS);
}

/* Reads a field of the first argument. One that is absent gives `absent`, and nonsense gives -1. */
static int32_t place_field(lua_State *lua, const char *key, int32_t absent) {
    int is_whole = 0;
    const bool given = lua_getfield(lua, 1, key) != LUA_TNIL;
    const lua_Integer number = lua_tointegerx(lua, -1, &is_whole);
    lua_pop(lua, 1);
    if (!given)
        return absent;
    return is_whole && number >= 0 && number < MAX_CELLS ? (int32_t)number : -1;
}

static void read_place(lua_State *lua, ScriptReport *report) {
    const Level *level = interpreter_of(lua)->viewed->level;
    if (!level_boards_are_whole(level))
        raise_unreadable(lua);
    const Cell cell = {place_field(lua, "row", -1), place_field(lua, "col", -1)};
    report->screen = place_field(lua, "screen", 0);
    if (report->screen < 0 || (size_t)report->screen >= level->screens.count ||
        !on_board(&level->screens.items[report->screen], cell))
        luaL_error(lua, "`report` needs a cell with a `row` and a `col` on the board");
    report->cell = as_counted(&level->screens.items[report->screen], cell);
    if (!lua_isnoneornil(lua, 3))
        report->section =
            section_named(lua, "cell", luaL_checkstring(lua, 3), level->dialect->grids);
}

/* Reports are kept in a Lua table while the script runs, since the arena must not be used under
 * Lua's frames. */
int binding_report(lua_State *lua) {
    Interpreter *interpreter = interpreter_of(lua);
    const bool has_cell = lua_istable(lua, 1);
    const char *message = luaL_optstring(lua, has_cell ? 2 : 1, NULL);
    ScriptReport report = {.screen = NO_SCREEN, .section = SECTION_MAP};
    if (has_cell)
        read_place(lua, &report);
    if (interpreter->report_count == MOST_SCRIPT_REPORTS)
        return luaL_error(lua, "a script can report at most %d times on one level",
                          MOST_SCRIPT_REPORTS);

    const lua_Integer start = (lua_Integer)interpreter->report_count * REPORT_FIELDS;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_REPORTS);
    lua_pushstring(lua, message);
    lua_rawseti(lua, -2, start + REPORT_MESSAGE);
    lua_pushinteger(lua, report.screen);
    lua_rawseti(lua, -2, start + REPORT_SCREEN);
    lua_pushinteger(lua, cell_index(report.cell));
    lua_rawseti(lua, -2, start + REPORT_CELL);
    lua_pushinteger(lua, report.section);
    lua_rawseti(lua, -2, start + REPORT_SECTION);
    interpreter->report_count++;
    return 0;
}
