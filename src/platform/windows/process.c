/* This process, its clock and its threads, on Windows. */
#include "platform/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>

enum { LONGEST_PATH = 32768 };

struct Thread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

struct Mutex {
    SRWLOCK handle;
};

void platform_start(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

char *platform_own_path(void)
{
    char path[LONGEST_PATH];
    return GetModuleFileNameA(NULL, path, sizeof path) || win32_fail() ? win32_path(path) : NULL;
}

/* Large pages take a privilege here. */
void *platform_allocate_large(size_t size)
{
    return malloc(size);
}

bool platform_set_variable(const char *name, const char *value)
{
    return _putenv_s(name, value) == 0;
}

/* A console counts as a terminal once it takes escape sequences. */
unsigned platform_terminal_columns(FILE *stream)
{
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stream));
    CONSOLE_SCREEN_BUFFER_INFO screen;
    DWORD mode;
    if (!GetConsoleScreenBufferInfo(console, &screen) || !GetConsoleMode(console, &mode) ||
        !SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return 0;
    return (unsigned)(screen.srWindow.Right - screen.srWindow.Left + 1);
}

double platform_seconds(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

unsigned platform_core_count(void)
{
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count ? count : 1;
}

static unsigned __stdcall run_thread(void *argument)
{
    const Thread *thread = argument;
    thread->work(thread->context);
    return 0;
}

Thread *platform_start_thread(void (*work)(void *context), void *context)
{
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.work = work, .context = context};
    thread->handle =
        (HANDLE)_beginthreadex(NULL, THREAD_STACK_BYTES, run_thread, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void platform_join_thread(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

Mutex *platform_new_mutex(void)
{
    Mutex *mutex = malloc(sizeof *mutex);
    if (mutex)
        InitializeSRWLock(&mutex->handle);
    return mutex;
}

void platform_lock(Mutex *mutex)
{
    AcquireSRWLockExclusive(&mutex->handle);
}

void platform_unlock(Mutex *mutex)
{
    ReleaseSRWLockExclusive(&mutex->handle);
}

void platform_free_mutex(Mutex *mutex)
{
    free(mutex);
}
