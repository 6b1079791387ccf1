# demi as its users get it. The scripts take the project's folder and the build's.

add_executable(example_runtime ${PROJECT_SOURCE_DIR}/examples/runtime.c)
target_link_libraries(example_runtime PRIVATE demi::demi)
demi_set_flags(example_runtime)

function(add_script name)
    demi_add_test(packaging/${name} sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(packaging/${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "SPIRV_VAL=${DEMI_SPIRV_VAL};SPIRV_GRAMMAR_DIR=${SPIRV_GRAMMAR_DIR}")
endfunction()

add_script(example)
add_script(platform_calls)

# A build with sanitizers is not one to ship.
if(DEMI_SANITIZE OR NOT DEMI_INSTALL)
    return()
endif()
foreach(name libraries manual archive debian find_vulkan fetch_content library_only windows shaderc amalgamation)
    add_script(${name})
endforeach()
# These compile demi anew, so they start first.
set_tests_properties(packaging/fetch_content packaging/library_only packaging/windows packaging/amalgamation
    PROPERTIES COST 100)
# Installing and packaging write in the build's folder.
set_tests_properties(packaging/manual packaging/archive packaging/debian packaging/find_vulkan packaging/shaderc
    packaging/amalgamation PROPERTIES RESOURCE_LOCK installing)
