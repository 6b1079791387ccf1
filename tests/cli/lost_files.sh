#!/bin/sh
# No output replaces an input, a shader or another output, and a replaced file keeps what is not its bytes.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

mkdir ../work ../work/sub
cd ../work
echo 'const float gain = 2.0;' >gain.h
echo 'MaxLights 4' >limits.conf
printf '#version 450\n#extension GL_GOOGLE_include_directive : enable\n#include "gain.h"\nvoid main() {}\n' >lit.frag
printf '#version 450\nvoid main() {}\n' | tee plain.vert sub/lit.frag >other.comp.glsl
printf 'float twice(float x) { return 2.0 * x; }\n' >helpers.glsl
ln -s lit.frag soft
ln gain.h hard
ln -s sub folder_link
ln -s sub/new.spv dangling
ln -s gain.h plain.vert.spv
cp -R . ../before

# refused_whole TEXT ARGUMENT...: the command is refused, and no file is made or changed.
refused_whole() {
    refused 1 "$@"
    diff -r --no-dereference ../before . || fail "$* wrote something"
}

for name in demi glslangValidator glslc; do
    demi=$scratch/bin/$name target=-V
    [ $name != glslc ] || target=-c
    for path in lit.frag ./sub/../lit.frag "$PWD/lit.frag" soft; do
        refused_whole "would replace the source 'lit.frag'" $target lit.frag -o "$path"
    done
    refused_whole "would replace the included file" $target lit.frag -o hard
    [ $name = glslangValidator ] || refused_whole "would replace the source" -E lit.frag -o lit.frag
    for path in plain.vert other.comp.glsl helpers.glsl; do
        refused_whole "would replace a GLSL shader" $target lit.frag -o $path
    done
done

# glslc compiles each file apart, so one's output may be what a later one reads or writes.
refused_whole "would replace the included file" -c plain.vert lit.frag
refused_whole "would replace the output" -c lit.frag sub/lit.frag
refused_whole "would replace the included file" -c -MD -MF gain.h lit.frag

demi=$scratch/bin/demi
refused_whole "would replace a GLSL shader" -V --reflect plain.vert lit.frag
refused_whole "would replace the input" -V lit.frag limits.conf --depfile limits.conf
refused_whole "would replace the output" -V lit.frag -o sub/new.spv --depfile folder_link/new.spv
refused_whole "would replace the output" -V lit.frag -o sub/new.spv --reflect dangling
# shellcheck disable=SC2094
refused_whole "would replace the source" --stdin -E -S frag -o gain.h <gain.h

# An earlier output may have a shader's suffix, and preprocessed text is GLSL itself.
for flags in "-V -gVS -o" "-V -x -o" "-V --vn words -o" "-V --depfile" "-V --reflect" "-E -o"; do
    rm -f made.frag
    # shellcheck disable=SC2086
    quietly "$demi" lit.frag $flags made.frag && quietly "$demi" lit.frag $flags made.frag
done
quietly "$demi" -V lit.frag -o /dev/null --depfile /dev/null

for mode in 600 775; do
    chmod $mode frag.spv
    quietly "$demi" -V lit.frag
    [ "$(stat -c %a frag.spv)" = $mode ] || fail "the mode $mode is lost"
done
quietly "$demi" -V lit.frag -o dangling
[ -L dangling ] || fail "a link to a new file is replaced"
cmp frag.spv sub/new.spv || fail "a link to a new file is not followed"

echo first >log
"$demi" -V lit.frag --depfile /dev/stdout --reflect /dev/stdout >>log
"$demi" -V lit.frag -o second.spv --depfile /dev/fd/3 3>>log
output=$(cat log)
for text in first "frag.spv: lit.frag" '"modules"' "second.spv: lit.frag"; do
    expect "$text"
done
