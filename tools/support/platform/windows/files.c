/* Reading and replacing whole files on Windows. */
#include "support/platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

bool platform_read_some(const char *path, size_t enough, Contents *contents)
{
    *contents = (Contents){0};
    if (!path)
        return win32_read(GetStdHandle(STD_INPUT_HANDLE), enough, contents);

    HANDLE handle = win32_open(path, GENERIC_READ, OPEN_EXISTING);
    if (!handle)
        return false;
    return win32_close(handle, win32_read(handle, enough, contents));
}

static bool write_and_close(HANDLE handle, const void *bytes, size_t size)
{
    return win32_close(handle, win32_write(handle, bytes, size));
}

/* Makes a new file beside `path`, and returns its handle, or null. After a success the caller frees `*name`. */
static HANDLE create_temporary(const char *path, char **name)
{
    for (unsigned attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        *name = temporary_name(path, GetCurrentProcessId(), attempt);
        if (!*name)
            return NULL;

        HANDLE handle = win32_open(*name, GENERIC_WRITE, CREATE_NEW);
        if (handle)
            return handle;

        free(*name);
        if (errno != EEXIST)
            return NULL;
    }
    return NULL;
}

static bool replace(const char *path, const void *bytes, size_t size)
{
    char *temporary;
    HANDLE handle = create_temporary(path, &temporary);
    if (!handle)
        return false;

    bool is_written = write_and_close(handle, bytes, size);
    bool is_replaced = is_written && platform_rename(temporary, path);

    if (!is_replaced)
        DeleteFileA(temporary);
    free(temporary);
    return is_replaced;
}

bool platform_write(const char *path, const void *bytes, size_t size)
{
    if (!path)
        return win32_write(GetStdHandle(STD_OUTPUT_HANDLE), bytes, size);

    HANDLE existing = win32_open(path, GENERIC_WRITE, OPEN_EXISTING);
    if (!existing)
        return replace(path, bytes, size);
    if (GetFileType(existing) != FILE_TYPE_DISK)
        return write_and_close(existing, bytes, size);

    /* If the path is a link, its target is what is replaced. */
    char *target = win32_final_path(existing);
    CloseHandle(existing);

    bool is_written = replace(target ? target : path, bytes, size);
    free(target);
    return is_written;
}
