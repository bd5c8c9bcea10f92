/* An audit replaces its own earlier files without asking, and nothing else. It knows them by how
 * they start. */
#include "audit/files.h"

#include "base/path.h"
#include "plan/guard.h"

enum { LONGEST_START = 64 * 1024 };

/* A file is an audit's if it has both texts, the first at its very start. */
typedef struct {
    const char *name, *start, *later;
} Signature;

static const Signature signatures[] = {
    {FINDINGS_FILE, "path,line,column,severity,rule,section,screen,row,col,message,known", "\n"},
    {LEVELS_FILE, "path,rows,cols,colors,steps,time,screens,cells,errors,warnings,notes,", "\n"},
    {RULES_FILE, "rule,severity,findings,levels", "\n"},
    {SNAPSHOT_FILE, "path,rule,message,reason,finding,board", "\n"},
    {PAGE_FILE, "<!DOCTYPE html>", "<title>levellint</title>"},
    {CHANGES_FILE, "change,path,rule,message", "\n"},
};

/* A snapshot looks like a baseline, but nobody has written a reason into it. */
static bool has_notes(const Plan *plan, const char *path) {
    Buffer *bytes = arena_buffer(plan->arena);
    Baseline baseline = {0};
    if (os_read_file(path, OS_UNKNOWN, MAX_BASELINE_SIZE + 1, bytes) == 0)
        baseline_parse(&baseline, plan->arena, plan->lang, text_visible(plan->arena, path),
                       buffer_slice(bytes));
    FOR_EACH (const BaselineRow, row, baseline.rows)
        if (*baseline_row_notes(plan->arena, &baseline, row))
            return true;
    return false;
}

static bool was_written_by_audit(const Plan *plan, const char *folder, const char *name) {
    const Signature *signature = signatures;
    while (strcmp(signature->name, name) != 0)
        signature++;
    Buffer *bytes = arena_buffer(plan->arena);
    const OsError error =
        os_read_file(path_join(plan->arena, folder, name), OS_UNKNOWN, LONGEST_START, bytes);
    if (error == ENOMEM)
        arena_out_of_memory(plan->arena);
    if (error)
        return false;
    const Slice text = slice_without_bom(buffer_slice(bytes));
    return slice_starts(text, signature->start) && slice_find(text, signature->later);
}

static bool may_replace(const Plan *plan, const char *folder, const char *name) {
    const char *path = path_join(plan->arena, folder, name);
    OsKind kind = OS_UNKNOWN;
    /* Writing says what is wrong with anything that is no file. */
    if (os_kind(path, &kind) != 0 || kind != OS_FILE)
        return true;
    if (!was_written_by_audit(plan, folder, name))
        return false;
    return strcmp(name, SNAPSHOT_FILE) != 0 || was_written_by_audit(plan, folder, PAGE_FILE) ||
           !has_notes(plan, path);
}

void audit_guard_folder(Plan *plan, const char *folder, bool with_changes) {
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        const char *name = signatures[i].name;
        const char *path = path_join(plan->arena, folder, name);
        if (!with_changes && strcmp(name, CHANGES_FILE) == 0)
            continue;
        if (!may_replace(plan, folder, name))
            give_up(plan->arena,
                    TR(plan->lang, "%s was not written by an audit, and will not be overwritten; "
                                   "move it, or give --out another folder"),
                    text_visible(plan->arena, path));
        guard_target(plan, path, TARGET_REPORT);
    }
}

/* An old changes.csv would seem to belong to this audit, which compared with nothing. */
void audit_remove_changes(const Plan *plan, const char *folder) {
    if (was_written_by_audit(plan, folder, CHANGES_FILE))
        os_remove(path_join(plan->arena, folder, CHANGES_FILE));
}
