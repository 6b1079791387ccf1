# Shaders run on a Vulkan device. CTest chooses lavapipe; by itself the program takes the loader's first device.

if(NOT TARGET demi_regress_parts)
    demi_add_skipped_test(run/device "the Vulkan loader and its headers")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(test_device ${sources})
target_link_libraries(test_device PRIVATE PkgConfig::CHECK demi_regress_parts)

foreach(group operations matrices conversions integers layouts widening sampling extensions)
    demi_add_device_test(run/${group} test_device)
    set_property(TEST run/${group} APPEND PROPERTY ENVIRONMENT CK_RUN_CASE=${group})
endforeach()
