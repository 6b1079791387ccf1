#!/bin/sh
# A stored cache of version 1 is read to its end and added to. Another compiler made its claims, so the jobs run again.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"
stored=$here/cache-1.journal journal=out/.demi-cache/1-of-1.journal
size=$(($(wc -c <"$stored")))

enter_scratch_folder
cp -R "$here/project/." .
mkdir -p out/.demi-cache

cp "$stored" "$journal"
quietly "$1" build game.demi -o out
expect_no damaged
head -c "$size" "$journal" | cmp -s "$stored" - || fail "the stored entries were not kept"
quietly "$1" build game.demi -o out
expect "0 compiled, 5 up to date"

# The last entry is really read: without its last byte, it is missed.
head -c "$((size - 1))" "$stored" >"$journal"
quietly "$1" build game.demi -o out
expect damaged
