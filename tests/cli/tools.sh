#!/bin/sh
# The jobs that demi hands to other programs.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"
need_programs spirv-val spirv-dis spirv-cross

quietly "$demi" -V --emit=asm halves.comp -o -
expect "OpTypeFloat 16"
quietly "$demi" -V --emit=msl halves.comp -o -
expect "half4 values"
quietly "$demi" -V --emit=hlsl halves.comp -o -
expect "Load<half4>"

for flag in -O -Os; do
    quietly "$demi" -V $flag --spirv-val caller.frag callee.frag -o optimised.spv
    quietly spirv-dis optimised.spv
    expect_no OpFunctionCall
done
quietly "$demi" -V -H caller.frag callee.frag
expect OpFunctionCall

mkdir none failing
for tool in spirv-val spirv-dis spirv-cross; do
    printf '#!/bin/sh\necho half an output\necho it broke >&2\nexit 1\n' >failing/$tool
    chmod +x failing/$tool
done
for pair in --spirv-val:spirv-val --emit=asm:spirv-dis --emit=msl:spirv-cross; do
    (PATH=$PWD/none refused 1 "${pair#*:}" -V "${pair%:*}" halves.comp -o out)
    (PATH=$PWD/failing refused 1 "${pair#*:}" -V "${pair%:*}" halves.comp -o out && expect "it broke")
    [ ! -e out ] || fail "${pair%:*} leaves an output when its tool fails"
done

# Optimising needs no other program.
(PATH=$PWD/none quietly "$demi" -V -O halves.comp -o alone.spv)
quietly spirv-val alone.spv

# No shell sees a file's name.
cp halves.comp '; touch ran; .comp'
quietly "$demi" -V --spirv-val '; touch ran; .comp' -o '; touch ran; .spv'
[ ! -e ran ] || fail "a shell ran a file's name"
