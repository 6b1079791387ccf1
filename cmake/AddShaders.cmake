# demi_add_shaders(TARGET [SOURCES] FILE... [FLAGS FLAG...] [OUTPUT_DIRECTORY FOLDER] [SUFFIX TEXT] [EMBED])
#
# Compiles each shader before TARGET is built, and again when it or a file that it includes changes. demi's
# docs/installing.md tells the rest.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20)

# Sets `name` to a shader's place below the output folder: its place in this project's folder, if it has one.
function(_demi_shader_name source)
    set(name "")
    foreach(root IN ITEMS "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
        cmake_path(IS_PREFIX root "${source}" is_inside)
        if(is_inside AND name STREQUAL "")
            cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${root}" OUTPUT_VARIABLE name)
        endif()
    endforeach()
    if(name STREQUAL "")
        cmake_path(GET source FILENAME name)
    endif()
    set(name "${name}" PARENT_SCOPE)
endfunction()

function(demi_add_shaders target)
    cmake_parse_arguments(PARSE_ARGV 1 given "EMBED" "OUTPUT_DIRECTORY;SUFFIX" "SOURCES;FLAGS")
    list(PREPEND given_SOURCES ${given_UNPARSED_ARGUMENTS})
    if(NOT given_SOURCES)
        message(FATAL_ERROR "demi_add_shaders(${target}) names no shader")
    endif()
    set(compiler demi::compiler)
    if(DEMI_EXECUTABLE)
        set(compiler "${DEMI_EXECUTABLE}")
    endif()
    if(NOT given_FLAGS MATCHES "(^|;)(-G|--client)|opengl")
        list(PREPEND given_FLAGS -V)
    endif()
    set(folder "${CMAKE_CURRENT_BINARY_DIR}")
    if(DEFINED given_OUTPUT_DIRECTORY)
        cmake_path(APPEND folder "${given_OUTPUT_DIRECTORY}")
    endif()

    set(outputs "")
    foreach(source IN LISTS given_SOURCES)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        _demi_shader_name("${source}")
        set(output "${folder}/${name}${given_SUFFIX}.spv")
        set(embedding "")
        if(given_EMBED)
            set(output "${folder}/${name}${given_SUFFIX}.h")
            string(MAKE_C_IDENTIFIER "${name}${given_SUFFIX}" variable)
            set(embedding --vn ${variable})
        endif()
        get_property(taken GLOBAL PROPERTY DEMI_SHADER_OUTPUTS)
        if(output IN_LIST taken)
            message(FATAL_ERROR "demi_add_shaders would write ${output} twice. Give a SUFFIX or an OUTPUT_DIRECTORY.")
        endif()
        set_property(GLOBAL APPEND PROPERTY DEMI_SHADER_OUTPUTS "${output}")
        cmake_path(GET output PARENT_PATH parent)
        # demi refuses a target that Make would misread. Here only CMake reads it.
        set(naming "")
        if(output MATCHES "[=%]")
            string(REPLACE " " "\\ " spelled "${output}")
            set(naming -MT "${spelled}")
        endif()
        add_custom_command(OUTPUT "${output}"
            COMMAND ${CMAKE_COMMAND} -E make_directory "${parent}"
            COMMAND ${compiler} ${given_FLAGS} ${embedding} --depfile "${output}.d" ${naming}
                    -o "${output}" "${source}"
            DEPENDS "${source}" ${compiler}
            DEPFILE "${output}.d"
            WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
            COMMENT "Compiling shader ${name}${given_SUFFIX}"
            COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND outputs "${output}")
    endforeach()

    if(NOT TARGET ${target})
        add_custom_target(${target} ALL DEPENDS ${outputs})
        return()
    endif()
    get_property(taken GLOBAL PROPERTY DEMI_SHADER_OUTPUTS)
    list(LENGTH taken count)
    add_custom_target(${target}_shaders_${count} DEPENDS ${outputs})
    add_dependencies(${target} ${target}_shaders_${count})
    get_target_property(type ${target} TYPE)
    if(given_EMBED AND type STREQUAL "INTERFACE_LIBRARY")
        target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
    elseif(given_EMBED AND NOT type STREQUAL "UTILITY")
        target_include_directories(${target} PRIVATE "${folder}")
    endif()
endfunction()

cmake_policy(POP)
