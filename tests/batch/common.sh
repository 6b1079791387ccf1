# For the scripts here, whose first argument is demi: a small project in game/, and ways to judge a build of it.
# shellcheck shell=sh
# shellcheck source=tests/support/test.sh
. "$(dirname "$0")/../support/test.sh"
demi=$1
enter_scratch_folder

# make_game LEVELS: a manifest of 4 * LEVELS + 1 jobs. UNUSED changes nothing, so the modules come in identical pairs.
make_game() {
    mkdir -p game/include game/first
    echo 'const float gain = 2.0;' >game/include/gain.h
    cat >game/scale.comp <<'SHADER'
#version 450
#include <gain.h>
layout(binding = 0) buffer Data { TYPE values[]; };
void main() { values[gl_GlobalInvocationID.x] *= gain * LEVEL; }
SHADER
    printf '#version 450\nvoid main() { gl_Position = vec4(1.0); }\n' >game/point.vert
    cat >game/game.demi <<MANIFEST
demi-manifest 1
flags -Ifirst -Iinclude
shader point.vert
shader scale.comp
    axis TYPE float vec4
    axis UNUSED 0 1
    axis LEVEL $(seq -s ' ' "$1")
MANIFEST
}

build() {
    quietly "$demi" build game/game.demi "$@"
}

# same_files ONE OTHER: two output folders agree, apart from their caches and what Ninja keeps.
same_files() {
    diff -r -x .demi-cache -x '*.ninja.d' "$1" "$2" || fail "$1 differs from $2"
}

# is_right FOLDER [FLAG]...: it holds just what a build from nothing gives.
is_right() {
    folder=$1
    shift
    rm -rf fresh
    "$demi" build game/game.demi -o fresh --no-cache --quiet -j 1 "$@"
    same_files "$folder" fresh
}

# build_fails CODE ARGUMENT...
build_fails() {
    wanted=$1 code=0
    shift
    output=$("$demi" build "$@" 2>&1) || code=$?
    [ "$code" = "$wanted" ] || fail "demi build $* exits with $code, not $wanted: $output"
}
