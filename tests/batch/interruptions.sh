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

# Each round kills the build once it has written another of its outputs, so that the test depends on no timing.
kills=0
for output_name in float.0.1 float.0.100 float.1.200 vec4.0.50 vec4.1.249; do
    change_the_source
    rm -f "out/scale.comp.$output_name.spv"
    "$demi" build game/game.demi -o out --reflect --embed out/all --quiet -j 2 &
    until [ -e "out/scale.comp.$output_name.spv" ] || ! kill -0 $! 2>/dev/null; do :; done
    kill -9 $! 2>/dev/null || true
    wait $! || kills=$((kills + 1))
    [ $((gain % 2)) = 0 ] || change_the_source
    build -o out --reflect --embed out/all
    is_right out --reflect --embed fresh/all
done
echo "builds killed before their end: $kills"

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
