/* Fuzzes the preprocessor, and the text of -E. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    demi_result *result = fuzz_translate(demi_preprocess, data, size);
    REQUIRE(demi_result_status(result) != DEMI_OK || demi_result_text(result, NULL));
    demi_result_free(result);
    return 0;
}
