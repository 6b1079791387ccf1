# demi-lsp. All but the Neovim test run the server in their own process.

if(NOT TARGET demi-lsp)
    demi_add_skipped_test(lsp/all Jansson)
    return()
endif()

add_library(demi_lsp_client STATIC client.c)
target_link_libraries(demi_lsp_client PUBLIC demi_lsp_parts demi_test_support)
demi_set_flags(demi_lsp_client)

foreach(name diagnostics features protocol rename typing)
    add_executable(test_lsp_${name} ${name}.c)
    target_link_libraries(test_lsp_${name} PRIVATE demi_lsp_client PkgConfig::CHECK)
    demi_set_flags(test_lsp_${name})
    demi_add_test(lsp/${name} test_lsp_${name})
endforeach()

# glibc counts the blocks in its per-thread cache as in use.
target_compile_definitions(test_lsp_typing PRIVATE EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
set_tests_properties(lsp/typing PROPERTIES ENVIRONMENT GLIBC_TUNABLES=glibc.malloc.tcache_count=0)

demi_add_test(lsp/neovim sh ${CMAKE_CURRENT_SOURCE_DIR}/neovim.sh ${PROJECT_SOURCE_DIR} $<TARGET_FILE:demi-lsp>)

# ./dev bench-edits. Its test shows that it runs.
add_executable(demi_bench_edits bench.c)
target_link_libraries(demi_bench_edits PRIVATE demi_lsp_client)
demi_set_flags(demi_bench_edits)
demi_add_test(lsp/bench demi_bench_edits ${PROJECT_SOURCE_DIR}/examples)
