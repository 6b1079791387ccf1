# Random shaders, compiled by glslang and by demi, and run on lavapipe.

if(NOT TARGET demi_regress_parts)
    demi_add_test(random/seeds sh -c
        "echo 'skipped: the Vulkan loader or its headers are missing' && [ \"$DEMI_NO_SKIPS\" != 1 ] && exit 77")
    return()
endif()
file(GLOB sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(test_random ${sources})
target_link_libraries(test_random PRIVATE demi_regress_parts)

# Each shader runs once, so lavapipe need neither optimise nor cache it. The driver's own leaks are not demi's.
set(environment GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=true ASAN_OPTIONS=detect_leaks=0)
if(DEMI_LAVAPIPE_ICD)
    list(APPEND environment VK_DRIVER_FILES=${DEMI_LAVAPIPE_ICD})
endif()
demi_add_test(random/seeds test_random 0 48)
set_tests_properties(random/seeds PROPERTIES ENVIRONMENT "${environment}")
