# The program as its users run it. Each script takes the path of demi.

foreach(peer glslang glslc)
    find_program(DEMI_PEER_${peer} ${peer} HINTS ${tools_prefix}/bin NO_CMAKE_INSTALL_PREFIX)
    demi_add_test(cli/as_${peer} sh ${CMAKE_CURRENT_SOURCE_DIR}/peers.sh $<TARGET_FILE:demi> ${DEMI_PEER_${peer}}
                  ${CMAKE_CURRENT_SOURCE_DIR}/${peer}.txt)
endforeach()

foreach(script drop_in faults includes linked_uniforms lost_files messages recorded_arguments reflection saved_files tools)
    demi_add_test(cli/${script} sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:demi>)
endforeach()
