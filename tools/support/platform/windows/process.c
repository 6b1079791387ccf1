/* This process, its environment and its clock, on Windows. */
#include "support/platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

enum { LONGEST_PATH = 32768 };

void platform_start(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

char *platform_own_path(void)
{
    char path[LONGEST_PATH];
    if (!win32_check(GetModuleFileNameA(NULL, path, sizeof path) != 0))
        return NULL;
    return win32_path(path);
}

/* On Windows large pages need a special privilege, so these are ordinary ones. */
void *platform_allocate_large(size_t size)
{
    return malloc(size);
}

bool platform_set_variable(const char *name, const char *value)
{
    return _putenv_s(name, value) == 0;
}

/* A console counts as a terminal only if it can be made to take escape sequences. */
unsigned platform_terminal_columns(FILE *stream)
{
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stream));
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(console, &screen))
        return 0;

    DWORD mode;
    if (!GetConsoleMode(console, &mode))
        return 0;
    if (!SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return 0;

    return (unsigned)(screen.srWindow.Right - screen.srWindow.Left + 1);
}

double platform_seconds(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}
