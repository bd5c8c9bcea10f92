#include "audit/audit.h"

#include "base/path.h"

/* Folders may declare different sections. The columns are the union of all their figures, and each
 * settings file gets a map from the columns to its own. */
static void gather_columns(Audit *audit, Arena *arena) {
    FOR_EACH (const Settings *const, settings, audit->plan->settings) {
        const Figures figures = figures_list(arena, &(*settings)->dialect);
        const ColumnMap map = {&(*settings)->dialect,
                               NEW_ARRAY(arena, const Figure *, MOST_COLUMNS)};
        FOR_EACH (const Figure, figure, figures) {
            const Figure *column = figure_named(&audit->columns, slice_of(figure->name));
            if (!column && audit->columns.count == MOST_COLUMNS)
                give_up(arena,
                        TR(audit->plan->lang, "the settings files declare too many sections for "
                                              "one audit; levels.csv can have %d figures"),
                        MOST_COLUMNS);
            const size_t index =
                column ? (size_t)(column - audit->columns.items) : audit->columns.count;
            if (!column)
                PUSH(arena, audit->columns, *figure);
            if (!map.by_column[index])
                map.by_column[index] = figure;
        }
        PUSH(arena, audit->column_maps, map);
    }
}

/* The snapshot is noted as a source, so that no report can overwrite it unasked. */
static Baseline *read_previous(const Audit *audit, Plan *plan, const char *folder) {
    Arena *arena = plan->arena;
    const Lang lang = audit->plan->lang;
    const char *path = path_join(arena, folder, SNAPSHOT_FILE);
    Buffer *bytes = arena_buffer(arena);
    const OsError error = os_read_file(path, OS_UNKNOWN, MAX_BASELINE_SIZE + 1, bytes);
    if (error)
        give_up(arena,
                TR(lang, "--previous needs the folder of an earlier audit, but cannot read %s: %s"),
                text_visible(arena, path), error_reason(lang, error));
    PUSH(arena, plan->sources, path);
    Baseline *previous = NEW(arena, Baseline);
    *previous = audit->snapshot;
    baseline_parse(previous, arena, lang, text_visible(arena, path), buffer_slice(bytes));

    return previous;
}

Audit *audit_begin(Plan *plan, const char *folder, const char *previous_folder) {
    Audit *audit = NEW(plan->arena, Audit);
    *audit = (Audit){
        .plan = plan, .snapshot = {.folder = folder}, .page_help = arena_buffer(plan->arena)};
    gather_columns(audit, plan->arena);
    audit->previous = previous_folder ? read_previous(audit, plan, previous_folder) : NULL;
    return audit;
}

/* A section that the level's own settings do not declare counts as 0. */
void audit_figures(const Audit *audit, const Level *level, int32_t *values) {
    const ColumnMap *map = audit->column_maps.items;
    while (map->dialect != level->dialect)
        map++;
    for (size_t i = 0; i < audit->columns.count; i++)
        values[i] = map->by_column[i] ? figure_value(level, map->by_column[i]) : 0;
}
