# demi build. Each script takes the paths of demi and of a C compiler.

demi_add_check_test(manifest manifest.c sandbox.c)
foreach(script determinism interruptions lost_files ninja outputs places rebuilds shards)
    demi_add_test(batch/${script} sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:demi> ${CMAKE_C_COMPILER})
endforeach()
