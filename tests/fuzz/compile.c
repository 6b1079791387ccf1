/* Fuzzes the whole compiler. A module must at least define each id that it uses, unless the shader spells out SPIR-V.
 */
#include "fuzz.h"

#include <string.h>

static bool has_intrinsics(const uint8_t *data, size_t size)
{
    static const char prefix[] = "spirv_";
    for (size_t i = 0; i + strlen(prefix) <= size; i++)
        if (memcmp(data + i, prefix, strlen(prefix)) == 0)
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    demi_result *result = fuzz_translate(demi_compile, data, size);
    REQUIRE(demi_result_status(result) != DEMI_OK || has_intrinsics(data, size) || fuzz_module_is_readable(result));
    demi_result_free(result);
    return 0;
}
