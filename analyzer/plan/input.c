/* One file of a plan. */
#include "plan/plan.h"

#include "base/path.h"

Request input_request(Arena *arena, const Input *input, Slice bytes, Severity lowest_shown) {
    const Folder *folder = input->folder;
    const char *path = folder->settings->by_path
                           ? path_join(arena, folder->from_settings, path_name(input->path))
                           : "";
    return (Request){.settings = folder->settings,
                     .path = path,
                     .bytes = bytes,
                     .lang = folder->settings->lang,
                     .lowest_shown = lowest_shown,
                     .corpus = input->corpus};
}

static void release_reader(void *reader) {
    os_reader_free(reader);
}

OsReader *arena_reader(Arena *arena) {
    OsReader *reader = NEW(arena, OsReader);
    arena_defer(arena, release_reader, reader);
    return reader;
}

OsError input_read(const Input *input, OsReader *reader, Slice *bytes) {
    const OsError error = input->content ? 0
                                         : os_reader_read(reader, input->path,
                                                          (OsKind)input->listed, MAX_FILE_SIZE + 1);
    *bytes = input->content ? *input->content : buffer_slice(&reader->bytes);
    return error;
}

bool input_is_other_text(const Input *input, const Level *level) {
    if (level->tree.refusal != REFUSED_NO_SECTION || input->must_be_level)
        return false;
    if (!input->earlier)
        return true;
    Tree earlier;
    tree_parse(&earlier, level->arena, &level->dialect->vocabulary, *input->earlier);
    return earlier.refusal != NOT_REFUSED && earlier.refusal != REFUSED_CONFLICT;
}
