#!/bin/sh
# After kill -9 at any moment, or several builds at once, the next build gives the right files.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
make_game 250

gain=0
change_the_source() {
    gain=$((gain + 1))
    echo "const float gain = $gain.0;" >game/include/gain.h
}

# kill_build_after FILE: starts a build, and kills it once it has written FILE. The last job's output is a pipe that
# nothing reads, so the build cannot end before the kill, however fast it is.
kill_build_after() {
    pipe=out/scale.comp.vec4.1.250.spv
    mkdir -p out
    rm -f "$1" "$pipe"
    mkfifo "$pipe"

    "$demi" build game/game.demi -o out --reflect --embed out/all --quiet -j 2 &
    until [ -e "$1" ] || ! kill -0 $! 2>/dev/null; do :; done
    kill -9 $! || true
    status=0
    wait $! || status=$?
    rm "$pipe"

    [ "$status" = $((128 + 9)) ] || fail "the build was not killed: it ended with $status"
}

for output_name in float.0.1 float.0.100 float.1.200 vec4.0.50 vec4.1.249; do
    change_the_source
    kill_build_after "out/scale.comp.$output_name.spv"
    [ $((gain % 2)) = 0 ] || change_the_source
    build -o out --reflect --embed out/all
    is_right out --reflect --embed fresh/all
done

change_the_source
builds=
for _ in 1 2 3; do
    "$demi" build game/game.demi -o out --reflect --embed out/all --quiet &
    builds="$builds $!"
done
for process in $builds; do
    wait "$process" || fail "one of three builds at once failed"
done
is_right out --reflect --embed fresh/all
build -o out --reflect --embed out/all
expect ": 0 compiled"

# Two builds that disagree leave a mixture, which the next must notice.
"$demi" build game/game.demi -o out --reflect --quiet --cache other -g0 &
change_the_source
build -o out --reflect
wait $!
build -o out --reflect --embed out/all
is_right out --reflect --embed fresh/all
