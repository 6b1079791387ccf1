# Shaders run on a Vulkan device. CTest chooses lavapipe; by itself the program takes the loader's first device.

if(NOT TARGET demi_gpu OR NOT DEMI_VULKAN_LOADER)
    demi_add_skipped_test(run/device "the Vulkan loader and its headers")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(test_device ${sources})
target_link_libraries(test_device PRIVATE PkgConfig::CHECK ${DEMI_VULKAN_LOADER})
demi_use_gpu(test_device)

set(groups
    operations matrices conversions integers layouts widening emulation mediump packing moves rounding sampling
    extensions folds)
foreach(group ${groups})
    foreach(flag "" -O -Os)
        demi_add_device_test(run/${group}${flag} test_device ${flag})
        set_property(TEST run/${group}${flag} APPEND PROPERTY ENVIRONMENT CK_RUN_CASE=${group})
    endforeach()
endforeach()
