/* What this build of demi is. */
#include "demi/demi.h"
#include "language/language.h"

const char *demi_version(void)
{
    return DEMI_VERSION;
}

const char *demi_extension(size_t index)
{
    for (int id = 1; id < EXTENSION_COUNT; id++)
        if (extensions[id].is_built && index-- == 0)
            return known_text(extensions[id].known);
    return NULL;
}
