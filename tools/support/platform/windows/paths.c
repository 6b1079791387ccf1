/* What a path leads to on Windows. */
#include "support/platform/windows/win32.h"

#include <stdlib.h>

/* Windows counts from 1601. */
#define TICKS_BEFORE_1970 INT64_C(116444736000000000)

/* The product is unsigned, so that a time too far from 1970 wraps around. */
static int64_t nanoseconds(LARGE_INTEGER ticks)
{
    return (int64_t)((uint64_t)(ticks.QuadPart - TICKS_BEFORE_1970) * NANOSECONDS_PER_TICK);
}

static bool status_of(HANDLE handle, FileStatus *status)
{
    *status = (FileStatus){.kind = FILE_OTHER};
    if (GetFileType(handle) != FILE_TYPE_DISK)
        return true;

    BY_HANDLE_FILE_INFORMATION file;
    if (!GetFileInformationByHandle(handle, &file))
        return win32_fail();

    FILE_BASIC_INFO times;
    if (!GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times))
        return win32_fail();

    *status = (FileStatus){.kind = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                           .size = win32_number(file.nFileSizeHigh, file.nFileSizeLow),
                           .modified = nanoseconds(times.LastWriteTime),
                           .changed = nanoseconds(times.ChangeTime),
                           .device = file.dwVolumeSerialNumber,
                           .number = win32_number(file.nFileIndexHigh, file.nFileIndexLow)};
    return true;
}

bool platform_status(const char *path, FileStatus *status)
{
    if (!path)
        return status_of(GetStdHandle(STD_INPUT_HANDLE), status);

    HANDLE handle = win32_open(path, QUERY_ACCESS, OPEN_EXISTING);
    if (!handle)
        return false;
    return win32_close(handle, status_of(handle, status));
}

char *platform_real_path(const char *path)
{
    HANDLE handle = win32_open(path, QUERY_ACCESS, OPEN_EXISTING);
    if (!handle)
        return NULL;

    char *real = win32_final_path(handle);
    CloseHandle(handle);
    return real;
}

char *platform_follow_links(const char *path)
{
    char *real = platform_real_path(path);
    return real ? real : win32_path(path);
}

/* File systems compare names in upper case, one UTF-16 unit at a time, whatever the user's language. */
char *platform_comparable_path(const char *path)
{
    enum { MOST_BYTES_PER_UNIT = 3 };
    int room = (int)strlen(path) + 1;
    WCHAR *wide = malloc(room * sizeof *wide);
    if (!wide)
        return NULL;

    int count = MultiByteToWideChar(CP_UTF8, 0, path, room, wide, room);
    LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, wide, count, wide, count);

    char *upper = calloc(room, MOST_BYTES_PER_UNIT);
    if (upper)
        WideCharToMultiByte(CP_UTF8, 0, wide, count, upper, room * MOST_BYTES_PER_UNIT, NULL, NULL);
    free(wide);
    return upper;
}

/* Windows has no paths for a process's streams. */
bool platform_is_stream(const char *path)
{
    (void)path;
    return false;
}
