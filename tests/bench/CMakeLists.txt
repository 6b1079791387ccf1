# Built with the tests and run by hand; bench.c says how. No test depends on a timing.

add_executable(demi_bench bench.c)
target_compile_definitions(demi_bench PRIVATE _DEFAULT_SOURCE DEMI_PROGRAM="$<TARGET_FILE:demi>")
add_dependencies(demi_bench demi)
demi_set_flags(demi_bench)
# A child's peak memory starts from that of the process that forked it, so this one is kept small.
demi_link_statically(demi_bench)
