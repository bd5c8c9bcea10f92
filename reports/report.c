#include "reports/report.h"

static const Writer *const writers[] = {&text_writer,   &concise_writer, &csv_writer,
                                        &json_writer,   &sarif_writer,   &github_writer,
                                        &gitlab_writer, &junit_writer};

const Writer *writer_named(Slice name) {
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        if (slice_is(name, writers[i]->name))
            return writers[i];
    return NULL;
}

const char *writer_names(Arena *arena) {
    const char *names = writers[0]->name;
    for (size_t i = 1; i < COUNT_OF(writers); i++)
        names = arena_format(arena, "%s, %s", names, writers[i]->name);
    return names;
}

/* A finding holds its cells as the file counts them, and drawings need the board's rows. */
CellSet finding_cells(const Finding *finding, const Screen *screen) {
    CellSet cells = NO_CELLS;
    FOR_EACH (const Cell, cell, finding->cells)
        if (on_board(screen, *cell))
            cells_add(&cells, as_counted(screen, *cell));
    return cells;
}

void totals_add(Totals *sum, const Totals *part) {
    sum->files += part->files;
    sum->skipped += part->skipped;
    sum->linked_folders += part->linked_folders;
    sum->failed_files += part->failed_files;
    sum->problems += part->problems;
    for (size_t i = 0; i < COUNT_OF(sum->by_severity); i++)
        sum->by_severity[i] += part->by_severity[i];
    for (size_t i = 0; i < COUNT_OF(sum->by_setting); i++)
        sum->by_setting[i] += part->by_setting[i];
    sum->unchecked_goals += part->unchecked_goals;
    sum->foreign_goals += part->foreign_goals;
    sum->known += part->known;
    sum->stale += part->stale;
    sum->fixable += part->fixable;
    sum->fixed_files += part->fixed_files;
}
