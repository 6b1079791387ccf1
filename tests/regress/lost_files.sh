#!/bin/sh
# No report, baseline, kept module or recording replaces a file that is read, or another of them.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

mkdir work
cd work
echo 'const float gain = 2.0;' >gain.h
printf '#version 450\n#include "gain.h"\nvoid main() {}\n' >lit.frag
printf '#version 450\nvoid main() {}\n' >plain.vert
printf 'demi-manifest 1\nshader lit.frag\n' >jobs.demi
echo 'demi-baseline 1' >known
ln gain.h hard
mkdir -p kept/lit.frag
ln -s ../../gain.h kept/lit.frag/demi.spv
cp -R . ../before

# refused_whole TEXT ARGUMENT...
refused_whole() {
    text=$1
    shift
    exits 2 "$@"
    expect "$text"
    diff -r --no-dereference ../before . || fail "demi-regress $* wrote something"
}

for option in --junit --write-baseline; do
    refused_whole "would replace the source" $option ./lit.frag jobs.demi
    refused_whole "would replace the included file" $option hard jobs.demi
    refused_whole "would replace the manifest" $option jobs.demi jobs.demi
    refused_whole "would replace a GLSL shader" $option plain.vert lit.frag
done
refused_whole "would replace the input" --baseline known --junit known lit.frag
refused_whole "would replace the output" --junit new --write-baseline ./new lit.frag
refused_whole "would replace the included file" --keep kept lit.frag
refused_whole "one of the compiler's own files" --record plain.vert "$reference" -V plain.vert
refused_whole "one of the compiler's own files" --record jobs.demi "$reference" -V plain.vert -o ./jobs.demi
refused_whole "not a manifest" --record gain.h "$reference" -V plain.vert

exits 0 --reference "$reference" --baseline known --write-baseline known --keep twice plain.vert plain.vert
quietly cmp twice/plain.vert/demi.spv twice/plain.vert.2/demi.spv
