/* `levellint accept`: puts one rule's findings in one file into the baseline, with a reason. */
#include "cli/cli.h"

#include "base/path.h"
#include "corpus/corpus.h"
#include "plan/guard.h"
#include "run/baseline_update.h"

#define USUAL_BASELINE "levellint-baseline.csv"

/* The new text of a levellint.yaml that named no baseline. */
typedef struct {
    const char *path;
    OsExpected before;
    Slice after;
    bool names_baseline;
    const Plan *plan;
} SettingsEdit;

/* New settings go where they will govern the level: the repository's root, or else here if the
 * level lies below. */
static const char *folder_for_settings(const Plan *plan, const Folder *folder) {
    if (folder->repository)
        return folder->repository;
    if (path_is_within(plan->current_folder, folder->absolute))
        return plan->current_folder;
    return folder->absolute;
}

/* The new text is read back, since a line at the end is not valid after every kind of YAML. */
static void read_edited_settings(void *context) {
    SettingsEdit *edit = context;
    const Plan *plan = edit->plan;
    edit->names_baseline = settings_read(plan->arena, plan->lang, &plan->choices, SETTINGS_FILE,
                                         edit->path, edit->after)
                               ->baseline != NULL;
}

/* The line is added at the end, so that the user's comments and layout stay as they are. */
static SettingsEdit edit_settings(const Plan *plan, const Folder *folder) {
    Arena *arena = plan->arena;
    SettingsEdit edit = {.path = folder->settings->path, .plan = plan};
    Buffer *text = arena_buffer(arena);
    if (edit.path) {
        const OsError error = os_read_file(edit.path, OS_UNKNOWN, MAX_SETTINGS_SIZE + 1, text);
        if (error)
            fail_to_read(arena, plan->lang, edit.path, error);
        edit.before = (OsExpected){true, arena_copy(arena, buffer_slice(text))};
    } else {
        edit.path = path_join(arena, folder_for_settings(plan, folder), SETTINGS_FILE);
    }
    const char *line_end = slice_find(buffer_slice(text), "\r\n") ? "\r\n" : "\n";
    if (text->size > 0 && !is_line_end(text->data[text->size - 1]))
        buffer_text(text, line_end);
    buffer_format(text, "baseline: " USUAL_BASELINE "%s", line_end);
    edit.after = arena_buffer_bytes(arena, text);
    if (!arena_try(arena, read_edited_settings, &edit) || !edit.names_baseline)
        give_up(
            arena,
            TR(plan->lang,
               "a line cannot be added to the end of %s; put `baseline: %s` in it, and try again"),
            plan_shown(plan, edit.path), USUAL_BASELINE);
    return edit;
}

static Plan *plan_for_file(Cli *cli, const char *baseline) {
    Plan *plan = cli_plan(cli);
    plan->creates_baseline = true;
    if (baseline)
        plan->baseline = baseline;
    PUSH(cli->arena, plan->choices.select, cli->operands.items[1]);
    cli_named_input(cli, plan, cli->operands.items[0]);
    return plan;
}

/* Rewrites the baseline with the file's findings of the one rule, and returns their number. */
static size_t admit(Cli *cli, Plan *plan, const char *reason) {
    const Input *input = plan->inputs.items;
    const Baseline *baseline = input->folder->baseline;
    atomic_size_t count = 0;
    const Admission admission = {SEVERITY_NOTE, reason, &count,
                                 input_path_from(cli->arena, input, baseline->folder)};
    Run run = cli_run(cli, plan);
    run.level = SEVERITY_NOTE;
    corpus_survey_for_check(plan, run.jobs, run.progress);
    guard_target(plan, plan_path_to(plan, baseline->path), TARGET_BASELINE);
    run_add_stream(&run, open_baseline_update(&run, baseline, &admission));
    run_plan(&run);
    if (run.totals.problems > 0)
        give_up(cli->arena, "%s",
                TR(cli->lang, "the baseline was left as it is, since the check is incomplete"));
    if (count == 0)
        give_up(cli->arena, TR(cli->lang, "%s has no finding of `%s`, so nothing was accepted"),
                text_visible(cli->arena, cli->operands.items[0]), cli->operands.items[1]);
    Buffer *messages = arena_buffer(cli->arena);
    close_baseline_updates(&run, messages);
    os_write(os_standard(OS_ERRORS), arena_buffer_bytes(cli->arena, messages));
    return count;
}

void run_accept(Cli *cli) {
    const char *reason = option_text(cli, OPTION_REASON);
    require_operands(cli, 2, 2);
    if (!reason || slice_trim(slice_of(reason)).size == 0 ||
        strcmp(cli->operands.items[0], "-") == 0)
        fail_with_usage(cli);
    Plan *plan = plan_for_file(cli, NULL);
    SettingsEdit edit = {0};
    if (!plan->inputs.items[0].folder->baseline) {
        edit = edit_settings(plan, plan->inputs.items[0].folder);
        plan = plan_for_file(
            cli, path_join(cli->arena, path_parent(cli->arena, edit.path), USUAL_BASELINE));
    }

    /* The settings are written last, so that they never name a baseline that does not exist. */
    const size_t count = admit(cli, plan, reason);
    if (edit.path) {
        const OsError error =
            os_write_file(cli->arena, edit.path, DRAFT_PLAIN, &edit.before, edit.after);
        if (error)
            fail_to_write(cli->arena, cli->lang, edit.path, error);
        cli_say(cli, TR(cli->lang, "%s now names that baseline. Commit both files.\n"),
                plan_shown(plan, edit.path));
    }
    cli_say(cli, TR(cli->lang, "Findings accepted: %zu.\n"), count);
}
