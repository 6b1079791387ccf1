#!/bin/sh
# runs.sh PROJECT BENCH HAS_LIBGLSLANG: each way gives a row for the jobs that both sides compile, and is in the chart.
# shellcheck source=tests/support/test.sh
. "$1/tests/support/test.sh"
need_peer glslangValidator
enter_scratch_folder

mkdir 'R&D'
cp "$1/examples/fullscreen.vert" "$1/examples/tonemap.frag" 'R&D'
echo 'wrong' >'R&D/wrong.frag'
quietly "$2" --runs 1 --chart chart.svg 'R&D'

rows=$((1 + $3))
[ "$(echo "$output" | grep -c '^| R&D | 2 (and 1 left out) | [0-9.]* | [0-9.]* | \*\*[0-9]')" = $rows ] || fail "$output"
[ "$(grep -c '>R&#38;D<' chart.svg)" = $rows ] || fail "the chart lacks a row"

quietly "$2" --runs 1 --level -O 'R&D'
[ "$(echo "$output" | grep -c '^| R&D, -O | 2 ')" = $rows ] || fail "$output"

if [ "$3" = 1 ]; then
    quietly "$2" --runs 1 --level -O --ways shaderc-first,shaderc-later 'R&D'
    [ "$(echo "$output" | grep -c '^| R&D, -O | 2 ')" = 2 ] || fail "$output"
fi

! output=$("$2" 'R&D/wrong.frag' 2>&1) || fail "nothing was measured, and that passes"
expect "no job is compiled by both sides"
