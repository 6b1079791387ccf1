# The programs, and the code that they share.

# demi_add_tool_library(TARGET FOLDER LIBRARY...): the sources of a folder of tools/, but for any main.c.
function(demi_add_tool_library target folder)
    file(GLOB sources CONFIGURE_DEPENDS tools/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${ARGN})
    demi_set_flags(${target})
endfunction()

demi_add_tool_library(demi_support support demi_library m)
target_include_directories(demi_support PUBLIC tools src)
if(WIN32)
    file(GLOB system_sources CONFIGURE_DEPENDS tools/support/platform/windows/*.c)
    set(program_resources tools/support/platform/windows/program.rc)
    target_link_options(demi_support INTERFACE LINKER:--stack,8388608)
else()
    file(GLOB system_sources CONFIGURE_DEPENDS tools/support/platform/posix/*.c)
    find_package(Threads REQUIRED)
    target_link_libraries(demi_support PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
endif()
target_sources(demi_support PRIVATE tools/support/platform/portable.c ${system_sources})

demi_add_tool_library(demi_command command demi_support)
demi_add_tool_library(demi_manifest manifest demi_support)
demi_add_tool_library(demi_build demi/build demi_command demi_manifest)

# It takes the library's objects and not their archive, so that optional_code.ld can name them by their folders.
add_executable(demi tools/demi/main.c $<TARGET_OBJECTS:demi_objects> ${program_resources})
add_executable(demi::compiler ALIAS demi)
set_target_properties(demi PROPERTIES EXPORT_NAME compiler)
target_link_libraries(demi PRIVATE demi_build)
demi_set_flags(demi)
demi_link_statically(demi)
demi_set_optional_code_apart(demi)

# demi's other names, in a folder that a user puts first on PATH.
set(drop_in_names glslangValidator glslang glslc)
set(DEMI_DROP_IN_DIR ${PROJECT_BINARY_DIR}/drop-in)
file(MAKE_DIRECTORY ${DEMI_DROP_IN_DIR})
foreach(name IN LISTS drop_in_names)
    add_custom_command(TARGET demi POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E $<IF:$<BOOL:${WIN32}>,copy,create_symlink> $<TARGET_FILE:demi>
                ${DEMI_DROP_IN_DIR}/${name}${CMAKE_EXECUTABLE_SUFFIX}
        VERBATIM)
endforeach()

# Vulkan's loader is loaded only when a shader is to run. Within the build, that is the one which is found here.
find_path(DEMI_VULKAN_HEADERS vulkan/vulkan.h HINTS ${tools_prefix}/include $ENV{VULKAN_SDK}/include)
find_library(DEMI_VULKAN_LOADER NAMES vulkan vulkan-1 HINTS ${tools_prefix}/lib $ENV{VULKAN_SDK}/lib)
function(demi_use_gpu target)
    target_link_libraries(${target} PRIVATE demi_gpu)
    if(DEMI_VULKAN_LOADER)
        get_filename_component(folder ${DEMI_VULKAN_LOADER} DIRECTORY)
        set_property(TARGET ${target} APPEND PROPERTY BUILD_RPATH ${folder})
        # The loader looks for layers' libraries there too, which it does only for the older kind of run path.
        target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--disable-new-dtags>)
    endif()
endfunction()

find_package(PNG QUIET)
if(NOT DEMI_VULKAN_HEADERS OR NOT PNG_FOUND)
    message(STATUS "demi-regress: left out, since it needs Vulkan's headers and libpng")
else()
    demi_add_tool_library(demi_gpu gpu demi_support)
    target_include_directories(demi_gpu SYSTEM PUBLIC ${DEMI_VULKAN_HEADERS} ${SPIRV_GRAMMAR_DIR})
    demi_add_tool_library(demi_regress_parts regress demi_gpu demi_command demi_manifest PNG::PNG)
    file(GLOB sources CONFIGURE_DEPENDS tools/regress/*/*.c)
    target_sources(demi_regress_parts PRIVATE ${sources})

    add_executable(demi-regress tools/regress/main.c ${program_resources})
    target_link_libraries(demi-regress PRIVATE demi_regress_parts)
    demi_use_gpu(demi-regress)
    demi_set_flags(demi-regress)
endif()

find_path(DEMI_JANSSON_HEADERS jansson.h)
find_library(DEMI_JANSSON_LIBRARY jansson)
if(NOT DEMI_JANSSON_HEADERS OR NOT DEMI_JANSSON_LIBRARY)
    message(STATUS "demi-lsp: left out, since it needs Jansson")
else()
    demi_add_tool_library(demi_lsp_parts lsp demi_command demi_manifest ${DEMI_JANSSON_LIBRARY})
    target_include_directories(demi_lsp_parts SYSTEM PUBLIC ${DEMI_JANSSON_HEADERS})

    add_executable(demi-lsp tools/lsp/main.c ${program_resources})
    target_link_libraries(demi-lsp PRIVATE demi_lsp_parts)
    demi_set_flags(demi-lsp)
endif()
