# ./dev bench. Its test shows that it runs; no test depends on a timing.

if(DEMI_SANITIZE)
    return()
endif()

add_executable(demi_meter meter.c)
demi_set_flags(demi_meter)
demi_link_statically(demi_meter)

demi_add_test_program(demi_bench bench.c processes.c report.c warm.c)
add_dependencies(demi_bench demi demi_meter)

# glslang 12, which Debian 12 has, cannot parse a source without preprocessing it first. An older libshaderc lacks
# functions that ../shaderc/library.c loads.
find_path(DEMI_GLSLANG_HEADERS glslang/Include/glslang_c_interface.h HINTS ${tools_prefix}/include)
find_library(DEMI_GLSLANG_LIBRARY libglslang.so HINTS ${tools_prefix}/lib)
find_library(DEMI_GLSLANG_LIMITS libglslang-default-resource-limits.so HINTS ${tools_prefix}/lib)
find_library(DEMI_SHADERC_LIBRARY libshaderc.so HINTS ${tools_prefix}/lib)
set(has_libglslang 0)
if(DEMI_GLSLANG_HEADERS AND DEMI_GLSLANG_LIBRARY AND DEMI_GLSLANG_LIMITS AND DEMI_SHADERC_LIBRARY
   AND TARGET demi_shaderc)
    file(STRINGS ${DEMI_GLSLANG_HEADERS}/glslang/Include/glslang_c_interface.h found REGEX set_preprocessed_code)
    file(STRINGS ${DEMI_SHADERC_HEADERS}/shaderc/shaderc.h has_all_functions REGEX set_max_id_bound)
    if(found AND has_all_functions)
        set(has_libglslang 1)
        target_sources(demi_bench PRIVATE libglslang.c libshaderc.c ../shaderc/library.c)
        add_dependencies(demi_bench demi_shaderc)
        target_compile_definitions(demi_bench PRIVATE
            OUR_SHADERC="$<TARGET_FILE:demi_shaderc>" REAL_SHADERC="${DEMI_SHADERC_LIBRARY}")
        target_include_directories(demi_bench SYSTEM PRIVATE ${DEMI_GLSLANG_HEADERS})
        target_link_libraries(demi_bench PRIVATE ${DEMI_GLSLANG_LIBRARY} ${DEMI_GLSLANG_LIMITS} ${CMAKE_DL_LIBS})
    endif()
endif()
target_compile_definitions(demi_bench PRIVATE HAS_LIBGLSLANG=${has_libglslang} DEMI="$<TARGET_FILE:demi>"
    DROP_IN="${DEMI_DROP_IN_DIR}" METER="$<TARGET_FILE:demi_meter>" OWN_SHADERS="${CMAKE_CURRENT_SOURCE_DIR}/own.demi")

demi_add_test(bench/runs sh ${CMAKE_CURRENT_SOURCE_DIR}/runs.sh ${PROJECT_SOURCE_DIR} $<TARGET_FILE:demi_bench> ${has_libglslang})
