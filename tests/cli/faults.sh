#!/bin/sh
# Trouble with files gives a message and a failure, and leaves an earlier output as it was.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

earlier_output_stands() {
    [ "$(cat out.spv)" = earlier ] || fail "$1 changed the earlier output"
    [ "$(find . -name '*out.spv*' | wc -l)" = 1 ] || fail "$1 left a temporary file"
}
echo earlier >out.spv

refused 1 "missing.frag" -V missing.frag -o out.spv
earlier_output_stands "a missing input"

mkdir folder.frag
refused 1 "Is a directory" -V folder.frag -o out.spv
earlier_output_stands "an unreadable input"

refused 2 "'colour' is not declared" -V wrong.frag -o out.spv
earlier_output_stands "a wrong shader"

refused 3 "has no body" -V caller.frag -o out.spv
earlier_output_stands "a link error"

refused 1 "no/folder.spv" -V quad.frag -o no/folder.spv

# A limit on the size of files stands for a disk that fills part of the way through.
(
    ulimit -f 1
    refused 1 "File too large" -V -gVS quad.frag -o out.spv
)
earlier_output_stands "a full disk"
refused 1 "No space left" -V quad.frag -o /dev/full
"$demi" -E quad.frag >/dev/full 2>message && fail "a full standard output is no failure"
grep -q "No space left" message || fail "a full standard output has no message"

# More than a pipe holds, for a reader that takes nothing.
seq 100000 >long.vert
{ "$demi" -E long.vert 2>message || echo $? >code; } | true
[ "$(cat code)" = 1 ] || fail "a closed pipe is no failure"
grep -q "Broken pipe" message || fail "a closed pipe has no message"

quietly "$demi" -V quad.frag -o out.spv
[ "$(od -An -N4 -tx4 out.spv)" = " 07230203" ] || fail "a good run does not replace the output"
