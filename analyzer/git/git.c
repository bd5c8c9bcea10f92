/* Runs the user's own git, with no shell, so that its filters and its configuration apply. */
#include "git/git.h"

#include "base/path.h"
#include "base/text.h"

OsChild git_start(const Git *git, const char *const *arguments, bool with_errors) {
    /* A hook gets these, and they would lead git from a submodule back to the outer repository. */
    static const char *const of_one_repository[] = {"GIT_DIR",
                                                    "GIT_WORK_TREE",
                                                    "GIT_INDEX_FILE",
                                                    "GIT_COMMON_DIR",
                                                    "GIT_OBJECT_DIRECTORY",
                                                    "GIT_PREFIX",
                                                    NULL};
    OsCommand command = {.with_errors = with_errors};
    Strings all = {0};
    PUSH(git->arena, all, "git");
    /* Paths must be from the root, whatever the user's configuration says. */
    PUSH(git->arena, all, "-c");
    PUSH(git->arena, all, "diff.relative=false");
    if (git->root && !path_is_within(git->root, git->current_folder)) {
        PUSH(git->arena, all, "-C");
        PUSH(git->arena, all, path_relative(git->arena, git->current_folder, git->root));
        command.unset = of_one_repository;
    }
    for (; *arguments; arguments++)
        PUSH(git->arena, all, *arguments);
    PUSH(git->arena, all, NULL);
    command.arguments = all.items;

    OsChild child;
    const OsError error = os_spawn(git->arena, &command, &child);
    if (error)
        give_up(git->arena, TR(git->lang, "cannot run git: %s"), error_reason(git->lang, error));
    return child;
}

static bool capture(const Git *git, const char *const *arguments, bool with_errors, Slice *output) {
    Buffer *bytes = arena_buffer(git->arena);
    const OsChild child = git_start(git, arguments, with_errors);
    const OsError error = os_read_all(child.output, SIZE_MAX, bytes);
    const int status = os_finish(&child);
    if (error)
        give_up(git->arena, TR(git->lang, "cannot run git: %s"), error_reason(git->lang, error));
    *output = buffer_slice(bytes);
    return status == 0;
}

bool git_try(const Git *git, const char *const *arguments, Slice *output) {
    return capture(git, arguments, false, output);
}

static const char *first_line(const Git *git, Slice text) {
    Slice line = NO_TEXT;
    slice_split(&text, '\n', &line);
    return arena_string(git->arena, line);
}

const char *git_try_line(const Git *git, const char *const *arguments) {
    Slice output;
    return git_try(git, arguments, &output) ? first_line(git, output) : NULL;
}

/* Git's warnings would spoil its output, so its own words are fetched only once it has failed. */
static const char *complaint(const Git *git, const char *const *arguments) {
    Slice output = NO_TEXT;
    capture(git, arguments, true, &output);
    const char *fatal = slice_find(output, "fatal: ");
    return text_visible(git->arena,
                        first_line(git, fatal ? slice_between(fatal, slice_end(output)) : output));
}

Slice git_run(const Git *git, const char *const *arguments) {
    Slice output;
    if (!git_try(git, arguments, &output))
        give_up(git->arena, TR(git->lang, "`git %s` failed: %s"), arguments[0],
                complaint(git, arguments));
    return output;
}

Git *git_open(Arena *arena, Lang lang, const char *current_folder) {
    static const char *const question[] = {"rev-parse", "--is-inside-work-tree",
                                           "--is-shallow-repository", "--show-cdup", NULL};
    Git *git = NEW(arena, Git);
    *git = (Git){.arena = arena, .lang = lang, .current_folder = current_folder};
    Slice answer;
    if (!git_try(git, question, &answer) || !slice_starts(answer, "true\n"))
        give_up(arena, TR(lang, "this needs the working tree of a Git repository (git says: %s)"),
                complaint(git, question));
    Slice line;
    slice_split(&answer, '\n', &line);
    git->shallow = slice_split(&answer, '\n', &line) && slice_is(line, "true");
    git->root = path_absolute(arena, current_folder, first_line(git, answer));
    return git;
}

/* Git would take a name that starts with a dash for an option. */
static const char *try_commit(const Git *git, const char *revision) {
    if (revision[0] == '-')
        return NULL;
    return git_try_line(git,
                        (const char *[]){"rev-parse", "--verify", "--quiet",
                                         arena_format(git->arena, "%s^{commit}", revision), NULL});
}

const char *git_commit_named(const Git *git, const char *revision) {
    const char *commit = try_commit(git, revision);
    if (!commit)
        give_up(git->arena, TR(git->lang, "Git knows no revision `%s`; it may need to be fetched"),
                text_visible(git->arena, revision));
    return commit;
}

/* Git fails alike for a shallow clone, an unknown revision and unrelated histories, so the cause is
 * worked out here. */
const char *git_merge_base(const Git *git, const char *revision, const char *other) {
    const char *shown = text_visible(git->arena, revision);
    Slice output;
    if (revision[0] != '-' &&
        git_try(git, (const char *[]){"merge-base", revision, other, NULL}, &output))
        return first_line(git, output);
    if (git->shallow)
        give_up(git->arena,
                TR(git->lang, "this is a shallow clone, and its history does not reach the merge "
                              "base with `%s`; run `git fetch --unshallow`, or clone with "
                              "`fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab)"),
                shown);
    git_commit_named(git, revision);
    give_up(git->arena, TR(git->lang, "`%s` and %s have no history in common"), shown, other);
}
