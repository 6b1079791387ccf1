#!/bin/sh
# A comparison of nothing is no success.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

sed 's/uint i/unit i/' scale.comp >wrong.comp
with_fault '' 2 wrong.comp
expect "nothing was compared, since both compilers refuse every job"
expect "unit"
with_fault '' 0 wrong.comp scale.comp
expect "1 refused by both"

printf '#version 450\nlayout(vertices = 3) out;\nvoid main() {}\n' >patch.tesc
printf '#version 450\nlayout(binding = 0) buffer B { int b; };\nvoid main() { if (b != b) b = 0; }\n' >idle.comp
with_fault '' 2 --run patch.tesc idle.comp
expect "--run compared nothing"
expect "it is not a compute, vertex or fragment shader"
expect "neither module changes anything"
with_fault '' 0 --run patch.tesc scale.comp
expect "Runs: 1 compared, 1 not"

printf '#version 450\nlayout(binding = 0) buffer B { float f; };\nvoid main() { f = sqrt(-1.0 - abs(f)); }\n' >nans.comp
with_fault '' 2 --run nans.comp
expect "both modules write only NaNs"
