#!/bin/sh
# A path that a depfile cannot hold is refused, and nothing is written.
# shellcheck source=tests/depfiles/common.sh
. "$(dirname "$0")/common.sh"

is_refused() {
    before=$(find . -type f)
    output=$("$demi" "$@" 2>&1) && fail "demi $* passes"
    expect "a depfile cannot name '"
    [ "$(find . -type f)" = "$before" ] || fail "demi $* leaves: $(find . -type f)"
}

as_prerequisite() {
    in_new_folder
    put_shader "$path"
    is_refused -V -S frag --depfile out.d -o out.spv "$path"
    is_refused build --depfile out.d -o out --job demi . "$path" out.spv -V -S frag
    is_refused build --emit-ninja build.ninja -o out --job demi . "$path" out.spv -V -S frag
    quietly "$demi" -V -S frag -o out.spv "$path"
}

as_target() {
    in_new_folder
    put_shader plain.frag
    mkdir -p "./$(dirname "$path")"
    is_refused -V --depfile out.d -o "$path" plain.frag
    is_refused build --depfile out.d --depfile-target "$path" -o out plain.frag
}

for_each_path prerequisite refused as_prerequisite
for_each_path target refused as_target

in_new_folder
put_shader a.frag '#include "a.h"'
put 'x;y/a.h' ''
is_refused -V '-Ix;y' --depfile out.d -o out.spv a.frag
is_refused build --no-cache '-Ix;y' --depfile out.d -o out a.frag
is_refused build '-Ix;y' --depfile out.d -o v=1 a.frag

# A folder that is only searched in vain is not in the depfile.
put found/a.h ''
quietly "$demi" build '-Iin|vain' -Ifound '-Iin;vain' --depfile out.d -o out a.frag

# -MT names a target that demi would refuse.
quietly "$demi" -V -Ifound --depfile out.d -MT 'a\%b' -o a%b a.frag
[ "$(cat out.d)" = 'a\%b: a.frag found/a.h' ] || fail "-MT gives: $(cat out.d)"
