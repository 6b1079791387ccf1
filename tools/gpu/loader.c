/* Opens the Vulkan loader's shared library, and looks up each function in it. */
#include "gpu/loader.h"

#include "support/platform.h"

#define LOADER LIBRARY_FILE("vulkan-1.dll", "libvulkan.1.dylib", "libvulkan.so.1")

static AnyFunction *find(SharedLibrary *loader, const char *name, bool *is_complete)
{
    AnyFunction *function = platform_find_function(loader, name);
    if (!function)
        *is_complete = false;
    return function;
}

bool vulkan_load(Vulkan *vulkan)
{
    SharedLibrary *loader = platform_load_library(LOADER);
    if (!loader)
        return false;

    bool is_complete = true;
#define X(name) vulkan->name = (PFN_##name)find(loader, #name, &is_complete);
    VULKAN_FUNCTIONS(X)
#undef X
    return is_complete;
}
