# Depfiles with odd paths, as the real build tools read them. Each script takes the paths of demi and of CMake.

foreach(script cmake emit_ninja make_and_ninja refusals)
    demi_add_test(depfiles/${script} sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:demi> ${CMAKE_COMMAND})
endforeach()
