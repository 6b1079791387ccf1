/* Fuzzes the reader of SPIR-V, and reflection. What can be trimmed can be inspected, both before and after, and does
 * not grow. */
#include "fuzz.h"
#include "setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    demi_options *options = setup_options("-q");
    demi_result *inspected = demi_inspect(options, "input", data, size);
    demi_result *trimmed = demi_trim(options, "input", data, size);
    fuzz_check_result(inspected);
    fuzz_check_result(trimmed);
    size_t count = 0;
    if (demi_result_words(trimmed, &count))
        REQUIRE(demi_result_status(inspected) == DEMI_OK && count * 4 <= size && fuzz_module_is_readable(trimmed));
    demi_result_free(inspected);
    demi_result_free(trimmed);
    demi_options_free(options);
    return 0;
}
