# The scanner, the parser and the tables. Sets `generated` to their folder, and `generated_sources`.

find_package(FLEX 2.6 REQUIRED)
find_package(BISON 3.6 REQUIRED)

set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated}/parse)

add_custom_command(OUTPUT ${generated}/scanner.c
    COMMAND ${CMAKE_COMMAND} -DFLEX=${FLEX_EXECUTABLE} -DINPUT=${PROJECT_SOURCE_DIR}/grammar/glsl.l
            -P ${PROJECT_SOURCE_DIR}/cmake/RunFlex.cmake
    WORKING_DIRECTORY ${generated}
    DEPENDS grammar/glsl.l cmake/RunFlex.cmake
    VERBATIM)

add_custom_command(OUTPUT ${generated}/parse/parser.c ${generated}/parse/parser.h
    COMMAND ${BISON_EXECUTABLE} -Werror -Wno-other --defines=parser.h -o parser.c ${PROJECT_SOURCE_DIR}/grammar/glsl.y
    WORKING_DIRECTORY ${generated}/parse
    DEPENDS grammar/glsl.y
    VERBATIM)

file(GLOB generator_sources CONFIGURE_DEPENDS builtins/generator/*.c)
if(CMAKE_CROSSCOMPILING)
    find_program(DEMI_HOST_CC NAMES cc gcc clang NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(GLOB generator_headers CONFIGURE_DEPENDS builtins/generator/*.h src/base/*.h)
    set(generator ${PROJECT_BINARY_DIR}/demi_generate)
    set(generate ${generator})
    add_custom_command(OUTPUT ${generator}
        COMMAND ${DEMI_HOST_CC} -std=c11 -I${PROJECT_SOURCE_DIR}/src ${generator_sources} -o ${generator}
        DEPENDS ${generator_sources} ${generator_headers}
        VERBATIM)
else()
    add_executable(demi_generate ${generator_sources})
    target_include_directories(demi_generate PRIVATE src)
    demi_set_flags(demi_generate)
    set(generator demi_generate)
    # It runs for a moment and never frees, which is no leak worth reporting.
    set(generate ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:demi_generate>)
endif()

# The generator rewrites only the files that change, so that editing a source rebuilds little.
file(GLOB language_tables CONFIGURE_DEPENDS builtins/*.def)
file(GLOB row_tables CONFIGURE_DEPENDS builtins/functions/*.def builtins/variables/*.def)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS src/*.h)
set(table_sources ${generated}/language_tables.c ${generated}/spirv_grammar.c)
add_custom_command(OUTPUT ${generated}/tables.stamp
    BYPRODUCTS ${table_sources} ${generated}/language_ids.h ${generated}/spirv_names.h
    COMMAND ${generate} ${generated} ${SPIRV_GRAMMAR_DIR} ${PROJECT_SOURCE_DIR}/builtins ${row_tables} ${library_sources} ${headers}
    COMMAND ${CMAKE_COMMAND} -E touch ${generated}/tables.stamp
    DEPENDS ${generator} ${language_tables} ${row_tables} ${library_sources} ${headers} ${SPIRV_GRAMMAR_DIR}/spirv.core.grammar.json
    COMMENT "Generating the tables"
    VERBATIM)
add_custom_target(demi_tables DEPENDS ${generated}/tables.stamp ${generated}/parse/parser.h ${generated}/scanner.c)

file(GLOB glsl_includes CONFIGURE_DEPENDS include/demi/*.glsl)
add_custom_command(OUTPUT ${generated}/embedded.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/include/demi -DOUTPUT=${generated}/embedded.c
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${glsl_includes} cmake/Embed.cmake
    VERBATIM)

set(generated_sources ${generated}/embedded.c ${generated}/scanner.c ${generated}/parse/parser.c ${table_sources})
set_source_files_properties(${generated}/scanner.c ${generated}/parse/parser.c
    PROPERTIES COMPILE_OPTIONS "-Wno-unused-parameter;-Wno-unused-function;-Wno-unused-but-set-variable;-Wno-sign-compare")
