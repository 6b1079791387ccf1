/* Runs compiled shaders on a Vulkan device and compares their results with C's. The loader's variables, such as
 * VK_DRIVER_FILES, choose the device; Check's CK_RUN_CASE chooses a group of tests. With the argument -O or
 * -Os, each shader is optimised. */
#include "shader.h"

#include "support/skip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*add)(TCase *tests);
} groups[] = {
    {"operations", add_operation_tests}, {"matrices", add_matrix_tests},   {"conversions", add_conversion_tests},
    {"integers", add_integer_tests},     {"layouts", add_layout_tests},    {"widening", add_widening_tests},
    {"moves", add_move_tests},           {"rounding", add_rounding_tests}, {"sampling", add_sampling_tests},
    {"extensions", add_extension_tests}, {"folds", add_fold_tests},        {"emulation", add_emulation_tests},
    {"mediump", add_mediump_tests},      {"packing", add_packing_tests},
};

static void reset(void)
{
    random_reset();
    range_set_denormals_bound(true);
}

static bool read_arguments(int count, char **arguments)
{
    if (count == 2 && strcmp(arguments[1], "-O") == 0)
        shader_set_optimization(DEMI_OPTIMIZE_SPEED);
    else if (count == 2 && strcmp(arguments[1], "-Os") == 0)
        shader_set_optimization(DEMI_OPTIMIZE_SIZE);
    else
        return count == 1;
    return true;
}

int main(int count, char **arguments)
{
    if (!read_arguments(count, arguments)) {
        fputs("usage: test_device [-O | -Os]\n", stderr);
        return EXIT_FAILURE;
    }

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
