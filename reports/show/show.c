/* One level in full: its limits and goals, each board with a legend, and then its findings. */
#include "reports/show/show.h"

#include "reports/diff/changes.h"
#include "reports/draw/drawing.h"
#include "reports/style.h"

static void put_facts(Buffer *out, const FileReport *file) {
    const Level *level = file->level;
    const char *gap = "";
    for (ConfigKey key = KEY_COLOR; key < CONFIG_KEYS; key++) {
        if (level->config.values[key].number == 0)
            continue;
        buffer_format(out, "%s%s %d", gap, translate(file->lang, config_key_title(key)),
                      level->config.values[key].number);
        gap = TR(file->lang, ", ");
    }
    if (*gap)
        buffer_text(out, "\n");
    const char *goals = goals_in_words(file->arena, level, file->lang);
    if (*goals)
        buffer_wrapped(out, arena_format(file->arena, TR(file->lang, "goals: %s"), goals), 0,
                       PAGE_WIDTH);
}

/* Notes are not marked, since they would hide the real faults. */
static CellSet cells_of_findings(const FileReport *file, const Screen *screen) {
    CellSet cells = NO_CELLS;
    FOR_EACH (const Finding, finding, file->findings)
        if (finding->screen == screen->index && finding->severity >= SEVERITY_WARNING)
            cells = cells_or(cells, finding_cells(finding, screen));
    return cells;
}

void show_level(Buffer *out, const FileReport *file, bool color) {
    const Level *level = file->level;
    const Screen *screens[MAX_SCREENS];
    bool any_marked = false;
    styled(out, color, STYLE_BOLD, text_visible(file->arena, file->path));
    buffer_char(out, '\n');
    put_facts(out, file);
    FOR_EACH (const Screen, screen, level->screens) {
        const CellSet marked = cells_of_findings(file, screen);
        any_marked |= cells_any(marked);
        screens[screen->index] = screen;
        buffer_char(out, '\n');
        if (level->screens.count > 1)
            buffer_format(out, TR(file->lang, "screen %d\n"), screen->index);
        draw_board(out, level, screen, &marked, color ? severity_style(SEVERITY_ERROR) : NULL);
    }
    buffer_char(out, '\n');
    if (level->screens.count > 0)
        draw_legend(out, level, screens, level->screens.count, file->lang);
    if (any_marked)
        buffer_text(out, TR(file->lang, "  [ ]     a cell of an error or a warning\n"));
    if (level->screens.count > 0)
        buffer_text(out, "\n");
    write_diagnostics(out, file, color, false);
}
