/* This process, its environment and its clock, on POSIX systems. */
#define _GNU_SOURCE
#include "support/platform/system.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <time.h>

#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>
#endif

enum {
    USUAL_COLUMNS = 80, /* for a terminal that does not know its width */
    LARGE_PAGE_BYTES = 2 << 20,
};

void platform_start(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

char *platform_own_path(void)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t room = sizeof path;
    return _NSGetExecutablePath(path, &room) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

void *platform_allocate_large(size_t size)
{
    void *block = aligned_alloc(LARGE_PAGE_BYTES, size);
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
