# Random shaders, compiled in several ways and run on lavapipe.

if(NOT TARGET demi_gpu)
    demi_add_skipped_test(random/seeds "the Vulkan loader and its headers")
    return()
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(test_random ${sources})
demi_use_gpu(test_random)

demi_add_device_test(random/values test_random values 0 32)
demi_add_device_test(random/flow test_random flow 0 48)
demi_add_device_test(random/fragment test_random fragment 0 48)
