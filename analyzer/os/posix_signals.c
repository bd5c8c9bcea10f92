/* How the process starts, and how a signal ends it, on Linux and macOS. */
#include "os/internal.h"

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* A signal handler may not use a mutex. Whoever holds this flag has the signals blocked, so a
 * handler never waits for the thread that it has interrupted. */
static atomic_flag drafts_held = ATOMIC_FLAG_INIT;
static sigset_t mask_of_holder;

void os_hold_drafts(void) {
    sigset_t ending;
    sigset_t before;
    sigemptyset(&ending);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        sigaddset(&ending, ending_signals[i]);
    pthread_sigmask(SIG_BLOCK, &ending, &before);
    while (atomic_flag_test_and_set(&drafts_held))
        sched_yield();
    mask_of_holder = before;
}

void os_release_drafts(void) {
    const sigset_t before = mask_of_holder;
    atomic_flag_clear(&drafts_held);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* The process still dies of the signal, so that its parent can tell. */
static void end_by_signal(int number) {
    os_remove_open_drafts();
    sigset_t this_one;
    sigemptyset(&this_one);
    sigaddset(&this_one, number);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    (void)raise(number);
    pthread_sigmask(SIG_UNBLOCK, &this_one, NULL);
}

static void handle_ending_signals(void) {
    struct sigaction action = {.sa_handler = end_by_signal};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        struct sigaction before;
        /* A signal that was ignored, as under nohup, stays so. */
        if (sigaction(ending_signals[i], &action, &before) == 0 && before.sa_handler == SIG_IGN)
            sigaction(ending_signals[i], &before, NULL);
    }
}

/* The next file that is opened would take a closed stream's number, and get all that is meant for
 * the stream. /dev/null, opened the wrong way round, holds the number and still fails. */
static void occupy_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

Strings os_start(Arena *arena, int argc, char **argv) {
    occupy_closed_streams();
    handle_ending_signals();
    /* A closed pipe or a size limit then fails the write, which is reported. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    Strings arguments = {0};
    for (int i = 0; i < argc; i++)
        PUSH(arena, arguments, argv[i]);
    return arguments;
}
