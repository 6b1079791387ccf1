/* Loading a libshaderc. */
#include "library.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *address)
{
    if (address)
        return address;

    fprintf(stderr, "%s\n", dlerror());
    exit(EXIT_FAILURE);
}

/* `function` is the address of a pointer to a function of any type. */
static void find(void *handle, const char *name, void *function)
{
    void *address = checked(dlsym(handle, name));
    memcpy(function, (const void *)&address, sizeof address);
}

#define FIND_FUNCTION(name) find(handle, "shaderc_" #name, (void *)&library.name);
#define FIND_OPTION(name) find(handle, "shaderc_compile_options_" #name, (void *)&library.options.name);

Library library_load(const char *path)
{
    void *handle = checked(dlopen(path, RTLD_NOW | RTLD_LOCAL));
    Library library;
    LIBRARY_FUNCTIONS(FIND_FUNCTION)
    OPTION_FUNCTIONS(FIND_OPTION)
    return library;
}
