#!/bin/sh
# Where outputs go, what a replaced one keeps, and trouble with files.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
make_game 1
mkdir -p art/sky
cp game/point.vert art/one.vert
cp game/point.vert art/sky/one.vert
mkfifo art/pipe.frag

# has_modules FOLDER PATH...: it holds just these.
has_modules() {
    found=$(cd "$1" && find . -name '*.spv' | sed 's|^\./||' | sort)
    shift
    [ "$found" = "$(printf '%s\n' "$@" | sort)" ] || fail "the modules are $found, and not $*"
}

# A name, and the bytes, depend on the shader's path alone.
quietly "$demi" build art -g -o whole
has_modules whole art/one.vert.spv art/sky/one.vert.spv
quietly "$demi" build ./art/sky/ -g -o parts
quietly "$demi" build "$(pwd -P)/art/one.vert" art/one.vert -g -o parts
same_files whole parts

mkdir old kept
echo precious | tee old/far.spv old/far.d >up.spv
cat >recorded.demi <<MANIFEST
demi-manifest 1
shader art/one.vert
    output "$PWD/old/far.spv"
    flags --depfile "$PWD/old/far.d"
shader art/one.vert
    output ../up.spv
shader art/one.vert
    output "$PWD/old/../kept/near.spv"
MANIFEST
quietly "$demi" build recorded.demi -o kept
has_modules kept "${PWD#/}/old/far.spv" up.spv near.spv
[ "$(sort -u old/far.spv old/far.d up.spv)" = precious ] || fail "a file outside the output folder is replaced"
quietly "$demi" build recorded.demi -o kept --anywhere
cmp old/far.spv kept/near.spv || fail "--anywhere moves an output"

build -o out --embed out/all
chmod 600 out/all.c
chmod 664 out/point.vert.spv
sed -i 's/1\.0/2.0/' game/point.vert
cp out/all.c earlier.c
build_fails 1 game/game.demi -o out --embed out/all --embed-only
expect "'out/point.vert.spv' is missing or out of date"
build_fails 1 game/game.demi -o out --embed out/all --embed-only --no-cache
cmp out/all.c earlier.c || fail "a refused embedding is written"
build -o out
build -o out --embed out/all --embed-only --no-cache
is_right out --embed fresh/all
[ "$(stat -c %a out/all.c out/point.vert.spv | xargs)" = "600 664" ] || fail "a replaced output loses its mode"

echo 'const float gain = 5.0;' >game/first/gain.h
build_fails 1 game/game.demi -o out --embed out/all --embed-only
expect "scale.comp.float.0.1.spv' is missing or out of date"

echo first >log
"$demi" build game/game.demi -o out --quiet --depfile /dev/stdout >>log
output=$(cat log)
expect "first
out/point.vert.spv:"

ln -sf /dev/full out/point.vert.spv
build_fails 1 game/game.demi -o out
expect "No space left"
build_fails 1 absent.frag -o out
expect "cannot read 'absent.frag'"
