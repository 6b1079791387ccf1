# demi-regress, with the real glslang as its reference and lavapipe as its device.

if(NOT TARGET demi_regress_parts)
    demi_add_skipped_test(regress/program "the Vulkan loader and its headers")
    return()
endif()

find_program(DEMI_PEER_glslangValidator glslangValidator HINTS ${tools_prefix}/bin NO_CMAKE_INSTALL_PREFIX)
foreach(script faults own_shaders recording reports)
    demi_add_device_test(regress/${script} sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:demi-regress>
                         $<TARGET_FILE:demi> ${DEMI_PEER_glslangValidator})
endforeach()
