/* Files that stay open, to be read or written a piece at a time or to be locked, on POSIX systems. */
#define _GNU_SOURCE
#include "support/platform/posix/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

struct OpenFile {
    int descriptor;
};

static int open_in_mode(const char *path, OpenMode mode)
{
    static const int flags[] = {
        [OPEN_READ] = O_RDONLY,
        [OPEN_APPEND] = O_RDWR | O_APPEND | O_CREAT,
        [OPEN_EMPTY] = O_RDWR | O_APPEND | O_CREAT | O_TRUNC,
    };
    if (mode == OPEN_DEVICE)
        return open_device(path);
    return open(path, flags[mode] | O_CLOEXEC, NEW_FILE_MODE);
}

OpenFile *platform_open(const char *path, OpenMode mode)
{
    OpenFile *file = malloc(sizeof *file);
    if (!file)
        return NULL;

    file->descriptor = open_in_mode(path, mode);
    if (file->descriptor < 0) {
        free(file);
        return NULL;
    }
    return file;
}

void platform_copy_permissions(OpenFile *file, const char *path)
{
    struct stat other;
    if (stat(path, &other) == 0)
        descriptor_copy_permissions(file->descriptor, &other);
}

bool platform_read_at(OpenFile *file, uint64_t offset, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(file->descriptor, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (count == 0)
            errno = EIO;
        if (count <= 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

bool platform_append(OpenFile *file, const void *bytes, size_t size)
{
    return descriptor_write(file->descriptor, bytes, size);
}

bool platform_close(OpenFile *file)
{
    if (!file)
        return true;

    bool is_closed = descriptor_close(file->descriptor, true);
    free(file);
    return is_closed;
}

bool system_lock(OpenFile *file, bool waits)
{
    return flock(file->descriptor, waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
}
