/* The catalogue is compiled into the program, so that nothing depends on the system's locales or on
 * files beside it. */
#include "diag/language.h"

#include "base/text.h"

/* po/zh_CN.po as msgfmt writes it: two tables of (size, offset), sorted by the English text. */
extern const unsigned char embedded_zh_CN_mo[];
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16 };

/* The build asks msgfmt for little-endian words on every machine. */
static uint32_t catalogue_word(size_t offset) {
    const unsigned char *bytes = embedded_zh_CN_mo + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Each entry of a table is two words: the text's size, and then its offset. */
static const char *catalogue_text(size_t table, size_t index) {
    return (const char *)embedded_zh_CN_mo + catalogue_word(catalogue_word(table) + 8 * index + 4);
}

/* Searches the sorted originals by halves. A text that has no translation stays English. */
const char *translate(Lang lang, const char *text) {
    if (lang != LANG_ZH || *text == '\0')
        return text;
    for (size_t low = 0, high = catalogue_word(MO_COUNT); low < high;) {
        const size_t middle = (low + high) / 2;
        const int order = strcmp(text, catalogue_text(MO_ORIGINALS, middle));
        if (order == 0)
            return catalogue_text(MO_TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return text;
}

/* A region is ignored, so that zh_CN and zh-Hans both mean Chinese. */
Lang lang_named(Slice name) {
    if (name.size > 2 && (name.data[2] == '_' || name.data[2] == '-'))
        name.size = 2;
    if (slice_is(name, "zh"))
        return LANG_ZH;
    return slice_is(name, "en") ? LANG_EN : LANG_UNSET;
}

const char *lang_name(Lang lang) {
    return lang == LANG_ZH ? "zh" : "en";
}

/* The system's own messages are seldom in the user's language, and differ between systems. */
const char *error_reason(Lang lang, OsError error) {
    static const struct {
        OsError error;
        const char *reason;
    } reasons[] = {
        {ENOENT, N_("no such file or folder")},
        {EACCES, N_("permission denied")},
        {EPERM, N_("permission denied")},
        {EISDIR, N_("it is a folder, not a file")},
        {ENOTDIR, N_("a part of the path is not a folder")},
        {EEXIST, N_("a file of that name is in the way")},
        {ELOOP, N_("its symbolic links form a loop")},
        {ENOMEM, N_("out of memory")},
        {ENOSPC, N_("no space left on the disk")},
        {EFBIG, N_("the file is too large")},
        {EROFS, N_("the disk is read-only")},
        {EPIPE, N_("the pipe was closed")},
        {EMFILE, N_("too many open files")},
        {ENFILE, N_("too many open files")},
        {EIO, N_("input/output error")},
        {OS_NOT_A_FILE, N_("it is a pipe or a device, not a regular file")},
        {OS_HARD_LINKED, N_("it has other hard links, which replacing it would break")},
        {OS_IN_USE, N_("another program has it open")},
        {OS_CHANGED,
         N_("it was changed after levellint read it, and is left as it is; run the command again")},
        {OS_GIT_FAILED, N_("Git could not give its content; if it needs a filter such as Git LFS, "
                           "see that this is installed and has the file")},
    };
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].error == error)
            return translate(lang, reasons[i].reason);
    return strerror(error);
}

_Noreturn void fail_to_read(Arena *arena, Lang lang, const char *path, OsError error) {
    give_up(arena, TR(lang, "cannot read %s: %s"), text_visible(arena, path),
            error_reason(lang, error));
}

_Noreturn void fail_to_write(Arena *arena, Lang lang, const char *path, OsError error) {
    give_up(arena, TR(lang, "cannot write %s: %s"), text_visible(arena, path),
            error_reason(lang, error));
}
