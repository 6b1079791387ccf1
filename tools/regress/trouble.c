/* The program's own errors. */
#include "regress/trouble.h"

#include "support/platform.h"

#include <errno.h>

bool complain(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("demi-regress: error: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    return false;
}

bool write_or_complain(const char *path, const Text *text)
{
    if (!platform_write(path, text->bytes.items, text->bytes.count))
        return complain("cannot write '%s': %s", path, strerror(errno));
    return true;
}
