#!/bin/sh
# As a build's compiler it passes each call on, and writes a manifest of the same jobs.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

mkdir recorder "my shaders"
ln -s "$regress" recorder/glslangValidator
PATH=$scratch/recorder:$(dirname "$reference"):$PATH
sed 's/3u/FACTOR/' scale.comp >"my shaders/scale.comp"

cd "my shaders"
quietly glslangValidator -V "-DFACTOR=(1u + 2u)" scale.comp -o recorded.spv
quietly "$reference" -V "-DFACTOR=(1u + 2u)" scale.comp -o direct.spv
quietly cmp recorded.spv direct.spv
quietly glslangValidator --version
expect "Glslang Version"
glslangValidator -V scale.comp -o refused.spv >/dev/null && fail "the real compiler's exit code is lost"
cd ..

exits 0 --record recorder/jobs.demi "$reference" -V third.comp -o third.spv
exits 0 --reference "$reference" --run recorder/jobs.demi
expect "Runs: 2 compared"
expect "0 with faults"
