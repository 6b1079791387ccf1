# Shaders run on a Vulkan device. CTest chooses lavapipe; by itself the program takes the loader's first device.

if(NOT TARGET demi_regress_parts)
    demi_add_skipped_test(run/device "the Vulkan loader and its headers")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(test_device ${sources})
target_link_libraries(test_device PRIVATE PkgConfig::CHECK demi_regress_parts)

# Each shader runs once, so lavapipe need neither optimise nor cache it. The driver's own leaks are not demi's.
set(environment GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=true ASAN_OPTIONS=detect_leaks=0)
if(DEMI_LAVAPIPE_ICD)
    list(APPEND environment VK_DRIVER_FILES=${DEMI_LAVAPIPE_ICD})
endif()
foreach(group operations matrices conversions integers layouts widening sampling extensions)
    demi_add_test(run/${group} test_device)
    set_tests_properties(run/${group} PROPERTIES ENVIRONMENT "CK_RUN_CASE=${group};${environment}")
endforeach()
