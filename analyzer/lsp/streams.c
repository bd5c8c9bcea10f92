/* Serves standard input and output. One thread answers messages. The other looks at the settings
 * now and then, since not every editor tells a server that a file has changed. */
#include "lsp/server.h"

#include "lsp/framing.h"

enum { READ_SIZE = 64 * 1024, MILLISECONDS_BETWEEN_LOOKS = 200 };

typedef struct {
    Server server;
    OsMonitor *monitor; /* It guards the server. */
    atomic_bool has_reader, done;
} Service;

static void flush(Service *service) {
    Buffer *out = &service->server.out;
    if (out->failed || os_write(os_standard(OS_OUTPUT), buffer_slice(out)) != 0 ||
        service->server.exits)
        service->done = true;
    out->size = 0;
}

/* Input is read only when the framer has nothing more to take from what is there. */
static void answer_messages(Service *service) {
    Framer framer = {0};
    while (!service->done) {
        Slice message;
        const size_t before = framer.input.size;
        if (framer_next(&framer, &message)) {
            os_lock(service->monitor);
            server_handle(&service->server, message);
            flush(service);
            os_unlock(service->monitor);
        } else if (before == framer.input.size) {
            const OsError error = os_read_some(os_standard(OS_INPUT), READ_SIZE, &framer.input);
            if (error || framer.input.size == before)
                service->done = true;
        }
    }
    buffer_free(&framer.input);
}

static void watch_settings(Service *service) {
    while (!service->done) {
        os_lock(service->monitor);
        server_refresh(&service->server);
        flush(service);
        os_unlock(service->monitor);
        for (int waited = 0; waited < MILLISECONDS_BETWEEN_LOOKS && !service->done; waited += 50)
            os_sleep(50);
    }
}

/* Whichever thread comes first answers the messages, so the server also works if no second one can
 * be started. */
static void serve(void *context) {
    Service *service = context;
    if (atomic_exchange(&service->has_reader, true))
        watch_settings(service);
    else
        answer_messages(service);
}

bool serve_standard_streams(const Preferences *preferences) {
    Service service = {.server.preferences = *preferences, .monitor = os_monitor_new()};
    if (!service.monitor)
        return false;
    os_run_threads(2, serve, &service);
    os_monitor_free(service.monitor);
    server_free(&service.server);
    return service.server.state == SERVER_SHUT_DOWN;
}
