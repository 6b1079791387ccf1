# libdemi, static and shared, from one set of objects. Neither shows a program any name but the header's.

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
include(cmake/Generate.cmake)

add_library(demi_objects OBJECT ${library_sources} ${generated_sources})
set_target_properties(demi_objects PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON
    INTERPROCEDURAL_OPTIMIZATION OFF)
target_include_directories(demi_objects PRIVATE include src ${generated})
add_dependencies(demi_objects demi_tables)
demi_set_flags(demi_objects)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/demi/demi.h)
file(READ include/demi/demi.h header)
string(REGEX MATCHALL "\nDEMI_API [^(]+" exports "${header}")
list(TRANSFORM exports REPLACE ".*[ *\n]" "")
file(CONFIGURE OUTPUT exports.map CONTENT "{ global: ${exports}; local: *; };\n")
list(JOIN exports "\n" export_lines)
file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${export_lines}\n")
list(TRANSFORM exports PREPEND --keep-global-symbol= OUTPUT_VARIABLE keep_exports)

function(demi_add_library target kind)
    add_library(${target} ${kind} ${ARGN})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${target} PRIVATE m)
    demi_set_flags(${target})
endfunction()

# With its inner names still visible, for the tests of its parts.
demi_add_library(demi_library STATIC $<TARGET_OBJECTS:demi_objects>)

demi_add_library(demi_shared SHARED $<TARGET_OBJECTS:demi_objects>)
set_target_properties(demi_shared PROPERTIES OUTPUT_NAME demi EXPORT_NAME shared
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
# Apple's linker takes no version script, and the objects' hidden visibility is enough there.
if(WIN32)
    target_sources(demi_shared PRIVATE ${PROJECT_BINARY_DIR}/exports.def)
    target_link_options(demi_shared PRIVATE $<$<BOOL:${MINGW}>:-static-libgcc>)
elseif(NOT APPLE)
    target_link_options(demi_shared PRIVATE -Wl,--version-script=${PROJECT_BINARY_DIR}/exports.map)
endif()

# demi_add_archive(TARGET OBJECT_LIBRARIES OBJCOPY_FLAG...): a static library whose only global names are those that the
# flags keep. In an archive of many objects, names such as `type_array` would clash with a program's own. In one they
# can be local. That takes objcopy, so a toolchain without it gets a plain archive.
function(demi_add_archive target object_libraries)
    list(TRANSFORM object_libraries REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    if(APPLE OR NOT CMAKE_OBJCOPY)
        demi_add_library(${target} STATIC ${objects})
        return()
    endif()

    set(whole ${PROJECT_BINARY_DIR}/${target}${CMAKE_C_OUTPUT_EXTENSION})
    add_custom_command(OUTPUT ${whole}
        COMMAND ${CMAKE_LINKER} -r -o ${whole} ${objects}
        COMMAND ${CMAKE_OBJCOPY} ${ARGN} ${whole}
        DEPENDS ${object_libraries} ${objects}
        COMMENT "Joining the objects of ${target}"
        COMMAND_EXPAND_LISTS VERBATIM)
    demi_add_library(${target} STATIC ${whole})
endfunction()

demi_add_archive(demi_static demi_objects ${keep_exports})
set_target_properties(demi_static PROPERTIES OUTPUT_NAME demi EXPORT_NAME static LINKER_LANGUAGE C)

add_library(demi::static ALIAS demi_static)
add_library(demi::shared ALIAS demi_shared)
if(BUILD_SHARED_LIBS)
    add_library(demi::demi ALIAS demi_shared)
else()
    add_library(demi::demi ALIAS demi_static)
endif()
