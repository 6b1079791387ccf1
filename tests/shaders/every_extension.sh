#!/bin/sh
# Each extension that demi lists has a test in extensions/.
# shellcheck source=tests/support/test.sh
. "$(dirname "$0")/../support/test.sh"

quietly "$1" --list-extensions
expect GL_AMD_gpu_shader_half_float
for name in $output; do
    grep -qx "// extension: $name" "$(dirname "$0")"/extensions/* || fail "no test has '// extension: $name'"
done
