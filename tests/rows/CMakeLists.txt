# A shader for every row of the tables of built-in functions and variables, and the SPIR-V names that demi uses.

# SPIRV-Headers do not state their release, so 1.4.350 is recognised by capabilities that 1.4.341 lacks.
set(grammar_path ${SPIRV_GRAMMAR_DIR}/spirv.core.grammar.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${grammar_path})
file(READ ${grammar_path} grammar)
foreach(capability AbortKHR PoisonFreezeKHR DotProductFloat8AccFloat32VALVE)
    string(FIND "${grammar}" "\"${capability}\"" position)
    if(position EQUAL -1)
        foreach(test spirv_names valid glslang)
            demi_add_skipped_test(rows/${test} "SPIRV-Headers 1.4.350")
        endforeach()
        return()
    endif()
endforeach()

demi_add_test_program(test_spirv_names spirv_names.c)
demi_add_test(rows/spirv_names test_spirv_names)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/spirv_names\\.c$")
demi_add_test_program(test_rows ${sources})
demi_add_test(rows/valid test_rows valid)
demi_add_test(rows/glslang test_rows glslang)
