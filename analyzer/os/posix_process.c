/* The process, its threads and its children on Linux and macOS. */
#include "os/internal.h"

#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char **environ;
#endif

enum { THREAD_STACK = 1024 * 1024 };

long os_process_id(void) {
    return (long)getpid();
}

const char *os_environment(Arena *arena, const char *name) {
    const char *value = getenv(name);
    return value && *value ? arena_string(arena, slice_of(value)) : NULL;
}

bool os_speaks_chinese(void) {
    return os_locale_is_chinese();
}

const char *os_current_folder(Arena *arena) {
    char path[PATH_MAX];
    return getcwd(path, sizeof path) ? arena_string(arena, slice_of(path)) : NULL;
}

const char *os_program_path(Arena *arena) {
    char path[PATH_MAX];
#ifdef __APPLE__
    uint32_t room = sizeof path;
    const bool found = _NSGetExecutablePath(path, &room) == 0;
#else
    const bool found = realpath("/proc/self/exe", path) != NULL;
#endif
    return found ? arena_string(arena, slice_of(path)) : NULL;
}

int64_t os_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void os_sleep(int32_t milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

/* A container or `taskset` may allow fewer cores than the machine has. */
size_t os_core_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (size_t)MAX(online, 1);
}

struct OsThread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

static void *run_thread(void *argument) {
    const OsThread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

OsThread *os_thread_start(void (*work)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    if (!thread || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    *thread = (OsThread){.work = work, .context = context};
    /* The default stack of a thread on macOS is only half as large. */
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    const int error = pthread_create(&thread->handle, &attributes, run_thread, thread);
    pthread_attr_destroy(&attributes);
    if (error == 0)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

struct OsMonitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

OsMonitor *os_monitor_new(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor && pthread_mutex_init(&monitor->lock, NULL) == 0 &&
        pthread_cond_init(&monitor->changed, NULL) == 0)
        return monitor;
    free(monitor);
    return NULL;
}

void os_monitor_free(OsMonitor *monitor) {
    pthread_mutex_destroy(&monitor->lock);
    pthread_cond_destroy(&monitor->changed);
    free(monitor);
}

void os_lock(OsMonitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
}

void os_unlock(OsMonitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

void os_wait(OsMonitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void os_wake_all(OsMonitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}

/* No later child may inherit the ends, or the pipe would never be seen to close. */
static OsError open_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return 0;
}

static OsError spawn(const OsCommand *command, const Strings *environment, int input, int output,
                     pid_t *process) {
    posix_spawn_file_actions_t actions;
    OsError error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    error = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!error)
        error = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (!error && command->with_errors)
        error = posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    if (!error && !command->with_errors)
        error = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (!error)
        error = posix_spawnp(process, command->arguments[0], &actions, NULL,
                             (char *const *)command->arguments, (char *const *)environment->items);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

OsError os_spawn(Arena *arena, const OsCommand *command, OsChild *child) {
    Strings environment = {0};
    for (char *const *variable = environ; *variable; variable++)
        if (os_command_inherits(command, *variable))
            PUSH(arena, environment, *variable);
    PUSH(arena, environment, NULL);
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t process = 0;
    OsError error = open_pipe(input);
    if (!error)
        error = open_pipe(output);
    if (!error)
        error = spawn(command, &environment, input[0], output[1], &process);
    close(input[0]);
    close(output[1]);
    if (error) {
        close(input[1]);
        close(output[0]);
    }
    *child = (OsChild){{input[1]}, {output[0]}, process};
    return error;
}

/* Closing the child's input is what tells it to end. */
int os_finish(const OsChild *child) {
    close((int)child->input.handle);
    close((int)child->output.handle);
    int status = 0;
    while (waitpid((pid_t)child->process, &status, 0) < 0)
        if (errno != EINTR)
            return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
