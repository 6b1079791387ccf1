/* The two functions that are about versions alone. */
#include "shaderc/internal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The latest version of SPIR-V that demi writes, and the revision of its specification. */
enum { SPIRV_VERSION = 0x10600, SPIRV_REVISION = 1 };

static const char *const profile_names[] = {[shaderc_profile_none] = "",
                                            [shaderc_profile_core] = "core",
                                            [shaderc_profile_compatibility] = "compatibility",
                                            [shaderc_profile_es] = "es"};

void shaderc_get_spv_version(unsigned *version, unsigned *revision)
{
    *version = SPIRV_VERSION;
    *revision = SPIRV_REVISION;
}

static bool version_exists(long version)
{
    demi_options *options = demi_options_new();
    bool exists = options && version > 0 && version <= INT32_MAX &&
                  demi_options_set(options, DEMI_FORCED_VERSION, (uint32_t)version);
    demi_options_free(options);
    return exists;
}

bool shaderc_parse_version_profile(const char *text, int *version, shaderc_profile *profile)
{
    if (!isdigit((unsigned char)*text))
        return false;

    char *rest;
    long number = strtol(text, &rest, 10);
    rest += strspn(rest, " \t");
    for (size_t i = 0; i < sizeof profile_names / sizeof *profile_names; i++) {
        if (strcmp(rest, profile_names[i]) == 0 && version_exists(number)) {
            *version = (int)number;
            *profile = (shaderc_profile)i;
            return true;
        }
    }
    return false;
}
