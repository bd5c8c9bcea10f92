#include "git/hook.h"

#include "base/path.h"
#include "run/stream.h"

#define SHEBANG "#!/bin/sh\n"
#define BLOCK_START "# >>> levellint: `levellint hook uninstall` removes this block\n"
#define BLOCK_END "# <<< levellint\n"
#define KEPT_SUFFIX ".before-levellint"

enum { LARGEST_HOOK = 1024 * 1024 };

typedef struct {
    Arena *arena;
    Lang lang;
    Hook hook;
    const char *kept;
    bool exists;
    Slice before, after; /* what stands around our block */
} Site;

static bool is_there(const char *path) {
    OsKind kind = OS_UNKNOWN;
    return os_kind(path, &kind) == 0 || os_is_link(path);
}

static void require(const Site *site, OsError error) {
    if (error)
        give_up(site->arena, TR(site->lang, "cannot write %s: %s"),
                text_visible(site->arena, site->hook.path), error_reason(site->lang, error));
}

static Slice read_script(const Site *site, const char *path) {
    Buffer *bytes = arena_buffer(site->arena);
    const OsError error = os_read_file(path, OS_UNKNOWN, LARGEST_HOOK, bytes);
    require(site, error == ENOENT ? 0 : error);
    return buffer_slice(bytes);
}

static Site inspect(const Git *git, Lang lang) {
    Slice folder = git_run(git, (const char *[]){"rev-parse", "--git-path", "hooks", NULL});
    folder.size -= folder.size > 0;
    Site site = {.arena = git->arena, .lang = lang, .before = slice_of(SHEBANG), .after = NO_TEXT};
    site.hook.path = path_tidy(
        git->arena, path_join(git->arena, arena_string(git->arena, folder), "pre-commit"));
    site.kept = arena_format(git->arena, "%s" KEPT_SUFFIX, site.hook.path);
    site.exists = is_there(site.hook.path);
    const Slice script = read_script(&site, site.hook.path);
    const char *start = slice_find(script, BLOCK_START);
    const char *end = start ? slice_find(slice_between(start, slice_end(script)), BLOCK_END) : NULL;
    site.hook.was_ours = end != NULL;
    if (end) {
        site.before = slice_between(script.data, start);
        site.after = slice_between(end + strlen(BLOCK_END), slice_end(script));
    }
    return site;
}

static void put_quoted(Buffer *out, const char *before, const char *text) {
    buffer_format(out, "%s'", before);
    for (; *text; text++) {
        if (*text == '\'')
            buffer_text(out, "'\\'");
        buffer_char(out, *text);
    }
    buffer_char(out, '\'');
}

/* Husky and its like find their work by $0, so a shell script is run under its old name. */
static void put_call_of_other(Buffer *out, const Site *site, const char *other) {
    Slice script = read_script(site, other);
    Slice shebang = NO_TEXT;
    slice_split(&script, '\n', &shebang);
    const bool is_shell =
        slice_starts(shebang, "#!") && text_is_printable_ascii(shebang) &&
        (slice_find(shebang, "/sh") || slice_find(shebang, " sh") || slice_find(shebang, "bash"));
    buffer_text(out, "if [ -x \"$0" KEPT_SUFFIX "\" ]; then\n    ");
    if (is_shell && !os_is_link(other) && !slice_find(script, "BASH_SOURCE"))
        buffer_format(out, "%s -c '. \"$0" KEPT_SUFFIX "\"' \"$0\"",
                      arena_string(site->arena, slice_trim(slice_after(shebang, 2))));
    else
        buffer_text(out, "\"$0" KEPT_SUFFIX "\"");
    buffer_text(out, " \"$@\" || exit $?\nfi\n");
}

/* Git GUIs run hooks with a bare PATH, so the program is named in full. */
static Slice make_script(const Site *site, const char *other) {
    const char *program = os_program_path(site->arena);
    Buffer *out = arena_buffer(site->arena);
    buffer_add(out, site->before);
    buffer_text(out, BLOCK_START);
    if (other)
        put_call_of_other(out, site, other);
    put_quoted(out, "levellint=", program ? program : "levellint");
    buffer_text(out, "\n[ -x \"$levellint\" ] || levellint=$(command -v levellint) || {\n");
    put_quoted(out, "    printf '%s\\n' ",
               TR(site->lang, "levellint: the program is gone, so this commit cannot be checked. "
                              "Install it again and run `levellint hook install`. It was at:"));
    put_quoted(out, " ", program ? program : "levellint");
    buffer_text(out, " >&2\n    exit 2\n}\n\"$levellint\" check --staged || exit $?\n" BLOCK_END);
    buffer_add(out, site->after);
    return arena_buffer_bytes(site->arena, out);
}

Hook hook_install(const Git *git, Lang lang) {
    Site site = inspect(git, lang);
    const bool displaces = site.exists && !site.hook.was_ours;
    if (displaces && is_there(site.kept))
        give_up(site.arena,
                TR(lang, "%s and %s are both someone else's hooks; merge them into the first, and "
                         "delete the second"),
                text_visible(site.arena, site.hook.path), text_visible(site.arena, site.kept));
    site.hook.other = displaces || is_there(site.kept) ? site.kept : NULL;
    const Slice script = make_script(&site, displaces ? site.hook.path : site.hook.other);
    make_folders(
        site.arena, lang,
        path_parent(site.arena, path_absolute(site.arena, git->current_folder, site.hook.path)));
    if (displaces)
        require(&site, os_rename(site.hook.path, site.kept));
    const OsError error = os_write_file(site.arena, site.hook.path, DRAFT_EXECUTABLE, script);
    if (error && displaces)
        os_rename(site.kept, site.hook.path);
    require(&site, error);
    return site.hook;
}

Hook hook_uninstall(const Git *git, Lang lang) {
    Site site = inspect(git, lang);
    if (!site.hook.was_ours)
        return site.hook;
    site.hook.other = is_there(site.kept) ? site.kept : NULL;
    if (slice_equal(site.before, slice_of(SHEBANG)) && site.after.size == 0) {
        require(&site,
                site.hook.other ? os_rename(site.kept, site.hook.path) : os_remove(site.hook.path));
        return site.hook;
    }
    /* Lines were added around our block, so the file stays, and goes on running the earlier hook.
     */
    Buffer *rest = arena_buffer(site.arena);
    buffer_add(rest, site.before);
    if (site.hook.other)
        put_call_of_other(rest, &site, site.kept);
    buffer_add(rest, site.after);
    require(&site, os_write_file(site.arena, site.hook.path, DRAFT_EXECUTABLE,
                                 arena_buffer_bytes(site.arena, rest)));
    site.hook.other = NULL;
    return site.hook;
}
