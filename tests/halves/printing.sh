#!/bin/sh
# --half-check prints the planted lines through the real validation layer, once for each invocation.
# shellcheck source=tests/halves/common.sh
. "$(dirname "$0")/common.sh"

need_validation_layer
export VK_LAYER_PRINTF_ENABLE=1 VK_LAYER_PRINTF_BUFFER_SIZE=1000000

# prints SHADER FLAG...: runs both the plain module and the optimised one.
prints() {
    shader=$1
    shift
    exits 0 demi-regress --run --validate --verbose --against-unoptimised --size 1 "$shader" -- --half-check "$@"
}

for way in native widen emulate; do
    prints planted.comp --target-env vulkan1.1 --half=$way
    names_planted_lines planted.comp planted.glsl

    # The line in the loop is printed as often as one that runs once.
    looped=$(grep -n 'product \*= big' planted.comp | cut -d: -f1)
    [ "$(echo "$output" | grep -c "planted.comp:$looped:")" = "$(echo "$output" | grep -c 'planted.glsl:3:')" ] ||
        fail "line $looped is printed more than once by an invocation: $output"
done

prints sound.comp --target-env vulkan1.1
expect_no DebugPrintf:

# A file's name is no part of the format.
cp planted.frag '100%d.frag'
prints '100%d.frag' --mediump=half
names_planted_lines '100%d.frag'
