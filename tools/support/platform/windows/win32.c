/* Windows's errors, paths and handles, in the platform layer's terms. */
#include "support/platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

enum { LARGEST_WRITE = 1 << 24 };

static const struct {
    DWORD windows;
    int standard;
} errors[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},    {ERROR_INVALID_NAME, ENOENT},
    {ERROR_BAD_PATHNAME, ENOENT},     {ERROR_ACCESS_DENIED, EACCES},     {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_LOCK_VIOLATION, EAGAIN},    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_DIRECTORY, ENOTDIR},        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
    {ERROR_DISK_FULL, ENOSPC},        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM}, {ERROR_BROKEN_PIPE, EPIPE},
    {ERROR_NO_DATA, EPIPE},           {ERROR_BAD_EXE_FORMAT, ENOEXEC},   {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
};

static int standard_error(DWORD windows)
{
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (errors[i].windows == windows)
            return errors[i].standard;
    return EIO;
}

bool win32_fail(void)
{
    errno = standard_error(GetLastError());
    return false;
}

bool win32_check(BOOL result)
{
    return result ? true : win32_fail();
}

char *win32_path(const char *path)
{
    char *copy = _strdup(path);
    if (!copy)
        return NULL;

    for (char *at = copy; *at; at++)
        if (*at == '\\')
            *at = '/';
    return copy;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

    /* A folder can be opened only with backup semantics. */
    DWORD flags = access == QUERY_ACCESS ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL;
    HANDLE handle = CreateFileA(path, access, sharing, NULL, disposition, flags, NULL);
    if (win32_check(handle != INVALID_HANDLE_VALUE))
        return handle;

    /* Of a folder, Windows says only that access is denied. */
    DWORD attributes = errno == EACCES ? GetFileAttributesA(path) : INVALID_FILE_ATTRIBUTES;
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY)
        errno = EISDIR;
    return NULL;
}

bool win32_close(HANDLE handle, bool has_succeeded)
{
    BOOL is_closed = CloseHandle(handle);
    return has_succeeded && win32_check(is_closed);
}

bool win32_read(HANDLE handle, size_t enough, Contents *contents)
{
    size_t capacity = 0;
    while (contents->size < enough) {
        if (!contents_grow(contents, &capacity))
            return false;

        /* A read of no bytes is the end, unless it is from a pipe whose writer is still there and wrote nothing. */
        DWORD count = 0;
        if (!ReadFile(handle, contents->bytes + contents->size, (DWORD)(capacity - contents->size), &count, NULL))
            return GetLastError() == ERROR_BROKEN_PIPE ? true : win32_fail();
        if (count == 0 && !PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL))
            return true;

        contents_extend(contents, count);
    }
    return true;
}

bool win32_write(HANDLE handle, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        DWORD wanted = (DWORD)MIN(size - done, (size_t)LARGEST_WRITE);
        DWORD count = 0;
        if (!WriteFile(handle, (const char *)bytes + done, wanted, &count, NULL))
            return win32_fail();
        done += count;
    }
    return true;
}

/* Turns \\?\C:\file into C:/file, and \\?\UNC\host\file into //host/file. It changes its argument. */
static char *plain_path(char *extended)
{
    char *path = extended + strlen("\\\\?\\");
    if (starts_with(path, "UNC\\")) {
        path += strlen("UN");
        *path = '\\';
    }
    return win32_path(path);
}

char *win32_final_path(HANDLE handle)
{
    DWORD room = GetFinalPathNameByHandleA(handle, NULL, 0, 0) + 1;
    char *extended = malloc(room);
    if (!extended)
        return NULL;

    bool is_found = win32_check(GetFinalPathNameByHandleA(handle, extended, room, 0) != 0);
    char *path = is_found ? plain_path(extended) : NULL;
    free(extended);
    return path;
}
