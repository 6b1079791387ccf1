/* Loading shared libraries while the program runs. */
#include "support/platform/windows/win32.h"

#include <errno.h>

SharedLibrary *platform_load_library(const char *name)
{
    HMODULE library = LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!library)
        errno = ENOENT;
    return (SharedLibrary *)library;
}

AnyFunction *platform_find_function(SharedLibrary *library, const char *name)
{
    return (AnyFunction *)GetProcAddress((HMODULE)library, name);
}
