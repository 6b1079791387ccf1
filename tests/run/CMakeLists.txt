# Shaders run on a Vulkan device. CTest chooses lavapipe; by itself the program takes the loader's first device.

get_filename_component(tools_prefix "${DEMI_SPIRV_VAL}/../.." ABSOLUTE)
find_path(DEMI_VULKAN_HEADERS vulkan/vulkan.h HINTS ${tools_prefix}/include)
find_library(DEMI_VULKAN_LOADER vulkan HINTS ${tools_prefix}/lib)
find_file(DEMI_LAVAPIPE_ICD NAMES lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json lvp_icd.json
    HINTS ${tools_prefix} /usr PATH_SUFFIXES share/vulkan/icd.d)
if(NOT DEMI_VULKAN_HEADERS OR NOT DEMI_VULKAN_LOADER)
    demi_add_test(run/device sh -c
        "echo 'skipped: the Vulkan loader or its headers are missing' && [ \"$DEMI_NO_SKIPS\" != 1 ] && exit 77")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(test_device ${sources})
target_include_directories(test_device SYSTEM PRIVATE ${DEMI_VULKAN_HEADERS} ${SPIRV_GRAMMAR_DIR})
target_link_libraries(test_device PRIVATE PkgConfig::CHECK ${DEMI_VULKAN_LOADER})

# Each shader runs once, so lavapipe need neither optimise nor cache it. The driver's own leaks are not demi's.
set(environment GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=true ASAN_OPTIONS=detect_leaks=0)
if(DEMI_LAVAPIPE_ICD)
    list(APPEND environment VK_DRIVER_FILES=${DEMI_LAVAPIPE_ICD})
endif()
foreach(group operations matrices conversions integers layouts widening sampling extensions)
    demi_add_test(run/${group} test_device)
    set_tests_properties(run/${group} PROPERTIES ENVIRONMENT "CK_RUN_CASE=${group};${environment}")
endforeach()
