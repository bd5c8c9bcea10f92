/* The typed view of a level, in the designers' names. House rules, `find` and `export` all see a
 * level through it, and docs/house-rules.md lists the names. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "analysis/figures.h"

typedef enum {
    VIEW_FIGURE, /* It is a column of levels.csv under another name. */
    VIEW_NUMBER,
    VIEW_SPAWNERS,
    VIEW_MECHANICS,
    VIEW_COUNT,
    VIEW_LAYERS,
    VIEW_AREA,
    VIEW_SCRIPTED,
    VIEW_SOURCES,
    VIEW_LOWEST,
    VIEW_HIGHEST,
    VIEW_TOOL
} ViewType;

/* One number of the view, such as `steps` or `count.jelly`. */
typedef struct {
    const char *group; /* This is the part before the dot, or NULL. */
    const char *name, *full_name;
    Figure figure;    /* A finding about the number points to where this figure is written. */
    GoalSpec counted; /* These symbols and sections are counted. */
    ViewType type;
    int32_t code; /* This is the tool, or the kind of goal. */
} ViewName;

typedef struct {
    const Dialect *dialect;
    VECTOR(ViewName) names; /* Those of one group stand together. */
    uint64_t hash;          /* Views with equal hashes have the same names. */
} View;

typedef struct {
    const View *view;
    const Level *level;
    const char *file_name;
} ViewedLevel;

/* A grid with no filled cell has no lowest value, and no highest. */
enum { VIEW_UNREADABLE = INT32_MIN, VIEW_NONE = INT32_MAX };

const View *view_make(Arena *arena, const Dialect *dialect);
/* Returns NULL if there is no such name. */
const ViewName *view_find(const View *view, Slice full_name);
/* Nothing below allocates, so it may be called from inside Lua. */
int32_t view_value(const ViewedLevel *viewed, const ViewName *name);
/* Counts the cells that hold both. The names are of the group `count`. */
int32_t view_shared_cells(const Level *level, const ViewName *a, const ViewName *b);

/* Receives the parts of the view that are not plain numbers. `key` is NULL inside a list. */
typedef enum { VIEW_LIST, VIEW_RECORD, VIEW_CELL } ViewContainer;

typedef struct {
    void *context;
    void (*open)(void *context, const char *key, ViewContainer container);
    void (*close)(void *context);
    void (*number)(void *context, const char *key, int32_t number);
    void (*text)(void *context, const char *key, Slice text);
} ViewBuilder;

/* Builds the list `screens`. The level's boards must be whole. */
void view_build_screens(const ViewBuilder *builder, const char *key, const Level *level);

#endif
