/* One level's changes, for a terminal or as Markdown. In Markdown, all that a user wrote is code.
 */
#include "reports/diff/changes.h"

#include "reports/draw/drawing.h"
#include "reports/style.h"

typedef VECTOR(const Finding *) FindingList;

/* Findings are compared by their identity, so one that has only moved in the text is neither gained
 * nor lost. */
static FindingList findings_only_in(const FileReport *file, const FileReport *other) {
    FindingList list = {0};
    HashTable others = {0};
    for (size_t i = 0; file && other && i < other->findings.count; i++)
        *table_slot(file->arena, &others, other->findings.items[i].identity) = 1;
    for (size_t i = 0; file && i < file->findings.count; i++)
        if (!table_get(&others, file->findings.items[i].identity))
            PUSH(file->arena, list, &file->findings.items[i]);
    return list;
}

static void open_block(Buffer *out, const ChangeReport *report, const char *heading,
                       const char *language) {
    buffer_char(out, '\n');
    styled(out, report->color, STYLE_BOLD, heading);
    if (report->markdown)
        buffer_format(out, "\n\n````%s\n", language);
    else
        buffer_char(out, '\n');
}

static void close_block(Buffer *out, const ChangeReport *report) {
    if (report->markdown)
        buffer_text(out, "````\n");
}

static void put_heading(Buffer *out, const ChangeReport *report, const FileReport *file) {
    const char *path = text_visible(file->arena, file->path);
    if (report->markdown)
        buffer_format(out, "### `%s`\n\n", code_text(file->arena, path));
    else
        styled(out, report->color, STYLE_BOLD, arena_format(file->arena, "%s\n", path));
}

static void put_sentence(Buffer *out, const ChangeReport *report, const char *sentence) {
    buffer_format(out, "%s- %s\n", report->markdown ? "" : "  ", sentence);
}

static void put_board(Buffer *out, const ChangeReport *report, const FileReport *file, size_t index,
                      const CellSet *marked) {
    if (!file || index >= file->level->screens.count)
        return;
    const char *heading =
        file == report->before ? TR(file->lang, "Before") : TR(file->lang, "After");
    if (file->level->screens.count > 1)
        heading = arena_format(file->arena, TR(file->lang, "%s, screen %zu"), heading, index);
    open_block(out, report, heading, "text");
    draw_board(out, file->level, &file->level->screens.items[index], marked,
               report->color ? severity_style(SEVERITY_WARNING) : NULL);
    close_block(out, report);
}

/* Only the screens that changed are drawn, with one legend for all. */
static void put_boards(Buffer *out, const ChangeReport *report, const FileReport *newest,
                       const LevelChanges *changes) {
    const size_t old_count = changes ? report->before->level->screens.count : 0;
    const size_t new_count = report->after ? report->after->level->screens.count : 0;
    const Screen *drawn[2 * MAX_SCREENS];
    size_t count = 0;
    for (size_t i = 0; i < new_count; i++) {
        const CellSet marked = i < old_count ? changes->marked[i] : NO_CELLS;
        const Screen *after = &report->after->level->screens.items[i];
        const Screen *before = i < old_count ? &report->before->level->screens.items[i] : NULL;
        if (before && !cells_any(marked) && before->rows == after->rows &&
            before->cols == after->cols)
            continue;
        put_board(out, report, report->before, i, &marked);
        put_board(out, report, report->after, i, &marked);
        drawn[count++] = after;
        drawn[count++] = before ? before : after;
    }
    if (count == 0)
        return;
    open_block(out, report,
               old_count > 0 ? TR(newest->lang, "Legend; changed cells are in [ ]")
                             : TR(newest->lang, "Legend"),
               "text");
    draw_legend(out, newest->level, drawn, count, newest->lang);
    close_block(out, report);
}

static void put_findings(Buffer *out, const ChangeReport *report, const FileReport *file,
                         const FindingList *findings) {
    if (findings->count == 0)
        return;
    const bool gained = file == report->after;
    open_block(out, report,
               gained ? TR(file->lang, "Findings gained") : TR(file->lang, "Findings lost"),
               "diff");
    FOR_EACH (const Finding *const, finding, *findings) {
        buffer_text(out, gained ? "+ " : "- ");
        write_concise(out, file, *finding, report->color);
        buffer_char(out, '\n');
    }
    close_block(out, report);
}

/* Returns false, and writes nothing, if the level means the same as before. */
bool write_change_report(Buffer *out, const ChangeReport *report) {
    const FileReport *file = report->after ? report->after : report->before;
    if (!file)
        return false;
    const LevelChanges *changes = NULL;
    if (report->before && report->after)
        changes =
            describe_changes(file->arena, file->lang, report->before->level, report->after->level);
    const FindingList gained = findings_only_in(report->after, report->before);
    const FindingList lost = findings_only_in(report->before, report->after);
    if (report->renumbered && gained.count + lost.count == 0)
        return false;
    if (changes && changes->sentences.count + gained.count + lost.count == 0 && !report->renamed)
        return false;
    put_heading(out, report, file);
    if (!changes)
        put_sentence(out, report,
                     report->after ? TR(file->lang, "new level") : TR(file->lang, "level removed"));
    if (changes && report->renamed)
        put_sentence(
            out, report,
            arena_format(file->arena, TR(file->lang, "renamed from `%s`"),
                         code_text(file->arena, text_visible(file->arena, report->before->path))));
    for (size_t i = 0; changes && i < changes->sentences.count; i++)
        put_sentence(out, report, changes->sentences.items[i]);
    put_boards(out, report, file, changes);
    put_findings(out, report, report->after, &gained);
    put_findings(out, report, report->before, &lost);
    buffer_char(out, '\n');
    return true;
}
