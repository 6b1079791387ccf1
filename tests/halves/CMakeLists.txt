# The tools for porting to halves, as their users run them. Each script takes the paths of demi and demi-regress.

set(here ${CMAKE_CURRENT_SOURCE_DIR})
foreach(script fixes flags)
    demi_add_test(halves/${script} sh ${here}/${script}.sh $<TARGET_FILE:demi>)
endforeach()

if(NOT TARGET demi_regress_parts)
    demi_add_skipped_test(halves/device "Vulkan's headers and libpng")
    return()
endif()
foreach(script guide lines measures page printing)
    demi_add_device_test(halves/${script} sh ${here}/${script}.sh $<TARGET_FILE:demi> $<TARGET_FILE:demi-regress>)
endforeach()
