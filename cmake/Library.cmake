# libdemi, static and shared, from one set of objects. Neither shows a program any name but the header's.

set(layers base preprocess tree check parse link spirv lower api)
list(TRANSFORM layers REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB library_sources CONFIGURE_DEPENDS ${patterns})
include(cmake/Generate.cmake)

add_library(demi_objects OBJECT ${library_sources} ${generated_sources})
set_target_properties(demi_objects PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON
    INTERPROCEDURAL_OPTIMIZATION OFF)
target_include_directories(demi_objects PRIVATE include src ${generated})
target_compile_definitions(demi_objects PRIVATE DEMI_VERSION="${PROJECT_VERSION}")
add_dependencies(demi_objects demi_tables)
demi_set_flags(demi_objects)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/demi/demi.h)
file(READ include/demi/demi.h header)
string(REGEX MATCHALL "\nDEMI_API [^(]+" exports "${header}")
list(TRANSFORM exports REPLACE ".*[ *\n]" "")
file(CONFIGURE OUTPUT exports.map CONTENT "{ global: ${exports}; local: *; };\n")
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
target_link_options(demi_shared PRIVATE LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map
                                        $<$<BOOL:${MINGW}>:-static-libgcc>)

# In an archive of many objects, names such as `type_array` would clash with a program's own. In one they can be local.
set(whole ${PROJECT_BINARY_DIR}/libdemi${CMAKE_C_OUTPUT_EXTENSION})
add_custom_command(OUTPUT ${whole}
    COMMAND ${CMAKE_LINKER} -r -o ${whole} $<TARGET_OBJECTS:demi_objects>
    COMMAND ${CMAKE_OBJCOPY} ${keep_exports} ${whole}
    DEPENDS demi_objects $<TARGET_OBJECTS:demi_objects>
    COMMENT "Joining the library's objects"
    COMMAND_EXPAND_LISTS VERBATIM)
demi_add_library(demi_static STATIC ${whole})
set_target_properties(demi_static PROPERTIES OUTPUT_NAME demi EXPORT_NAME static LINKER_LANGUAGE C)

add_library(demi::static ALIAS demi_static)
add_library(demi::shared ALIAS demi_shared)
if(BUILD_SHARED_LIBS)
    add_library(demi::demi ALIAS demi_shared)
else()
    add_library(demi::demi ALIAS demi_static)
endif()
