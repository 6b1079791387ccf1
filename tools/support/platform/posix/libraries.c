/* Loading shared libraries while the program runs. */
#include "support/platform.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>

SharedLibrary *platform_load_library(const char *name)
{
    SharedLibrary *library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        errno = ENOENT;
    return library;
}

AnyFunction *platform_find_function(SharedLibrary *library, const char *name)
{
    void *address = dlsym(library, name);
    AnyFunction *function;
    memcpy((void *)&function, (const void *)&address, sizeof function);
    return function;
}
