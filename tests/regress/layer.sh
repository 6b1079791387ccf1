#!/bin/sh
# --validate reports what Vulkan's validation layer finds.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

[ -n "$validate" ] || skip_for_lack_of "the validation layer of Vulkan 1.4"

# An array of no elements is invalid, which only the layer sees, once it has applied the constant.
exits 0 --against-unoptimised --run --validate --constant 0=1 length.comp
exits 2 --against-unoptimised --run --validate --constant 0=0 length.comp
expect "with the reference's module, the validation layer says:"
expect "vkCreateComputePipelines"

# With demi's module alone, it is a fault.
with_fault 's/values\[count\]/values[count - 1]/' 1 --run --validate --constant 0=1 length.comp
expect "run: only the reference's module runs: the validation layer says:"
