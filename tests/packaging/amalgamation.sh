#!/bin/sh
# The installed demi.c needs only the demi.h beside it, exports only demi_* names, and compiles as the library does.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs cc nm
install_into "$scratch/prefix"
mkdir demi
cp prefix/share/demi/demi.c prefix/share/demi/demi.h demi
rm -r prefix

quietly cc -c demi/demi.c
[ -z "$output" ] || fail "it draws warnings: $output"

nm --extern-only --defined-only demi.o >exported
grep -q ' demi_compile$' exported || fail "it does not export the API"
! grep -v ' demi_' exported || fail "these names could clash with a program's"

quietly cc -I. "$root/examples/runtime.c" demi.o -lm -o runtime
quietly ./runtime
expect "f16vec3 tint at byte 0"
[ "$output" = "$("$build/tests/packaging/example_runtime")" ] || fail "the library gives something else than: $output"
