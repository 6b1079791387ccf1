# A user's project, which the scripts above copy elsewhere. WAY is how it gets demi: package, fetch or vulkan.
cmake_minimum_required(VERSION 3.20)
project(viewer C CXX)

if(WAY STREQUAL "fetch")
    include(FetchContent)
    FetchContent_Declare(demi GIT_REPOSITORY ${DEMI_REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(demi)
else()
    find_package(demi 0.1 REQUIRED)
endif()

add_executable(runtime runtime.c)
target_link_libraries(runtime PRIVATE demi::demi)

add_executable(viewer viewer.cpp)
target_link_libraries(viewer PRIVATE demi::demi)
target_compile_definitions(viewer PRIVATE SHADERS="${PROJECT_SOURCE_DIR}/shaders")

if(NOT WAY STREQUAL "vulkan")
    demi_add_shaders(modules shaders/tint.frag shaders/corner.vert)
    demi_add_shaders(viewer shaders/tint.frag EMBED FLAGS -DCHANNEL=g)
    demi_add_shaders(viewer shaders/tint.frag EMBED FLAGS -DCHANNEL=b SUFFIX _blue)
    return()
endif()

# As a project does that has never heard of demi.
find_package(Vulkan REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/shaders)
function(compile output)
    add_custom_command(OUTPUT shaders/${output}
        COMMAND ${ARGN} ${PROJECT_SOURCE_DIR}/shaders/tint.frag -o shaders/${output}
        DEPFILE shaders/${output}.d
        COMMENT "Compiling shader shaders/${output}"
        VERBATIM)
    target_sources(viewer PRIVATE shaders/${output})
endfunction()
compile(tint.frag.spv Vulkan::glslc -MD)
compile(tint.frag.h Vulkan::glslangValidator -V -DCHANNEL=g --vn shaders_tint_frag --depfile shaders/tint.frag.h.d)
compile(tint.frag_blue.h Vulkan::glslangValidator -V -DCHANNEL=b --vn shaders_tint_frag_blue
        --depfile shaders/tint.frag_blue.h.d)
target_include_directories(viewer PRIVATE ${PROJECT_BINARY_DIR})
