#!/bin/sh
# examples/runtime.c does what it says.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"

quietly "$build/tests/packaging/example_runtime"
expect "Material is at set 0, binding 0"
expect "float16_t strength at byte 6"
expect "shaderFloat16"

! output=$("$build/tests/packaging/example_runtime" 'tint * strenght' 2>&1) || fail "a wrong formula compiles"
expect "formula:1:8: error: 'strenght' is not declared"
