/* Runs compiled shaders on a Vulkan device and compares their results with C's. The loader's variables, such as
 * VK_DRIVER_FILES, choose the device; Check's CK_RUN_CASE chooses a group of tests. */
#include "shader.h"

#include "support/skip.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    void (*add)(TCase *tests);
} groups[] = {
    {"operations", add_operation_tests}, {"matrices", add_matrix_tests},      {"conversions", add_conversion_tests},
    {"integers", add_integer_tests},     {"layouts", add_layout_tests},       {"widening", add_widening_tests},
    {"sampling", add_sampling_tests},    {"extensions", add_extension_tests},
};

static void reset(void)
{
    random_reset();
    range_set_denormals_bound(true);
}

int main(void)
{
    if (!device_open())
        return skip_for_lack_of("a Vulkan 1.3 device");
    const VkPhysicalDeviceVulkan12Properties *driver = &device()->v12;
    printf("%s, %s: rounding to nearest is %s, denormals %s\n", device()->core.properties.deviceName,
           driver->driverInfo, driver->shaderRoundingModeRTEFloat16 ? "promised" : "not promised",
           driver->shaderDenormPreserveFloat16 ? "are kept" : "may be flushed");

    Suite *suite = suite_create("run");
    for (int i = 0; i < COUNT_OF(groups); i++) {
        TCase *tests = tcase_create(groups[i].name);
        tcase_add_checked_fixture(tests, reset, NULL);
        groups[i].add(tests);
        suite_add_tcase(suite, tests);
    }
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK); /* a driver's threads do not survive a fork */
    srunner_run_all(runner, CK_ENV);
    bool has_passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    printf("%d of these were skipped\n", skipped_tests());
    srunner_free(runner);
    device_close();
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
