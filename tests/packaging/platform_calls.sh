#!/bin/sh
# Outside src/platform, the product includes no header of an operating system's.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"

standard='assert|ctype|errno|float|inttypes|limits|math|setjmp|stdalign|stdarg|stdatomic|stdbool|stddef|stdint|stdio'
standard="$standard|stdlib|stdnoreturn|string|time"
cd "$root"
grep -rnE '^# *(include *<|if.*(_WIN32|__linux__|__unix__|__APPLE__))' src grammar builtins/generator >"$scratch/lines"
grep -q '^src/platform/.*<unistd.h>' "$scratch/lines" || fail "the search finds nothing"
! grep -vE "^src/platform/|<($standard|demi/.*|vulkan/.*|spirv|GLSL\\.std\\.450)\\.h>" "$scratch/lines" ||
    fail "these belong in src/platform"
