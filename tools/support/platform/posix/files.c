/* Reading and replacing whole files on POSIX systems. */
#define _GNU_SOURCE
#include "support/platform/posix/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

bool platform_read_some(const char *path, size_t enough, Contents *contents)
{
    *contents = (Contents){0};
    if (!path)
        return descriptor_read(STDIN_FILENO, enough, contents);

    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    return descriptor_close(descriptor, descriptor_read(descriptor, enough, contents));
}

bool platform_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

static bool write_and_close(int descriptor, const void *bytes, size_t size)
{
    return descriptor_close(descriptor, descriptor_write(descriptor, bytes, size));
}

/* Makes a new file beside `path`, and returns its descriptor, or -1. After a success the caller frees `*name`. */
static int create_temporary(const char *path, mode_t mode, char **name)
{
    for (unsigned attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        *name = temporary_name(path, (unsigned long)getpid(), attempt);
        if (!*name)
            return -1;

        int descriptor = open(*name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0)
            return descriptor;

        free(*name);
        if (errno != EEXIST)
            return -1;
    }
    return -1;
}

/* `old` is null if there is no file yet. The last step is a plain rename, which file watchers see as a new version. */
static bool replace(const char *path, const struct stat *old, const void *bytes, size_t size)
{
    char *temporary;
    int descriptor = create_temporary(path, old ? old->st_mode & PERMISSION_BITS : NEW_FILE_MODE, &temporary);
    if (descriptor < 0)
        return false;

    if (old)
        descriptor_copy_permissions(descriptor, old);
    bool is_written = write_and_close(descriptor, bytes, size);
    bool is_replaced = is_written && platform_rename(temporary, path);

    int error = errno;
    if (!is_replaced)
        unlink(temporary);
    free(temporary);
    errno = error;
    return is_replaced;
}

/* `target` is the end of any chain of links. */
static bool write_target(const char *target, const void *bytes, size_t size)
{
    struct stat old;
    if (stat(target, &old) != 0)
        return replace(target, NULL, bytes, size);
    if (S_ISREG(old.st_mode) && !is_stream_entry(target))
        return replace(target, &old, bytes, size);

    int descriptor = open_device(target);
    return descriptor >= 0 && write_and_close(descriptor, bytes, size);
}

bool platform_write(const char *path, const void *bytes, size_t size)
{
    if (!path)
        return descriptor_write(STDOUT_FILENO, bytes, size);

    char *target = platform_follow_links(path);
    if (!target)
        return false;

    bool is_written = write_target(target, bytes, size);
    free(target);
    return is_written;
}
