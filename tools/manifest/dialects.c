/* The names that a manifest gives the dialects. */
#include "manifest/manifest.h"

static const char dialect_names[][sizeof "glslangValidator"] = {
    [DEMI_DIALECT_DEMI] = "demi",
    [DEMI_DIALECT_GLSLANG] = "glslangValidator",
    [DEMI_DIALECT_GLSLC] = "glslc",
};

const char *manifest_dialect_name(demi_dialect dialect)
{
    return dialect_names[dialect];
}

bool manifest_find_dialect(const char *name, demi_dialect *dialect)
{
    for (size_t i = 0; i < COUNT_OF(dialect_names); i++) {
        if (is_same_text(name, dialect_names[i])) {
            *dialect = (demi_dialect)i;
            return true;
        }
    }
    return false;
}
