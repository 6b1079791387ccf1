cmake_minimum_required(VERSION 3.20)
project(demi VERSION 0.1.0 DESCRIPTION "A GLSL to SPIR-V compiler with exact 16-bit floats" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" demi_is_top_level)
option(DEMI_TESTS "Build the tests" ${demi_is_top_level})
option(DEMI_WERROR "Make compiler warnings errors" OFF)
set(DEMI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
if(demi_is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Flags.cmake)
include(cmake/SpirvHeaders.cmake)

set(layers base preprocess tree check parse link spirv lower api)
list(TRANSFORM layers REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB library_sources CONFIGURE_DEPENDS ${patterns})
include(cmake/Generate.cmake)

add_library(demi_library STATIC ${library_sources} ${generated_sources})
add_library(demi::demi ALIAS demi_library)
set_target_properties(demi_library PROPERTIES OUTPUT_NAME demi C_VISIBILITY_PRESET hidden)
target_include_directories(demi_library PUBLIC include PRIVATE src ${generated})
target_compile_definitions(demi_library PRIVATE DEMI_VERSION="${PROJECT_VERSION}")
target_link_libraries(demi_library PUBLIC m)
add_dependencies(demi_library demi_tables)
demi_set_flags(demi_library)

include(cmake/Programs.cmake)

if(DEMI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
