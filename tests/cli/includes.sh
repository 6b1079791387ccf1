#!/bin/sh
# Which file an #include reads under each name, and which files #pragma once takes for the same.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

mkdir -p library/lights scene one two
echo from_library >library/shared.glsl
echo from_scene >scene/shared.glsl
echo '#include "shared.glsl"' >library/lights/spot.glsl
head='#version 450\n#extension GL_GOOGLE_include_directive : require\n'
printf '%b#include "lights/spot.glsl"\n' "$head" >scene/lit.frag

quietly ../bin/glslc -E -Ilibrary scene/lit.frag
expect from_library
for name in glslang demi; do
    quietly "../bin/$name" -E -Ilibrary scene/lit.frag
    expect from_scene
done

# Two files with one text are two files. One file with five paths is one, and so is a main file that includes itself.
for folder in one two; do
    printf '#pragma once\n#include "own.glsl"\n' >$folder/all.glsl
    echo "const int from_$folder = 1;" >$folder/own.glsl
done
ln -s one link
ln one/all.glsl one/hard.glsl
{
    printf '%b#pragma once\n' "$head"
    printf '#include "%s"\n' one/all.glsl two/all.glsl ./one/all.glsl two/../one/all.glsl link/all.glsl one/hard.glsl
    printf '#include "./once.comp"\nshared int sum[from_one + from_two];\nvoid main() {}\n'
} >once.comp
quietly "$demi" -V once.comp -o direct.spv
quietly "$demi" build once.comp -o built
cmp direct.spv built/once.comp.spv || fail "demi build reads other files"
