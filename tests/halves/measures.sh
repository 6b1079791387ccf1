#!/bin/sh
# The figures of --precision, for an input whose errors are known, and --max-error.
# shellcheck source=tests/halves/common.sh
. "$(dirname "$0")/common.sh"

# The float 2048. In halves, adding 0.5 changes nothing, and the square overflows.
printf '\000\000\000\105' >given
measure() {
    wanted_code=$1
    shift
    exits "$wanted_code" demi-regress --precision --buffer 0.0=given --size 1 measured.comp "$@"
}

measure 0
expect "8 values; 0 infinite, 0 NaN, 0 wrongly zero"
expect "greatest 0.0244%"
expect "exact: 4, under 0.01%: 0, under 0.1%: 4, under 1%: 0"
expect "worst: 2048 in halves and 2048.5 in float"

measure 0 --max-error 0.025
measure 1 --max-error 0.024%
expect "exceeds --max-error"

for way in native emulate; do
    measure 0 -- -DWRONG --half=$way
    expect "24 values; 8 infinite, 4 NaN, 4 wrongly zero"
    expect "measured.comp:11: a half overflows to infinity in 4 invocations; for example from 2048 and 2048"
done
measure 1 --max-error 1000000 -- -DWRONG

# A constructor overflows in the widened module too.
measure 1 --max-error 1 -- -DIN_BOTH
expect "4 of them are not compared, being infinite or NaN even when widened"

# An overflow fails the check even if the outputs do not show it.
measure 1 --max-error 1 -- -DHIDDEN
expect "precision: a half overflows"

measure 1 --max-error 1 -- -DCONSTANT
expect "A constant leaves its range: measured.comp:23:"
expect_no "No half leaves its range."

measure 0 --max-error 1 -- -DFLOAT_CONSTANT
expect "No half leaves its range."

# The texel is 0.5 in float. In halves it is 0, which is half of a texel's range away.
exits 0 demi-regress --precision --max-error 51 --buffer 0.0=given texels.comp
expect "worst: 0 in halves and 0.50"
expect "Integers are not measured, and 4 of them differ."
exits 1 demi-regress --precision --max-error 49 --buffer 0.0=given texels.comp

measure 2 --max-error much
expect "a percentage"
exits 2 demi-regress --max-error 1 measured.comp
expect "are for --precision"
exits 2 demi-regress --precision --against-unoptimised measured.comp
expect "--precision takes no"

printf '#version 450\nvoid main() { gl_Position = vec4(1.0); }\n' >plain.vert
exits 2 demi-regress --precision plain.vert
expect "it is not a compute or fragment shader"
