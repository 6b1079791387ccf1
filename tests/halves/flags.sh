#!/bin/sh
# Each flag gives a valid module with optimisation and debug information, and the same module in a manifest.
# shellcheck source=tests/halves/common.sh
. "$(dirname "$0")/common.sh"

printf 'demi-manifest 1\n' >jobs.demi
count=0
for flags in --half=emulate --half-check --half-check-buffer --half-storage=packed --mediump=half \
    '--mediump=half --half=emulate --half-check --half-storage=packed'; do
    shaders=planted.comp
    case $flags in --mediump*) shaders="planted.comp planted.frag" ;; esac

    for shader in $shaders; do
        for more in -O -g -gVS '-Os -gVS'; do
            count=$((count + 1))
            # shellcheck disable=SC2086 # lists of flags
            quietly demi --target-env vulkan1.2 $flags $more "$shader" -o $count.spv
            quietly spirv-val --target-env vulkan1.2 $count.spv
            printf '%s\n' "shader $shader" "flags --target-env vulkan1.2 $flags $more" "output built/$count.spv" \
                >>jobs.demi
        done
    done
done

quietly demi build jobs.demi
for module in *.spv; do
    cmp "$module" "built/$module"
done

# Reflection describes the halves, and only what the device needs is different.
for storage in native packed; do
    quietly demi -V --half=widen --half-storage=$storage --reflect $storage.json sound.comp -o sound.spv
    output=$(cat $storage.json)
    expect '"f16vec4"'
done
expect_no 16BitAccess
output=$(cat native.json)
expect storageBuffer16BitAccess
