# How demi's own targets are compiled and linked.

include(CheckCSourceCompiles)
include(CheckLinkerFlag)

function(demi_set_flags target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    # Folding must not depend on whether the host can fuse a multiply and an add.
    target_compile_options(${target} PRIVATE -Wall -Wextra -ffp-contract=off $<$<CONFIG:Release>:-O2>
                                             $<$<BOOL:${DEMI_WERROR}>:-Werror>)
    # Windows's own printf lacks C99's formats.
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${MINGW}>:__USE_MINGW_ANSI_STDIO=1>)
    # The sanitizer and fuzz builds keep their asserts.
    if(DEMI_SANITIZE)
        target_compile_options(${target} PRIVATE -g -UNDEBUG -fsanitize=${DEMI_SANITIZE} -fno-sanitize-recover=all)
        target_compile_definitions(${target} PRIVATE DEMI_SEPARATE_BLOCKS)
        target_link_options(${target} PUBLIC -fsanitize=${DEMI_SANITIZE})
    endif()
endfunction()

# Loading shared libraries takes longer than compiling a small shader.
function(demi_link_statically target)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static)
    set(CMAKE_REQUIRED_LIBRARIES m)
    check_c_source_compiles("int main(void) { return 0; }" DEMI_CAN_LINK_STATICALLY)
    if(DEMI_CAN_LINK_STATICALLY AND NOT DEMI_SANITIZE)
        target_link_options(${target} PRIVATE -static)
    endif()
endfunction()

# Not every linker takes a script that adds to its own.
function(demi_set_optional_code_apart target)
    set(script ${PROJECT_SOURCE_DIR}/cmake/optional_code.ld)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
        check_linker_flag(C "-T${script}" DEMI_LINKER_TAKES_SCRIPT)
    endif()
    if(DEMI_LINKER_TAKES_SCRIPT)
        target_link_options(${target} PRIVATE "-T${script}")
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
    endif()
endfunction()
