/* Finds the file in which a hook lasts, and puts our block into it or takes it out. */
#include "git/hook.h"

#include "base/path.h"
#include "git/hook_script.h"
#include "run/stream.h"

enum { LARGEST_HOOK = 1024 * 1024 };

static const char *const hook_names[] = {"pre-commit", "pre-merge-commit"};

typedef struct {
    Arena *arena;
    Lang lang;
    Hook hook;
    const char *kept; /* An earlier hook is moved here. */
    bool exists;
    Slice before, after; /* This is what stands around our block. */
} Site;

static bool is_there(const char *path) {
    OsKind kind = OS_UNKNOWN;
    return os_kind(path, &kind) == 0 || os_is_link(path);
}

static void require(const Site *site, OsError error) {
    if (error)
        fail_to_write(site->arena, site->lang, site->hook.path, error);
}

static Slice read_script(const Site *site, const char *path) {
    Buffer *bytes = arena_buffer(site->arena);
    const OsError error = os_read_file(path, OS_UNKNOWN, LARGEST_HOOK, bytes);
    if (error && error != ENOENT)
        fail_to_read(site->arena, site->lang, path, error);
    return buffer_slice(bytes);
}

static const char *hooks_folder(const Git *git) {
    Slice folder = git_run(git, (const char *[]){"rev-parse", "--git-path", "hooks", NULL});
    if (folder.size > 0)
        folder.size--; /* Git ends its answer with a line end. */
    return path_tidy(git->arena, arena_string(git->arena, folder));
}

/* husky 9 makes .husky/_ anew at each `npm install`. Its hooks run those in the folder above. */
static bool is_husky_folder(Arena *arena, const char *folder) {
    return strcmp(path_name(folder), "_") == 0 &&
           (is_there(path_join(arena, folder, "h")) || slice_find(slice_of(folder), ".husky/_"));
}

/* In a script of husky's, our block comes first, since the team's own lines may exit. */
static void find_block(Site *site, Slice script) {
    const char *start = slice_find(script, BLOCK_START);
    const char *end = start ? slice_find(slice_between(start, slice_end(script)), BLOCK_END) : NULL;
    site->hook.was_ours = end != NULL;
    if (end) {
        site->before = slice_between(script.data, start);
        site->after = slice_between(end + strlen(BLOCK_END), slice_end(script));
    } else if (site->hook.shared) {
        const char *line_end = slice_starts(script, "#!") ? slice_find(script, "\n") : NULL;
        site->before = slice_between(script.data, line_end ? line_end + 1 : script.data);
        site->after = slice_after(script, site->before.size);
    }
}

/* Finds out where our block would go, and what is there now. It changes nothing. */
static Site inspect(const Git *git, Lang lang, const char *folder, const char *name, bool shared) {
    Arena *arena = git->arena;
    Site site = {.arena = arena, .lang = lang, .before = slice_of(SHEBANG), .after = NO_TEXT};
    site.hook.shared = shared;
    if (shared)
        site.hook.path =
            arena_format(arena, "%.*s%s", (int)(path_name(folder) - folder), folder, name);
    else
        site.hook.path = path_join(arena, folder, name);
    site.kept = arena_format(arena, "%s" KEPT_SUFFIX, site.hook.path);
    /* pre-commit rewrites its own script at will, but keeps and runs one under this name. */
    if (is_script_of_pre_commit(read_script(&site, site.hook.path)))
        site.hook.path = arena_format(arena, "%s.legacy", site.hook.path);
    site.exists = is_there(site.hook.path);
    find_block(&site, read_script(&site, site.hook.path));
    return site;
}

static void put_call_of_other(Buffer *out, const Site *site, const char *path) {
    put_call_of_earlier_hook(out, site->arena,
                             &(EarlierHook){read_script(site, path), os_is_link(path)});
}

static OsError write_script(const Site *site, const Buffer *script) {
    return os_write_file(site->arena, site->hook.path, DRAFT_EXECUTABLE, NULL,
                         arena_buffer_bytes(site->arena, script));
}

static bool displaces_other(const Site *site) {
    return site->exists && !site->hook.was_ours && !site->hook.shared;
}

/* Somebody else's hook is renamed, and ours calls it first. If ours cannot be written, the other is
 * put back. */
static Hook install(Site *site, const char *program) {
    const bool displaces = displaces_other(site);
    if (displaces || is_there(site->kept))
        site->hook.other = site->kept;
    Buffer *script = arena_buffer(site->arena);
    buffer_add(script, site->before);
    buffer_text(script, BLOCK_START);
    if (site->hook.other)
        put_call_of_other(script, site, displaces ? site->hook.path : site->kept);
    put_call_of_check(script, site->lang, site->hook.shared ? NULL : program);
    buffer_text(script, BLOCK_END);
    buffer_add(script, site->after);

    if (displaces)
        require(site, os_rename(site->hook.path, site->kept));
    const OsError error = write_script(site, script);
    if (error && displaces)
        os_rename(site->kept, site->hook.path);
    require(site, error);
    return site->hook;
}

static Hook uninstall(Site *site) {
    if (!site->hook.was_ours)
        return site->hook;
    const bool has_other = is_there(site->kept);
    const bool only_ours = site->after.size == 0 &&
                           (site->before.size == 0 || slice_equal(site->before, slice_of(SHEBANG)));
    if (only_ours) {
        require(site,
                has_other ? os_rename(site->kept, site->hook.path) : os_remove(site->hook.path));
        site->hook.other = has_other ? site->kept : NULL;
        return site->hook;
    }
    /* There are lines around our block, so the file stays, and goes on running the earlier hook. */
    Buffer *rest = arena_buffer(site->arena);
    buffer_add(rest, site->before);
    if (has_other)
        put_call_of_other(rest, site, site->kept);
    buffer_add(rest, site->after);
    require(site, write_script(site, rest));
    return site->hook;
}

static void refuse_global_folder(const Git *git, Lang lang) {
    const char *answer = git_try_line(
        git, (const char *[]){"config", "--show-scope", "--get", "core.hooksPath", NULL});
    if (answer &&
        (slice_starts(slice_of(answer), "global") || slice_starts(slice_of(answer), "system")))
        give_up(git->arena, "%s",
                TR(lang,
                   "no hook was installed, since core.hooksPath is set for all your repositories, "
                   "and the hook would run in each; run `git config core.hooksPath .git/hooks` "
                   "here and install again, or add `levellint check --staged` to your own hook"));
}

Hooks hooks_install(const Git *git, Lang lang) {
    refuse_global_folder(git, lang);
    Arena *arena = git->arena;
    const char *folder = hooks_folder(git);
    const bool shared = is_husky_folder(arena, folder);
    const char *program = os_program_path(arena);
    if (!program)
        program = "levellint";
    /* Both sites are looked at first, so that a refusal changes nothing. */
    Site sites[COUNT_OF(hook_names)];
    for (size_t i = 0; i < COUNT_OF(sites); i++) {
        sites[i] = inspect(git, lang, folder, hook_names[i], shared);
        if (displaces_other(&sites[i]) && is_there(sites[i].kept))
            give_up(arena,
                    TR(lang, "%s and %s are both someone else's hooks; merge them into the first, "
                             "and delete the second"),
                    text_visible(arena, sites[i].hook.path), text_visible(arena, sites[i].kept));
    }
    make_folders(arena, lang, path_absolute(arena, git->current_folder, folder));
    if (shared)
        git_run(git, (const char *[]){"config", PROGRAM_KEY, program, NULL});
    Hooks hooks = {0};
    for (size_t i = 0; i < COUNT_OF(sites); i++)
        hooks.items[i] = install(&sites[i], program);
    return hooks;
}

Hooks hooks_uninstall(const Git *git, Lang lang) {
    const char *folder = hooks_folder(git);
    const bool shared = is_husky_folder(git->arena, folder);
    Hooks hooks = {0};
    for (size_t i = 0; i < COUNT_OF(hook_names); i++) {
        Site site = inspect(git, lang, folder, hook_names[i], shared);
        /* The first release installed into husky's own folder. */
        if (shared && !site.hook.was_ours)
            site = inspect(git, lang, folder, hook_names[i], false);
        hooks.items[i] = uninstall(&site);
    }
    if (shared)
        git_try_line(git, (const char *[]){"config", "--unset", PROGRAM_KEY, NULL});
    return hooks;
}
