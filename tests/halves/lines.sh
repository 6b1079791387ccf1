#!/bin/sh
# --precision names exactly the planted lines, however the halves are held, and none in a sound shader.
# shellcheck source=tests/halves/common.sh
. "$(dirname "$0")/common.sh"

# Debian 12's lavapipe never finishes the instrumented planted.comp.
exits 0 demi-regress --precision --size 2 sound.comp
! echo "$output" | grep -Eq 'llvmpipe \(LLVM 1[0-5]\.' || skip_for_lack_of "a lavapipe that is built on LLVM 16 or later"

looped=$(grep -n 'product \*= big' planted.comp | cut -d: -f1)
for flags in --half=native --half=widen --half=emulate '-O -g' '-Os -gVS --half=emulate --half-storage=packed'; do
    # shellcheck disable=SC2086 # a list of flags
    exits 0 demi-regress --precision --size 2 planted.comp -- --target-env vulkan1.1 $flags
    names_planted_lines planted.comp planted.glsl

    # The loop makes three trips in each of 4 invocations and 4 rounds.
    expect "planted.comp:$looped: a half overflows to infinity in 16 invocations"
    expect "planted.glsl:3: a half overflows to infinity in 16 invocations; for example from 300 and 300"

    # shellcheck disable=SC2086
    exits 0 demi-regress --precision planted.frag -- --mediump=half $flags
    names_planted_lines planted.frag

    # shellcheck disable=SC2086
    exits 0 demi-regress --precision --size 2 --max-error 1 sound.comp -- $flags
    expect "No half leaves its range."
    expect " 0 infinite, 0 NaN, 0 wrongly zero"
done
