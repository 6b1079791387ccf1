# What modules ask of a device: demi's own, and other compilers', which are written here in assembly.

find_program(DEMI_SPIRV_AS spirv-as HINTS ${spirv_tools} REQUIRED)
foreach(name sources modules)
    demi_add_check_test(required_by_${name} ${name}.c listing.c)
    target_compile_definitions(test_required_by_${name} PRIVATE
        DEMI="$<TARGET_FILE:demi>" SPIRV_AS="${DEMI_SPIRV_AS}" FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
    add_dependencies(test_required_by_${name} demi)
endforeach()
demi_add_check_test(required_of_devices devices.c)
