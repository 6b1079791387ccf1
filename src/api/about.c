/* What this build of demi is. */
#include "base/language.h"
#include "demi/demi.h"

const char *demi_version(void)
{
    return DEMI_VERSION;
}

const char *demi_extension(size_t index)
{
    for (int id = 1; id < EXTENSION_COUNT; id++)
        if (extensions[id].is_built && index-- == 0)
            return word_text(extensions[id].word);
    return NULL;
}
