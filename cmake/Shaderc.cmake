# A libshaderc of demi's, in a folder of its own under each name that programs look for.

find_path(DEMI_SHADERC_HEADERS shaderc/shaderc.h HINTS ${tools_prefix}/include $ENV{VULKAN_SDK}/include)
find_path(DEMI_SPIRV_TOOLS_HEADERS spirv-tools/libspirv.h HINTS ${tools_prefix}/include $ENV{VULKAN_SDK}/include)
if(NOT DEMI_SHADERC_HEADERS OR NOT DEMI_SPIRV_TOOLS_HEADERS)
    message(STATUS "libshaderc: left out, since it needs the headers of shaderc and SPIRV-Tools")
    return()
endif()

set(DEMI_SHADERC_DIR ${PROJECT_BINARY_DIR}/shaderc)
file(GLOB sources CONFIGURE_DEPENDS tools/shaderc/*.c)
add_library(demi_shaderc_objects OBJECT ${sources} tools/support/platform/$<IF:$<BOOL:${WIN32}>,windows,posix>/libraries.c)
set_target_properties(demi_shaderc_objects PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(demi_shaderc_objects PRIVATE include tools src)
target_include_directories(demi_shaderc_objects SYSTEM PRIVATE ${DEMI_SHADERC_HEADERS} ${DEMI_SPIRV_TOOLS_HEADERS})
demi_set_flags(demi_shaderc_objects)

set(objects $<TARGET_OBJECTS:demi_shaderc_objects> $<TARGET_OBJECTS:demi_objects>)
file(CONFIGURE OUTPUT shaderc.map CONTENT "{ global: shaderc_*; local: *; };\n")

function(demi_add_shared_shaderc target name)
    add_library(${target} SHARED ${objects})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SOVERSION 1 LINKER_LANGUAGE C
        LIBRARY_OUTPUT_DIRECTORY ${DEMI_SHADERC_DIR} RUNTIME_OUTPUT_DIRECTORY ${DEMI_SHADERC_DIR} BUILD_RPATH "${tools_prefix}/lib")
    target_link_libraries(${target} PRIVATE m ${CMAKE_DL_LIBS})
    target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${PROJECT_BINARY_DIR}/shaderc.map>)
    # Its calls to its own functions must not reach another libshaderc in the same process.
    target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic-functions>)
    demi_set_flags(${target})
endfunction()

demi_add_shared_shaderc(demi_shaderc shaderc)
demi_add_shared_shaderc(demi_shaderc_shared shaderc_shared)

# As in libdemi.a, the inner names are made local so that they cannot clash with a program's own.
demi_add_archive(demi_shaderc_combined "demi_shaderc_objects;demi_objects" --wildcard --keep-global-symbol=shaderc_*)
set_target_properties(demi_shaderc_combined PROPERTIES OUTPUT_NAME shaderc_combined LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${DEMI_SHADERC_DIR})
