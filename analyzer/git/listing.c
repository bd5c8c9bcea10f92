#include "git/listing.h"

static Slice next_part(Slice *rest, char separator) {
    Slice part = NO_TEXT;
    slice_split(rest, separator, &part);
    return part;
}

static bool is_regular(Slice mode) {
    return slice_starts(mode, "100");
}

static const char *object_of(const Git *git, Slice mode, Slice id) {
    const char *text = arena_string(git->arena, id);
    return is_regular(mode) && text[strspn(text, "0")] != '\0' ? text : NULL;
}

/* record := ":" old-mode " " new-mode " " old-id " " new-id " " status NUL path NUL (new-path NUL)?
 */
static void read_change(const Git *git, Slice *rest, bool staged, GitFiles *files) {
    Slice header = next_part(rest, '\0');
    next_part(&header, ':');
    const Slice old_mode = next_part(&header, ' ');
    const Slice new_mode = next_part(&header, ' ');
    GitFile file = {.old_object = object_of(git, old_mode, next_part(&header, ' '))};
    const char *new_object = object_of(git, new_mode, next_part(&header, ' '));
    file.path = file.old_path = next_part(rest, '\0').data;
    if (slice_starts(header, "R") || slice_starts(header, "C"))
        file.path = next_part(rest, '\0').data;
    file.new_object = staged ? new_object : NULL;
    file.unmerged = staged && slice_starts(header, "U");
    /* A link may lead to a level, which is then read from the disk. */
    file.deleted = slice_starts(header, "D") || slice_starts(new_mode, "160");
    PUSH(git->arena, *files, file);
}

GitFiles git_changed_files(const Git *git, const char *base, bool find_renames) {
    Slice rest = git_run(git, (const char *[]){"diff", "--raw", "-z", "--no-abbrev", "--no-color",
                                               "--no-ext-diff", "--ignore-submodules=all",
                                               find_renames ? "-M" : "--no-renames",
                                               base ? base : "--cached", "--", NULL});
    GitFiles files = {0};
    while (rest.size > 0)
        read_change(git, &rest, base == NULL, &files);
    return files;
}

static const char *whole_tree(const Git *git) {
    return strcmp(git->root, git->current_folder) == 0 ? "." : ":/";
}

/* record := mode " " id " " stage TAB path NUL */
void git_add_tracked_files(const Git *git, GitFiles *files) {
    Slice rest = git_run(git, (const char *[]){"ls-files", "--stage", "-z", "--full-name", "--",
                                               whole_tree(git), NULL});
    while (rest.size > 0) {
        Slice record = next_part(&rest, '\0');
        const Slice mode = next_part(&record, ' ');
        const char *object = object_of(git, mode, next_part(&record, ' '));
        if (slice_is(next_part(&record, '\t'), "0") && !slice_starts(mode, "160"))
            PUSH(git->arena, *files, (GitFile){.path = record.data, .new_object = object});
    }
}

void git_add_untracked_files(const Git *git, GitFiles *files) {
    Slice rest = git_run(git, (const char *[]){"ls-files", "--others", "--exclude-standard", "-z",
                                               "--full-name", "--", whole_tree(git), NULL});
    while (rest.size > 0)
        PUSH(git->arena, *files, (GitFile){.path = next_part(&rest, '\0').data});
}
