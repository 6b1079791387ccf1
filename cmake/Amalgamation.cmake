# demi.c and demi.h: the whole library as one source file, for vendoring. packaging/amalgamate makes it.

if(CMAKE_CROSSCOMPILING)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS packaging/amalgamate/*.c)
add_executable(demi_amalgamate EXCLUDE_FROM_ALL ${sources})
demi_set_flags(demi_amalgamate)

# The system's headers, and then flex and bison, define macros that the other sources must not see. So those come last.
set(last ${PROJECT_SOURCE_DIR}/src/base/file_system.c ${generated}/parse/parser.c ${generated}/scanner.c)
set(sources ${library_sources} ${generated_sources})
list(REMOVE_ITEM sources ${last})

set(DEMI_AMALGAMATION_DIR ${PROJECT_BINARY_DIR}/amalgamation)
file(MAKE_DIRECTORY ${DEMI_AMALGAMATION_DIR})
add_custom_command(OUTPUT ${DEMI_AMALGAMATION_DIR}/demi.c ${DEMI_AMALGAMATION_DIR}/demi.h
    COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:demi_amalgamate>
            ${DEMI_AMALGAMATION_DIR}/demi.c ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/src ${generated} ${sources} ${last}
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/include/demi/demi.h ${DEMI_AMALGAMATION_DIR}
    DEPENDS demi_amalgamate demi_tables ${generated}/tables.stamp ${sources} ${last} ${headers} include/demi/demi.h
    COMMENT "Amalgamating the library"
    VERBATIM)
add_custom_target(demi_amalgamation DEPENDS ${DEMI_AMALGAMATION_DIR}/demi.c)
