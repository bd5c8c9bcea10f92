/* Two long-lived `git cat-file`s serve all reads. The first gives an object's id and size, so that
 * a huge one is never unpacked. The second gives its content. */
#include "git/objects.h"

#include <stdio.h>

typedef struct {
    OsChild child;
    bool running;
} Process;

struct ObjectReader {
    const Git *git;
    Process sizes, contents;
    Buffer request, answer;
};

static void stop(Process *process) {
    if (process->running)
        os_finish(&process->child);
    process->running = false;
}

static void release(void *resource) {
    ObjectReader *reader = resource;
    stop(&reader->sizes);
    stop(&reader->contents);
    buffer_free(&reader->request);
    buffer_free(&reader->answer);
}

ObjectReader *object_reader_new(const Git *git) {
    ObjectReader *reader = NEW(git->arena, ObjectReader);
    reader->git = git;
    arena_defer(git->arena, release, reader);
    return reader;
}

static void start(const ObjectReader *reader, Process *process, const char *const *arguments) {
    if (!process->running)
        process->child = git_start(reader->git, arguments, false);
    process->running = true;
}

static bool ends_with(const Buffer *buffer, Slice ending) {
    return buffer->size >= ending.size &&
           slice_equal(slice_after(buffer_slice(buffer), buffer->size - ending.size), ending);
}

/* Sends the request, and reads the answer up to its ending. After a failure, or an answer of more
 * than `most` bytes, the process is stopped, and the next read starts a fresh one. */
static OsError ask(ObjectReader *reader, Process *process, Slice ending, size_t most) {
    Buffer *answer = &reader->answer;
    answer->size = 0;
    OsError error = ENOMEM;
    if (!reader->request.failed)
        error = os_write(process->child.input, buffer_slice(&reader->request));
    while (!error && !ends_with(answer, ending)) {
        const size_t before = answer->size;
        error = before > most ? EFBIG : os_read_some(process->child.output, SIZE_MAX, answer);
        if (!error && answer->size == before)
            error = OS_GIT_FAILED;
    }
    if (error)
        stop(process);
    return error == EPIPE ? OS_GIT_FAILED : error;
}

enum { LONGEST_ID = 64 };

typedef struct {
    char id[LONGEST_ID + 1];
    size_t size;
} Object;

/* answer := "blob " id " " size LF, or anything else if there is no such file */
static OsError find_object(ObjectReader *reader, Slice name, Object *object) {
    if (slice_has(name, '\n'))
        return ENOENT;
    reader->request.size = 0;
    buffer_format(&reader->request, "%.*s\n", (int)name.size, name.data);
    const OsError error = ask(reader, &reader->sizes, slice_of("\n"), SIZE_MAX);
    if (error)
        return error;
    Slice rest = slice_first(buffer_slice(&reader->answer), reader->answer.size - 1);
    Slice type = NO_TEXT;
    Slice id = NO_TEXT;
    int32_t size = 0;
    if (!slice_split(&rest, ' ', &type) || !slice_is(type, "blob") ||
        !slice_split(&rest, ' ', &id) || id.size > LONGEST_ID || !slice_to_number(rest, &size))
        return ENOENT;
    *object = (Object){.size = (size_t)size};
    memcpy(object->id, id.data, id.size);
    return 0;
}

/* With filters, Git does not say how long the content is. So a request for an object that cannot
 * exist follows, and Git's answer to that marks the end. No file can hold its own id. */
static OsError read_filtered(ObjectReader *reader, const Object *object, const char *path,
                             size_t most, Buffer *into) {
    char mark[LONGEST_ID + sizeof "\nafter- missing\n"];
    const Slice ending = {mark,
                          (size_t)snprintf(mark, sizeof mark, "\nafter-%s missing\n", object->id)};
    reader->request.size = 0;
    buffer_format(&reader->request, "%s ", object->id);
    for (; *path; path++)
        buffer_char(&reader->request, is_line_end(*path) ? '?' : *path);
    buffer_format(&reader->request, "\nafter-%s\n", object->id);

    /* answer := id LF content ending */
    const size_t header = strlen(object->id) + 1;
    const OsError error = ask(reader, &reader->contents, ending, header + most + ending.size);
    if (error && error != EFBIG)
        return error;
    if (reader->answer.size < header + ending.size)
        return OS_GIT_FAILED;
    const size_t size = reader->answer.size - header - ending.size;
    buffer_add(into, (Slice){reader->answer.data + header, MIN(size, most)});
    return 0;
}

OsError object_read(ObjectReader *reader, Slice name, const char *path, size_t most, Buffer *into) {
    /* A file that is only a little too large is still read, since its start shows what it is. */
    enum { LARGEST_UNPACKED = 16 * 1024 * 1024 };
    start(reader, &reader->sizes,
          (const char *[]){"cat-file", "--batch-check=%(objecttype) %(objectname) %(objectsize)",
                           NULL});
    start(reader, &reader->contents,
          (const char *[]){"cat-file", "--batch=%(objectname)", "--filters", NULL});
    into->size = 0;
    Object object;
    OsError error = find_object(reader, name, &object);
    /* A huge file is stood in for by enough bytes to be refused as too large. */
    if (!error && object.size > MAX(most, LARGEST_UNPACKED))
        buffer_repeat(into, '\0', most);
    else if (!error)
        error = read_filtered(reader, &object, path, most, into);
    return into->failed ? ENOMEM : error;
}
