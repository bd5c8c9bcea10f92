/* One file of a plan. */
#include "plan/plan.h"

#include "base/path.h"

const char *input_absolute(Arena *arena, const Input *input) {
    return path_join(arena, input->folder->absolute, path_name(input->path));
}

const char *input_path_from(Arena *arena, const Input *input, const char *folder) {
    return path_join(arena, path_relative(arena, folder, input->folder->absolute),
                     path_name(input->path));
}

/* The path matters to the check only if some rule depends on it, and joining it takes time. */
Request input_request(Arena *arena, const Input *input, Slice bytes, Severity lowest) {
    const Folder *folder = input->folder;
    Request request = {.settings = folder->settings,
                       .path = "",
                       .file_name = path_name(input->path),
                       .bytes = bytes,
                       .lang = folder->settings->lang,
                       .lowest = lowest,
                       .corpus = input->corpus,
                       .trial = input->trial};
    if (folder->settings->by_path)
        request.path = path_join(arena, folder->from_settings, path_name(input->path));
    return request;
}

static void release_reader(void *reader) {
    os_reader_free(reader);
}

OsReader *arena_reader(Arena *arena) {
    OsReader *reader = NEW(arena, OsReader);
    arena_defer(arena, release_reader, reader);
    return reader;
}

OsError input_read(const Input *input, Arena *arena, OsReader *reader, Slice *bytes) {
    if (input->content) {
        *bytes = *input->content;
        return 0;
    }
    /* One byte past the limit is enough to show that a file is too large. */
    const size_t most = MAX_FILE_SIZE + 1;
    const Store *store = input->folder->plan->store;
    OsError error = 0;
    if (store)
        error = store_read_file(store, arena, input_absolute(arena, input), most, &reader->bytes);
    else
        error = os_reader_read(reader, input->path, (OsKind)input->listed, most);
    *bytes = buffer_slice(&reader->bytes);
    return error;
}
