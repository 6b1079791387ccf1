/* Threads and mutexes on Windows. */
#include "support/platform/windows/win32.h"

#include <process.h>
#include <stdlib.h>

struct Thread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

struct Mutex {
    SRWLOCK handle;
};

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
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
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
