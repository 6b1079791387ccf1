#!/bin/sh
# Each kind of fault is caught in a compute shader.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

with_fault '' 0 --run $validate scale.comp
expect "Runs: 1 compared, 0 not"
expect_no FAULT

with_fault 's/offset = 16/offset = 32/' 1 scale.comp
expect "interface: set 0 binding 0: Data.values Offset: demi 32, the reference 16"

with_fault 's/size_x = 4/size_x = 2/' 1 scale.comp
expect "interface: workgroup size: demi 2 1 1, the reference 4 1 1"

with_fault 's/uint i/unit i/' 1 scale.comp
expect "verdict: demi refuses what the reference accepts"
with_fault 's/uint i/unit i/; 1a #extension GL_EXT_units : enable' 1 scale.comp
expect "extension not supported: GL_EXT_units"

sed 's/uint i/unit i/' scale.comp >wrong.comp
with_fault 's/unit i/uint i/' 1 wrong.comp
expect "verdict: demi accepts what the reference refuses"

# A wrong constant and a wrong opcode show only when the modules run.
for fault in 's/3u/5u/' 's/+ bias/- bias/'; do
    with_fault "$fault" 0 scale.comp
    with_fault "$fault" 1 --run scale.comp
    expect "run: set 0 binding 0 differs"
done

repeat=$(printf '%s\n' "$output" | sed -n 's/^  repeat: //p')
output=$(eval "$repeat" 2>&1) && fail "the command that repeats the fault passes: $repeat"
expect "run: set 0 binding 0 differs"

with_fault '1a #extension GL_KHR_memory_scope_semantics : enable\n#pragma use_vulkan_memory_model' \
    1 scale.comp -- --target-env vulkan1.2
expect "interface: memory model: demi Vulkan, the reference GLSL450"

# Shared memory that nothing wrote is the same for both modules.
exits 0 --reference "$reference" --run unwritten.comp
expect "Runs: 1 compared"

with_fault 's/uint i =/while (bias != 1u || values[0] != 7u) atomicAdd(values[1], 1u); &/' \
    1 --run --time-limit 10 scale.comp
expect "only the reference's module runs: the driver passes the time limit"
