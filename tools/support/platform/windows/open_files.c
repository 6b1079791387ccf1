/* Files that stay open, to be read or written a piece at a time or to be locked, on Windows. */
#include "support/platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

struct OpenFile {
    HANDLE handle;
};

static const struct {
    DWORD access, disposition;
} modes[] = {
    [OPEN_READ] = {GENERIC_READ, OPEN_EXISTING},
    [OPEN_APPEND] = {GENERIC_READ | FILE_APPEND_DATA, OPEN_ALWAYS},
    [OPEN_EMPTY] = {GENERIC_READ | FILE_APPEND_DATA, CREATE_ALWAYS},
    [OPEN_DEVICE] = {GENERIC_READ | FILE_APPEND_DATA, OPEN_EXISTING},
};

OpenFile *platform_open(const char *path, OpenMode mode)
{
    OpenFile *file = malloc(sizeof *file);
    if (!file)
        return NULL;

    file->handle = win32_open(path, modes[mode].access, modes[mode].disposition);
    if (!file->handle) {
        free(file);
        return NULL;
    }
    return file;
}

/* On Windows a file takes its permissions from its folder. */
void platform_copy_permissions(OpenFile *file, const char *path)
{
    (void)file;
    (void)path;
}

bool platform_read_at(OpenFile *file, uint64_t offset, void *bytes, size_t size)
{
    if (size == 0)
        return true;

    OVERLAPPED position = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count = 0;
    if (!ReadFile(file->handle, bytes, (DWORD)size, &count, &position))
        return win32_fail();

    if (count != size)
        errno = EIO;
    return count == size;
}

bool platform_append(OpenFile *file, const void *bytes, size_t size)
{
    return win32_write(file->handle, bytes, size);
}

bool platform_close(OpenFile *file)
{
    if (!file)
        return true;

    bool is_closed = win32_close(file->handle, true);
    free(file);
    return is_closed;
}

/* Windows locks ranges of bytes, which others then cannot read. So the lock is on one byte far past any file's end. */
bool system_lock(OpenFile *file, bool waits)
{
    OVERLAPPED position = {.OffsetHigh = INT32_MAX};
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return win32_check(LockFileEx(file->handle, flags, 0, 1, 0, &position));
}
