/* Threads and mutexes on POSIX systems. */
#define _GNU_SOURCE
#include "support/platform/system.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

struct Thread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

struct Mutex {
    pthread_mutex_t handle;
};

unsigned platform_core_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif

    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}

static void *run_thread(void *argument)
{
    const Thread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

Thread *platform_start_thread(void (*work)(void *context), void *context)
{
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.work = work, .context = context};

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    int error = pthread_create(&thread->handle, &attributes, run_thread, thread);
    pthread_attr_destroy(&attributes);

    if (error) {
        free(thread);
        errno = error;
        return NULL;
    }
    return thread;
}

void platform_join_thread(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

Mutex *platform_new_mutex(void)
{
    Mutex *mutex = malloc(sizeof *mutex);
    if (mutex)
        pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void platform_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->handle);
}

void platform_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->handle);
}

void platform_free_mutex(Mutex *mutex)
{
    if (mutex)
        pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}
