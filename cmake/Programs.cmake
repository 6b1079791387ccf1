# The programs, and the code that they share.

file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/*.c)
add_library(demi_platform STATIC ${platform_sources})
target_include_directories(demi_platform PUBLIC src)
demi_set_flags(demi_platform)
if(WIN32)
    file(GLOB system_sources CONFIGURE_DEPENDS src/platform/windows/*.c)
    set(program_resources src/platform/windows/program.rc)
    target_link_options(demi_platform INTERFACE LINKER:--stack,8388608)
else()
    file(GLOB system_sources CONFIGURE_DEPENDS src/platform/posix/*.c)
    find_package(Threads REQUIRED)
    target_link_libraries(demi_platform PUBLIC Threads::Threads)
endif()
target_sources(demi_platform PRIVATE ${system_sources})

# All of the demi program but its `main`.
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c src/batch/*.c)
list(FILTER command_sources EXCLUDE REGEX "/src/cli/main\\.c$")
add_library(demi_commands STATIC ${command_sources})
target_link_libraries(demi_commands PUBLIC demi_platform demi_library m)
demi_set_flags(demi_commands)

add_executable(demi src/cli/main.c ${program_resources})
add_executable(demi::compiler ALIAS demi)
set_target_properties(demi PROPERTIES EXPORT_NAME compiler)
target_link_libraries(demi PRIVATE demi_commands)
demi_set_flags(demi)
demi_link_statically(demi)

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

find_path(DEMI_VULKAN_HEADERS vulkan/vulkan.h HINTS ${tools_prefix}/include $ENV{VULKAN_SDK}/include)
find_library(DEMI_VULKAN_LOADER NAMES vulkan vulkan-1 HINTS ${tools_prefix}/lib $ENV{VULKAN_SDK}/lib)
if(NOT DEMI_VULKAN_HEADERS OR NOT DEMI_VULKAN_LOADER)
    message(STATUS "demi-regress: left out, since it needs Vulkan's loader and headers")
else()
    file(GLOB regress_sources CONFIGURE_DEPENDS src/regress/*.c)
    list(FILTER regress_sources EXCLUDE REGEX "/main\\.c$")
    add_library(demi_regress_parts STATIC ${regress_sources})
    target_include_directories(demi_regress_parts SYSTEM PUBLIC ${DEMI_VULKAN_HEADERS} ${SPIRV_GRAMMAR_DIR})
    target_link_libraries(demi_regress_parts PUBLIC demi_commands ${DEMI_VULKAN_LOADER})
    demi_set_flags(demi_regress_parts)

    add_executable(demi-regress src/regress/main.c ${program_resources})
    target_link_libraries(demi-regress PRIVATE demi_regress_parts)
    demi_set_flags(demi-regress)
endif()
