# demi-regress, with the real glslang as its reference and lavapipe as its device.

demi_add_test(regress/deliberate_list sh ${CMAKE_CURRENT_SOURCE_DIR}/deliberate_list.sh)
if(NOT TARGET demi_regress_parts)
    demi_add_skipped_test(regress/program "Vulkan's headers and libpng")
    return()
endif()

find_program(DEMI_PEER_glslangValidator glslangValidator HINTS ${tools_prefix}/bin NO_CMAKE_INSTALL_PREFIX)
set(scripts
    constants deliberate device_limits faults given_inputs layer lost_files moved_values nothing_compared own_shaders
    progress recording reports samplers stages stored_baseline unoptimised)
foreach(script ${scripts})
    demi_add_device_test(regress/${script} sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:demi-regress>
                         $<TARGET_FILE:demi> ${DEMI_PEER_glslangValidator})
endforeach()
set_tests_properties(regress/own_shaders PROPERTIES TIMEOUT 900)
