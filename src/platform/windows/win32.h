/* What the Windows files share. The programs' manifest makes UTF-8 their code page, so the "A" functions serve. */
#ifndef DEMI_PLATFORM_WINDOWS_WIN32_H
#define DEMI_PLATFORM_WINDOWS_WIN32_H

#include "platform/system.h"

#define WIN32_LEAN_AND_MEAN
#define OpenFile WindowsOpenFile /* an obsolete function has the name of our type */
#include <windows.h>
#undef OpenFile

/* Sets errno from GetLastError, and returns false. */
bool win32_fail(void);

/* A copy of the path, with '/' for '\\'. */
char *win32_path(const char *path);

/* `contents` starts empty. A pipe's end is like a file's. */
bool win32_read(HANDLE handle, size_t enough, Contents *contents);
bool win32_write(HANDLE handle, const void *bytes, size_t size);

/* In units of 100 ns. */
static inline int64_t win32_ticks(FILETIME time)
{
    return (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

#endif
