#!/bin/sh
# run.sh BUILD WINDOWS_BUILD: runs tests under Wine, with the demi of WINDOWS_BUILD. BUILD is this system's own build,
# which has demi and the runner of shader tests.
here=$(cd "$(dirname "$0")" && pwd)
tests=$here/../..
# shellcheck source=tests/support/test.sh
. "$tests/support/test.sh"
build=$1
export DEMI_WINDOWS_BUILD="$2"

# The other scripts need what a program under Wine does not get: signals, symbolic links, quotes in a file's name, a
# Unix path that counts as absolute, or Linux's own tools as its children.
scripts="cli/drop_in cli/includes cli/recorded_arguments cli/reflection cli/saved_files"
scripts="$scripts batch/determinism batch/lost_files batch/outputs batch/rebuilds batch/shards"

sh "$here/faults.sh" "$DEMI_WINDOWS_BUILD"

for script in $scripts; do
    quietly sh "$tests/$script.sh" "$here/demi.sh" cc
done

# xargs runs this for each shader, in the shader's folder.
# shellcheck disable=SC2016
judge='cd "${2%/*}" && "$0" "$1" "${2##*/}" || { echo "failed: $2"; exit 1; }'
cd "$tests/shaders"
printf '%s\n' */* |
    grep -E '\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall)(\.glsl)?$' |
    xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c "$judge" "$build/tests/shaders/run_shader" "$here/demi.sh"
