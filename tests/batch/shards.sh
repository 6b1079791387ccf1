#!/bin/sh
# The shards of a build part its jobs, and together give the plain build's files.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
make_game 5

mkdir joined
total=0
for shard in 1 2 3; do
    build -o "part$shard" --shard $shard/3
    count=$(find "part$shard" -name '*.spv' | wc -l)
    [ "$count" -gt 0 ] || fail "shard $shard is empty"
    total=$((total + count))
    cp -R "part$shard/." joined
done
[ $total = 21 ] || fail "the shards did $total jobs of 21"
is_right joined
build -o joined
expect ": 0 compiled"

build -o joined --embed joined/all --embed-only
build -o plain --embed plain/all
cmp joined/all.c plain/all.c || fail "the shards' modules are embedded differently"

build_fails 1 game/game.demi -o part1 --embed part1/all --embed-only
expect ".spv"
build_fails 1 game/game.demi --shard 4/3
expect "--shard"
