# What find_package(demi) reads: demi::demi, demi::static, demi::shared, demi::compiler and demi_add_shaders.

include("${CMAKE_CURRENT_LIST_DIR}/demi-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AddShaders.cmake")

if(NOT TARGET demi::demi)
    add_library(demi::demi INTERFACE IMPORTED)
    if(BUILD_SHARED_LIBS)
        target_link_libraries(demi::demi INTERFACE demi::shared)
    else()
        target_link_libraries(demi::demi INTERFACE demi::static)
    endif()
endif()
