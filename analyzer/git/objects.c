/* Reads objects through two long-lived `git cat-file`s. One gives sizes, so that a huge object is
 * never unpacked. */
#include "git/git.h"

/* Requests go out in runs that fit any pipe's buffer, so that neither side waits on the other. */
enum { REQUEST_BYTES = 3072 };

typedef struct {
    OsChild child;
    bool running;
    Buffer received;
    size_t used;
} Channel;

struct ObjectReader {
    Channel sizes, contents;
    Buffer request;
    OsMonitor *lock;
};

static void close_channel(Channel *channel) {
    if (channel->running)
        os_finish(&channel->child);
    buffer_free(&channel->received);
}

static void release(void *resource) {
    struct ObjectReader *reader = resource;
    close_channel(&reader->sizes);
    close_channel(&reader->contents);
    buffer_free(&reader->request);
    if (reader->lock)
        os_monitor_free(reader->lock);
}

void git_open_objects(Git *git) {
    if (git->objects)
        return;
    struct ObjectReader *reader = git->objects = NEW(git->arena, struct ObjectReader);
    arena_defer(git->arena, release, reader);
    reader->lock = os_monitor_new();
    if (!reader->lock)
        arena_out_of_memory(git->arena);
    reader->sizes.child =
        git_start(git, (const char *[]){"cat-file", "--batch-check=%(objectsize)", NULL}, false);
    reader->sizes.running = true;
    reader->contents.child =
        git_start(git, (const char *[]){"cat-file", "--batch=%(objectsize)", NULL}, false);
    reader->contents.running = true;
}

/* Takes the next `size` bytes, and then the rest of their line. */
static OsError receive(Channel *channel, size_t size, Slice *text) {
    if (channel->used == channel->received.size)
        channel->used = channel->received.size = 0;
    for (;;) {
        const Slice unread = slice_after(buffer_slice(&channel->received), channel->used);
        const char *end =
            unread.size > size ? memchr(unread.data + size, '\n', unread.size - size) : NULL;
        if (end) {
            *text = slice_between(unread.data, end);
            channel->used += text->size + 1;
            return 0;
        }
        const OsError error = os_read_some(channel->child.output, SIZE_MAX, &channel->received);
        if (error || channel->received.size == channel->used + unread.size)
            return error ? error : EIO;
    }
}

static OsError request(struct ObjectReader *reader, const Channel *channel,
                       const GitObject *objects, size_t count) {
    reader->request.size = 0;
    for (size_t i = 0; i < count; i++)
        if (!objects[i].missing && !objects[i].too_large)
            buffer_format(&reader->request, "%s\n", objects[i].name);
    return reader->request.failed ? ENOMEM
                                  : os_write(channel->child.input, buffer_slice(&reader->request));
}

static OsError read_run(struct ObjectReader *reader, GitObject *objects, size_t count, size_t most,
                        Buffer *into) {
    Slice text = NO_TEXT;
    OsError error = request(reader, &reader->sizes, objects, count);
    for (size_t i = 0; i < count && !error; i++) {
        int32_t size = 0;
        error = receive(&reader->sizes, 0, &text);
        objects[i].missing = !slice_to_number(text, &size);
        objects[i].size = (size_t)size;
        objects[i].too_large = objects[i].size >= most;
    }
    error = error ? error : request(reader, &reader->contents, objects, count);
    for (size_t i = 0; i < count && !error; i++) {
        if (objects[i].missing || objects[i].too_large)
            continue;
        error = receive(&reader->contents, 0, &text);
        error = error ? error : receive(&reader->contents, objects[i].size, &text);
        objects[i].start = into->size;
        buffer_add(into, error ? NO_TEXT : text);
    }
    return into->failed ? ENOMEM : error;
}

OsError git_read_objects(const Git *git, GitObject *objects, size_t count, size_t most,
                         Buffer *into) {
    OsError error = 0;
    os_lock(git->objects->lock);
    for (size_t first = 0, end = 0; first < count && !error; first = end) {
        for (size_t bytes = 0; end < count && bytes < REQUEST_BYTES; end++)
            bytes += strlen(objects[end].name) + 1;
        error = read_run(git->objects, objects + first, end - first, most, into);
    }
    os_unlock(git->objects->lock);
    return error;
}
