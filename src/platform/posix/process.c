/* This process, its clock and its threads, on POSIX systems. */
#define _GNU_SOURCE
#include "platform/system.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80, LARGE_PAGE = 2 << 20 };

struct Thread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

struct Mutex {
    pthread_mutex_t handle;
};

void platform_start(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

char *platform_own_path(void)
{
    return realpath("/proc/self/exe", NULL);
}

void *platform_allocate_large(size_t size)
{
    void *block = aligned_alloc(LARGE_PAGE, size);
#ifdef MADV_HUGEPAGE
    if (block)
        madvise(block, size, MADV_HUGEPAGE);
#endif
    return block;
}

bool platform_set_variable(const char *name, const char *value)
{
    return setenv(name, value, 1) == 0;
}

unsigned platform_terminal_columns(FILE *stream)
{
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

double platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

unsigned platform_core_count(void)
{
    cpu_set_t allowed;
    long count =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);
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
    if (!error)
        return thread;
    free(thread);
    errno = error;
    return NULL;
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
