/* Lists the view's names for one dialect. */
#include "view/view.h"

#include "base/hash.h"

typedef struct {
    Arena *arena;
    View *view;
} Naming;

static void add(const Naming *naming, const char *group, ViewName name) {
    View *view = naming->view;
    name.group = group;
    name.full_name = group ? arena_format(naming->arena, "%s.%s", group, name.name) : name.name;
    /* A kind of goal and its section often share a name, and the goal then says what it means. */
    if (view_find(view, slice_of(name.full_name)))
        return;
    view->hash = hash_mix(view->hash, hash_bytes(slice_of(name.full_name)));
    PUSH(naming->arena, view->names, name);
}

static Figure section_figure(SectionKind section) {
    return (Figure){.type = FIGURE_SECTION, .index = section};
}

static void add_basics(const Naming *naming) {
    static const ViewName basics[] = {
        {.name = "number", .type = VIEW_NUMBER, .figure = {.type = FIGURE_SCREENS}},
        {.name = "steps", .figure = {.type = FIGURE_CONFIG, .index = KEY_STEP}},
        {.name = "time", .figure = {.type = FIGURE_CONFIG, .index = KEY_TIME}},
        {.name = "colors", .figure = {.type = FIGURE_CONFIG, .index = KEY_COLOR}},
        {.name = "rows", .figure = {.type = FIGURE_CONFIG, .index = KEY_ROW}},
        {.name = "cols", .figure = {.type = FIGURE_CONFIG, .index = KEY_COL}},
        {.name = "cells", .figure = {.type = FIGURE_CELLS}},
        {.name = "portals", .figure = {.type = FIGURE_SECTION, .index = SECTION_FROM}},
        {.name = "bars", .figure = {.type = FIGURE_SECTION, .index = SECTION_BAR}},
        {.name = "exits", .figure = {.type = FIGURE_SECTION, .index = SECTION_EXIT}},
        {.name = "spawners",
         .type = VIEW_SPAWNERS,
         .figure = {.type = FIGURE_SECTION, .index = SECTION_NEW}},
        {.name = "mechanics", .type = VIEW_MECHANICS, .figure = {.type = FIGURE_SCREENS}},
    };
    for (size_t i = 0; i < COUNT_OF(basics); i++)
        add(naming, NULL, basics[i]);
}

static void add_goals(const Naming *naming) {
    const Dialect *dialect = naming->view->dialect;
    for (int32_t kind = 0; kind < goal_kind_count(dialect); kind++)
        add(naming, "goal",
            (ViewName){.name = goal_spec(dialect, kind).name,
                       .figure = {.type = FIGURE_GOAL, .index = kind}});
}

/* Score has no pieces, and so nothing to count. */
static void add_goal_kinds(const Naming *naming, const char *group, ViewType type) {
    const Dialect *dialect = naming->view->dialect;
    for (int32_t kind = 0; kind < goal_kind_count(dialect); kind++) {
        const GoalSpec spec = goal_spec(dialect, kind);
        if (spec.symbols == 0 && spec.sections == 0)
            continue;
        const SectionKind section = spec.symbols ? SECTION_SYMBOL : __builtin_ctzll(spec.sections);
        add(naming, group,
            (ViewName){.name = spec.name,
                       .type = type,
                       .figure = section_figure(section),
                       .counted = spec,
                       .code = kind});
    }
}

static void add_sections(const Naming *naming, const char *group, ViewType type,
                         uint64_t sections) {
    FOR_EACH_BIT (section, sections & ~(BIT(SECTION_MAP) | BIT(SECTION_SYMBOL))) {
        const SectionSpec *spec = naming->view->dialect->sections[section];
        add(naming, group,
            (ViewName){.name = spec->name,
                       .type = type,
                       .figure = section_figure(section),
                       .counted = {.title = spec->title, .sections = BIT(section)}});
    }
}

static void add_tools(const Naming *naming) {
    static const char *const names[] = {[TOOL_ROW] = "row_clear",
                                        [TOOL_COLUMN] = "column_clear",
                                        [TOOL_BOMB] = "bomb",
                                        [TOOL_BALL] = "color_ball",
                                        [TOOL_BUTTERFLY] = "butterfly",
                                        [TOOL_SECONDS] = "plus_seconds",
                                        [TOOL_STEPS] = "plus_steps",
                                        [TOOL_EGG] = "egg",
                                        [TOOL_LUCK] = "luck"};
    for (int32_t tool = 0; tool < (int32_t)COUNT_OF(names); tool++)
        if (names[tool])
            add(naming, "count",
                (ViewName){.name = names[tool],
                           .type = VIEW_TOOL,
                           .figure = section_figure(SECTION_TOOL),
                           .code = tool});
}

/* The names of one group must stand together, which the Lua binding and `export` rely on. */
const View *view_make(Arena *arena, const Dialect *dialect) {
    View *view = NEW(arena, View);
    view->dialect = dialect;
    const Naming naming = {arena, view};
    add_basics(&naming);
    add_goals(&naming);
    add_goal_kinds(&naming, "count", VIEW_COUNT);
    add_sections(&naming, "count", VIEW_COUNT, dialect->grids | dialect->lists);
    add_tools(&naming);
    add_goal_kinds(&naming, "layers", VIEW_LAYERS);
    add_sections(&naming, "layers", VIEW_LAYERS, dialect->grids & ~dialect->on_piece);
    add_goal_kinds(&naming, "area", VIEW_AREA);
    add_goal_kinds(&naming, "scripted", VIEW_SCRIPTED);
    add_goal_kinds(&naming, "sources", VIEW_SOURCES);
    add_sections(&naming, "lowest", VIEW_LOWEST, dialect->grids);
    add_sections(&naming, "highest", VIEW_HIGHEST, dialect->grids);
    return view;
}

const ViewName *view_find(const View *view, Slice full_name) {
    FOR_EACH (const ViewName, name, view->names)
        if (slice_equal(full_name, slice_of(name->full_name)))
            return name;
    return NULL;
}
