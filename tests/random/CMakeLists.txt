# Random shaders, compiled by glslang and by demi, and run on lavapipe.

if(NOT TARGET demi_regress_parts)
    demi_add_skipped_test(random/seeds "the Vulkan loader and its headers")
    return()
endif()
file(GLOB sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(test_random ${sources})
target_link_libraries(test_random PRIVATE demi_regress_parts)

demi_add_device_test(random/seeds test_random 0 48)
