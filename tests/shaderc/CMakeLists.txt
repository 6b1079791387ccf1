# demi's libshaderc beside the real one. ffmpeg.sh is not among these tests, since it needs FFmpeg.

# Older releases have other defaults, and lack the function that is looked for here.
find_library(DEMI_SHADERC_LIBRARY libshaderc.so HINTS ${tools_prefix}/lib)
if(TARGET demi_shaderc)
    file(STRINGS ${DEMI_SHADERC_HEADERS}/shaderc/shaderc.h is_recent REGEX set_max_id_bound)
endif()
if(NOT DEMI_SHADERC_LIBRARY OR NOT is_recent)
    demi_add_skipped_test(shaderc/side_by_side "libshaderc 2026")
    return()
endif()

demi_add_check_test(side_by_side side_by_side.c cases.c library.c)
add_dependencies(test_side_by_side demi_shaderc)
target_include_directories(test_side_by_side SYSTEM PRIVATE ${DEMI_SHADERC_HEADERS})
target_link_libraries(test_side_by_side PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(test_side_by_side PRIVATE
    OUR_SHADERC="$<TARGET_FILE:demi_shaderc>" REAL_SHADERC="${DEMI_SHADERC_LIBRARY}")

# A sanitizer makes the call to dlopen its own, so the library's run path does not find SPIRV-Tools.
get_filename_component(folder ${DEMI_SHADERC_LIBRARY} DIRECTORY)
if(DEMI_SANITIZE)
    set_tests_properties(shaderc/side_by_side PROPERTIES ENVIRONMENT LD_LIBRARY_PATH=${folder})
endif()
