#!/bin/sh
# Outside tools/support/platform and src/base/file_system.c, the product includes no header of an operating system's.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"

standard='assert|ctype|errno|float|inttypes|limits|math|setjmp|stdalign|stdarg|stdatomic|stdbool|stddef|stdint|stdio'
standard="$standard|stdlib|stdnoreturn|string|time"
cd "$root"
grep -rnE '^# *(include *<|if.*(_WIN32|__linux__|__unix__|__APPLE__))' src tools grammar builtins/generator >"$scratch/lines"
grep -q '^tools/support/platform/.*<unistd.h>' "$scratch/lines" || fail "the search finds nothing"
portable='demi/.*|vulkan/.*|spirv|GLSL\.std\.450|png|jansson|spirv-tools/.*|shaderc/.*'
! grep -vE "^tools/support/platform[/.]|^src/base/(file_system.c|path.h)|<($standard|$portable)\\.h>" \
    "$scratch/lines" || fail "these belong in tools/support/platform"
