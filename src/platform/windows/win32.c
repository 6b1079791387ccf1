/* Windows's errors, paths and handles, in the platform layer's terms. */
#include "platform/windows/win32.h"

#include <errno.h>
#include <string.h>

enum { MOST_AT_ONCE = 1 << 24 };

bool win32_fail(void)
{
    static const struct {
        DWORD windows;
        int c;
    } errors[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},    {ERROR_INVALID_NAME, ENOENT},
        {ERROR_BAD_PATHNAME, ENOENT},     {ERROR_ACCESS_DENIED, EACCES},     {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_LOCK_VIOLATION, EAGAIN},    {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_DIRECTORY, ENOTDIR},        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
        {ERROR_DISK_FULL, ENOSPC},        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM}, {ERROR_BROKEN_PIPE, EPIPE},
        {ERROR_NO_DATA, EPIPE},           {ERROR_BAD_EXE_FORMAT, ENOEXEC},   {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    };
    DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (errors[i].windows == error)
            errno = errors[i].c;
    return false;
}

char *win32_path(const char *path)
{
    char *copy = _strdup(path);
    for (char *slash = copy; slash && (slash = strchr(slash, '\\'));)
        *slash = '/';
    return copy;
}

bool win32_read(HANDLE handle, size_t enough, Contents *contents)
{
    for (size_t capacity = 0; contents->size < enough;) {
        DWORD count = 0;
        if (!contents_grow(contents, &capacity))
            return false;
        if (!ReadFile(handle, contents->bytes + contents->size, (DWORD)(capacity - contents->size), &count, NULL))
            return GetLastError() == ERROR_BROKEN_PIPE || win32_fail();
        if (!count && GetFileType(handle) != FILE_TYPE_PIPE)
            break;
        contents->size += count;
        contents->bytes[contents->size] = '\0';
    }
    return true;
}

bool win32_write(HANDLE handle, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        DWORD count = size - done < MOST_AT_ONCE ? (DWORD)(size - done) : MOST_AT_ONCE;
        if (!WriteFile(handle, (const char *)bytes + done, count, &count, NULL))
            return win32_fail();
        done += count;
    }
    return true;
}
