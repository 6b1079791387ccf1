/* What a path leads to on POSIX systems: a file, another path by way of a link, or one of this process's streams. */
#define _GNU_SOURCE
#include "support/platform/posix/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { MOST_LINKS = 40, NO_STREAM = -1, NANOSECONDS_PER_SECOND = 1000000000 };

static FileKind kind_of(mode_t mode)
{
    if (S_ISREG(mode))
        return FILE_REGULAR;
    return S_ISDIR(mode) ? FILE_FOLDER : FILE_OTHER;
}

/* The arithmetic is unsigned, so that a time too far from 1970 wraps around. */
static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)time.tv_nsec);
}

bool platform_status(const char *path, FileStatus *status)
{
    struct stat file;
    int result = path ? stat(path, &file) : fstat(STDIN_FILENO, &file);
    if (result != 0)
        return false;

    *status = (FileStatus){.kind = kind_of(file.st_mode),
                           .size = (uint64_t)file.st_size,
                           .modified = nanoseconds(file.st_mtim),
                           .changed = nanoseconds(file.st_ctim),
                           .device = file.st_dev,
                           .number = file.st_ino};
    return true;
}

char *platform_real_path(const char *path)
{
    return realpath(path, NULL);
}

/* The usual file system of macOS ignores case. Only the letters of ASCII are folded here. */
char *platform_comparable_path(const char *path)
{
    char *copy = strdup(path);
#ifdef __APPLE__
    for (char *at = copy; at && *at; at++)
        if (*at >= 'a' && *at <= 'z')
            *at += 'A' - 'a';
#endif
    return copy;
}

/* The folder is compared by identity, since /dev/fd has other names, such as /proc/self/fd. */
bool is_stream_entry(const char *path)
{
    const char *name = path_name(path);
    bool is_number = *name && !name[strspn(name, "0123456789")];
    if (!is_number)
        return false;

    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);

    struct stat found, wanted;
    if (stat(folder, &found) != 0 || stat("/dev/fd", &wanted) != 0)
        return false;
    return found.st_dev == wanted.st_dev && found.st_ino == wanted.st_ino;
}

/* The path that a link's target stands for: a relative one starts from the link's folder. Frees `link`. */
static char *resolve_target(char *link, const char *target)
{
    size_t folder_length = *target == '/' ? 0 : (size_t)(path_name(link) - link);
    link[folder_length] = '\0';

    char *path = platform_join(link, target);
    free(link);
    return path;
}

/* An entry of /dev/fd is a link too. It is not followed, or a file that the shell opened with >> would be replaced. */
char *platform_follow_links(const char *path)
{
    char *current = strdup(path);
    for (int count = 0; count < MOST_LINKS; count++) {
        if (!current)
            break;

        char target[PATH_MAX];
        ssize_t size = readlink(current, target, sizeof target - 1);
        if (size < 0 || is_stream_entry(current))
            return current;

        target[size] = '\0';
        current = resolve_target(current, target);
    }

    errno = current ? ELOOP : ENOMEM;
    free(current);
    return NULL;
}

/* The descriptor that the path leads to, or NO_STREAM. */
static int stream_of(const char *path)
{
    char *target = platform_follow_links(path);
    int stream = NO_STREAM;
    if (target && is_stream_entry(target))
        stream = (int)strtol(path_name(target), NULL, 10);
    free(target);
    return stream;
}

bool platform_is_stream(const char *path)
{
    return stream_of(path) != NO_STREAM;
}

/* A stream is duplicated, since opening it again would lose its position. */
int open_device(const char *path)
{
    int stream = stream_of(path);
    if (stream == NO_STREAM)
        return open(path, O_WRONLY | O_CLOEXEC);
    return fcntl(stream, F_DUPFD_CLOEXEC, 0);
}
