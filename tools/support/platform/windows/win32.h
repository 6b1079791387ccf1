/* What the Windows files share. program.manifest makes UTF-8 the programs' code page, so the functions whose names end
 * in A take UTF-8. */
#ifndef DEMI_SUPPORT_PLATFORM_WINDOWS_WIN32_H
#define DEMI_SUPPORT_PLATFORM_WINDOWS_WIN32_H

#include "support/platform/system.h"

#define WIN32_LEAN_AND_MEAN
#define NOGDI                    /* GDI has a function Escape, and base/arena.h a type of that name */
#define OpenFile WindowsOpenFile /* an obsolete function has the name of our type */
#include <windows.h>
#undef OpenFile

/* Windows counts time in ticks of 100 ns. */
enum { NANOSECONDS_PER_TICK = 100, TICKS_PER_SECOND = 10000000 };

/* For win32_open: access that only allows questions about the file, which may then be a folder too. */
enum { QUERY_ACCESS = 0 };

/* Sets errno from GetLastError, and returns false. */
bool win32_fail(void);

/* Takes what a call to Windows returned, and sets errno if that means failure. */
bool win32_check(BOOL result);

/* A copy of the path, with '/' for '\\'. */
char *win32_path(const char *path);

/* Null on failure. Others may read, write and rename the file while it is open, as on POSIX systems. */
HANDLE win32_open(const char *path, DWORD access, DWORD disposition);

/* Closes a file after some work on it, and returns whether both succeeded. errno has the first failure. */
bool win32_close(HANDLE handle, bool has_succeeded);

/* Reads into empty contents, until the end of the file or pipe or until there are at least `enough` bytes. */
bool win32_read(HANDLE handle, size_t enough, Contents *contents);
bool win32_write(HANDLE handle, const void *bytes, size_t size);

/* The absolute path of an open file, with no links in it. */
char *win32_final_path(HANDLE handle);

/* Windows gives many numbers in two halves. */
static inline uint64_t win32_number(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

#endif
