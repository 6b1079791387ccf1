#!/bin/sh
# A constant that differs is deliberate only if demi's value is shown to be the correctly rounded one.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

with_fault '' 0 --run third.comp
expect "constant: a float16_t is rounded to nearest at each step: demi 0.300048828 (0x34CD), the reference 0.299804688"

# The reference runs as it was compiled. The second run only explains the first, and both are reported.
with_fault '' 0 --run --ulps 0 third.comp
expect "differs, but agrees in a second run that gives the reference demi's rounded constants"
expect "is 0.300048828 (0x34CD) from demi and 0.299804688 (0x34CC) from the reference, 1 ulps apart"
expect "0 with faults"

# The first is the half below the reference's, and the second the half above the right one.
for wrong in 0.2996 0.3003; do
    with_fault "s/0\.3hf/${wrong}hf/" 1 --run --ulps 0 third.comp
    expect "run: set 0 binding 0 differs:"
    expect_no "is rounded to nearest"
done

# 4096 is the half next to 4099, but this constant is no half.
sed 's/float16_t third/float third/; s/0\.3hf/4099.0/' third.comp >large.comp
with_fault 's/4099/4096/' 1 --run large.comp
expect "is 4096 (0x45800000) from demi and 4099 (0x45801800) from the reference"
