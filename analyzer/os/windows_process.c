/* The process, its threads and its children on Windows. */
#include "os/windows_api.h"

#include <process.h>
#include <stdlib.h>

enum { PIPE_SIZE = 64 * 1024, THREAD_STACK = 2 * 1024 * 1024 };

static char *text_or_null(Arena *arena, const WidePath *wide, DWORD size) {
    return size > 0 && size < LONGEST_PATH ? narrow(arena, wide->text) : NULL;
}

static const char *path_or_null(Arena *arena, const WidePath *wide, DWORD size) {
    char *path = text_or_null(arena, wide, size);
    if (path)
        os_standard_path(path);
    return path;
}

const char *os_environment(Arena *arena, const char *name) {
    WidePath value;
    return text_or_null(arena, &value,
                        GetEnvironmentVariableW(widen(arena, name), value.text, LONGEST_PATH));
}

/* Git Bash sets LANG by itself, so only a Chinese one there says anything. */
bool os_speaks_chinese(void) {
    return os_locale_is_chinese() || PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE;
}

const char *os_current_folder(Arena *arena) {
    WidePath path;
    return path_or_null(arena, &path, GetCurrentDirectoryW(LONGEST_PATH, path.text));
}

const char *os_program_path(Arena *arena) {
    WidePath path;
    return path_or_null(arena, &path, GetModuleFileNameW(NULL, path.text, LONGEST_PATH));
}

long os_process_id(void) {
    return (long)GetCurrentProcessId();
}

static SRWLOCK drafts_lock = SRWLOCK_INIT;

void os_hold_drafts(void) {
    AcquireSRWLockExclusive(&drafts_lock);
}

void os_release_drafts(void) {
    ReleaseSRWLockExclusive(&drafts_lock);
}

int64_t os_milliseconds(void) {
    return (int64_t)GetTickCount64();
}

void os_sleep(int32_t milliseconds) {
    Sleep((DWORD)milliseconds);
}

size_t os_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

struct OsThread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

static unsigned __stdcall run_thread(void *argument) {
    const OsThread *thread = argument;
    thread->work(thread->context);
    return 0;
}

OsThread *os_thread_start(void (*work)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (OsThread){.work = work, .context = context};
    thread->handle = as_handle((intptr_t)_beginthreadex(NULL, THREAD_STACK, run_thread, thread,
                                                        STACK_SIZE_PARAM_IS_A_RESERVATION, NULL));
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

struct OsMonitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

OsMonitor *os_monitor_new(void) {
    return calloc(1, sizeof(OsMonitor)); /* The lock and the condition both start as zeros. */
}

void os_monitor_free(OsMonitor *monitor) {
    free(monitor);
}

void os_lock(OsMonitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void os_unlock(OsMonitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void os_wait(OsMonitor *monitor) {
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void os_wake_all(OsMonitor *monitor) {
    WakeAllConditionVariable(&monitor->changed);
}

/* The child splits its command line itself. Backslashes are doubled only before a quote. */
static void put_argument(Buffer *line, const char *argument) {
    buffer_text(line, line->size > 0 ? " \"" : "\"");
    for (;; argument++) {
        const size_t backslashes = strspn(argument, "\\");
        argument += backslashes;
        const bool before_quote = *argument == '"' || *argument == '\0';
        buffer_repeat(line, '\\', before_quote ? 2 * backslashes : backslashes);
        if (*argument == '"')
            buffer_char(line, '\\');
        if (!*argument)
            break;
        buffer_char(line, *argument);
    }
    buffer_char(line, '"');
}

static bool inheritable(HANDLE handle) {
    return SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

static void release_environment(void *holder) {
    FreeEnvironmentStringsW(*(wchar_t **)holder);
}

/* An environment is a run of strings that ends with an empty one. */
static wchar_t *environment_for(Arena *arena, const OsCommand *command) {
    wchar_t **own = NEW(arena, wchar_t *);
    arena_defer(arena, release_environment, own);
    *own = GetEnvironmentStringsW();
    Buffer *block = arena_buffer(arena);
    for (const wchar_t *at = *own; at && *at; at += wcslen(at) + 1)
        if (os_command_inherits(command, narrow(arena, at)))
            buffer_add(block, (Slice){(const char *)at, (wcslen(at) + 1) * sizeof *at});
    buffer_repeat(block, '\0', 2 * sizeof(wchar_t));
    arena_buffer_bytes(arena, block);
    return (wchar_t *)(void *)block->data;
}

/* Only the child's own ends of the pipes are made inheritable. */
static OsError start(const wchar_t *program, wchar_t *line, wchar_t *environment, HANDLE input,
                     HANDLE output, bool with_errors, OsChild *child) {
    HANDLE nothing =
        CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = input,
                            .hStdOutput = output,
                            .hStdError = with_errors ? output : nothing};
    PROCESS_INFORMATION started = {0};
    const bool good = inheritable(input) && inheritable(output) && inheritable(nothing) &&
                      CreateProcessW(program, line, NULL, NULL, TRUE, CREATE_UNICODE_ENVIRONMENT,
                                     environment, NULL, &streams, &started);
    const OsError error = good ? 0 : last_error();
    CloseHandle(nothing);
    if (good)
        CloseHandle(started.hThread);
    child->process = (intptr_t)started.hProcess;
    return error;
}

OsError os_spawn(Arena *arena, const OsCommand *command, OsChild *child) {
    const char *const *arguments = command->arguments;
    wchar_t *environment = environment_for(arena, command);
    /* Left to itself, CreateProcess would run a git.exe that lies in the current folder. */
    WidePath program;
    const char *folders = os_environment(arena, "PATH");
    if (!folders || SearchPathW(widen(arena, folders), widen(arena, arguments[0]), L".exe",
                                LONGEST_PATH, program.text, NULL) == 0)
        return ENOENT;
    Buffer *line = arena_buffer(arena);
    for (; *arguments; arguments++)
        put_argument(line, *arguments);
    wchar_t *wide_line = widen(arena, arena_string(arena, arena_buffer_bytes(arena, line)));
    HANDLE input[2] = {NULL, NULL};
    HANDLE output[2] = {NULL, NULL};
    const bool piped = CreatePipe(&input[0], &input[1], NULL, PIPE_SIZE) &&
                       CreatePipe(&output[0], &output[1], NULL, PIPE_SIZE);
    OsError error = 0;
    if (piped)
        error = start(program.text, wide_line, environment, input[0], output[1],
                      command->with_errors, child);
    else
        error = last_error();
    /* The child's ends are closed here in any case, and ours too if it did not start. */
    HANDLE unwanted[] = {input[0], output[1], error ? input[1] : NULL, error ? output[0] : NULL};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        if (unwanted[i])
            CloseHandle(unwanted[i]);
    child->input.handle = (intptr_t)input[1];
    child->output.handle = (intptr_t)output[0];
    return error;
}

int os_finish(const OsChild *child) {
    os_close(child->input);
    os_close(child->output);
    DWORD status = MAXDWORD;
    WaitForSingleObject(as_handle(child->process), INFINITE);
    GetExitCodeProcess(as_handle(child->process), &status);
    CloseHandle(as_handle(child->process));
    return (int)status;
}
