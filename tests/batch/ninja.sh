#!/bin/sh
# The build that Ninja runs gives the plain build's files, and follows the includes.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
need_programs ninja
make_game 2
cat >>game/game.demi <<'MANIFEST'
shader scale.comp
    flags -DTYPE=float "-DLEVEL=(1 + 1)" "-DODD=$HOME; `x` 'y' \"z\" | #"
    output "odd $name: 1.spv"
MANIFEST

build -o out --reflect --emit-ninja build.ninja
[ ! -e out/point.vert.spv ] || fail "--emit-ninja compiles"
quietly ninja
is_right out --reflect
quietly ninja
expect "no work to do"

# Ninja goes by times, and a file system may keep only seconds.
sleep 1
echo 'const float gain = 3.0;' >game/include/gain.h
quietly ninja
expect "[9/9]"
is_right out --reflect

rm -r out
ninja -t commands | sh
is_right out --reflect

# Shaders are named from where the build was asked for, also when Ninja runs in another folder.
mkdir game/loose
cp game/point.vert game/loose
quietly "$demi" build game/loose -o made --embed made/all --emit-ninja game/build.ninja
quietly ninja -C game
quietly "$demi" build game/loose -o direct --embed direct/all
same_files made direct
