#!/bin/sh
# Each sampler gets a descriptor that suits it: a shadow sampler compares depths, and integers are not filtered.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

with_fault '' 0 --run $validate samplers.frag
expect "Runs: 1 compared"

# caught SED_SCRIPT LOCATION COMPONENT
caught() {
    with_fault "$1" 1 --run samplers.frag
    expect "run: the output at location $2 differs"
    expect "in component $3 of"
}

caught 's/uv, 0.25/uv, 0.75/' 0 0
caught 's/uv, 0.5/uv, 0.125/' 0 1
caught 's/earlier).rg/earlier).gg/' 0 2
caught 's/whole, uv/whole, uv.yx/' 1 0
caught 's/plain), uv/plain), uv.yx/' 1 1

# Two samplers give different results from one texture.
with_fault 's/picture, first/picture, second/' 1 --run two_samplers.frag
expect "run: the output at location 0 differs"

# Most seeded subscripts lie outside this array, which kills lavapipe.
with_fault 's/frame\]/1 - frame]/' 1 --run frames.frag
expect "run: the output at location 0 differs"

sed 's/binding = 1/binding = 0/' frames.frag >clash.frag
with_fault '' 2 --run clash.frag
expect "it uses resources of different kinds at one binding"
