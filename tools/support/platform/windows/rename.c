/* Replacing a file on Windows, which refuses to rename one file over another that is open.
 *
 * An engine that reloads shaders, an editor or a virus scanner may hold an output open. What can be done then depends
 * on what that reader allows:
 * - If it allows renaming, the old file is moved aside and deleted, and the reader keeps the old bytes.
 * - Otherwise it gets a while to close the file.
 * - If it still has not, and allows writing, as fopen does, the file is overwritten in place. */
#include "support/platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_ATTEMPTS = 40, PAUSE_MILLISECONDS = 25 };

static bool move_over(const char *from, const char *to)
{
    return win32_check(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING));
}

/* Whether a reader may be why move_over failed. A folder or a read-only file at `to` gives the same errors. */
static bool may_be_held(const char *to)
{
    if (errno != EACCES && errno != EBUSY)
        return false;

    DWORD attributes = GetFileAttributesA(to);
    return attributes == INVALID_FILE_ATTRIBUTES ||
           !(attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY));
}

/* Gives the file a temporary name, which is returned. */
static char *move_aside(const char *path)
{
    for (unsigned attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        char *aside = temporary_name(path, GetCurrentProcessId(), attempt);
        if (!aside || win32_check(MoveFileExA(path, aside, 0)))
            return aside;

        free(aside);
        if (errno != EEXIST)
            return NULL;
    }
    return NULL;
}

static bool move_in_two_steps(const char *from, const char *to)
{
    char *aside = move_aside(to);
    if (!aside)
        return false;

    bool is_moved = move_over(from, to);
    bool is_restored = !is_moved && MoveFileExA(aside, to, 0);
    if (!is_restored)
        DeleteFileA(aside);
    free(aside);
    return is_moved;
}

static bool write_in_place(const char *path, const Contents *contents)
{
    HANDLE handle = win32_open(path, GENERIC_WRITE, OPEN_EXISTING);
    if (!handle)
        return false;

    bool is_written = win32_write(handle, contents->bytes, contents->size) && win32_check(SetEndOfFile(handle));
    return win32_close(handle, is_written);
}

static bool move_by_copying(const char *from, const char *to)
{
    Contents contents;
    bool is_copied = platform_read(from, &contents) && write_in_place(to, &contents);
    free(contents.bytes);

    if (is_copied)
        DeleteFileA(from);
    return is_copied;
}

bool platform_rename(const char *from, const char *to)
{
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        if (move_over(from, to))
            return true;
        if (!may_be_held(to))
            return false;
        if (move_in_two_steps(from, to))
            return true;

        Sleep(PAUSE_MILLISECONDS);
    }
    return move_by_copying(from, to);
}
