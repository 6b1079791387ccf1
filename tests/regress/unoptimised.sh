#!/bin/sh
# --against-unoptimised compares demi's optimised module with its plain one.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

exits 0 --against-unoptimised --run $validate scale.comp surface.frag transform.vert
expect "Runs: 3 compared"
expect_no "Reference:"

export FAULT='s/3u/5u/' FAULTY_FLAG=-O
exits 1 --against-unoptimised --candidate ./faulty.sh --run scale.comp
expect "run: set 0 binding 0 differs"
expect_no "may be deliberate"
exits 0 --against-unoptimised --candidate ./faulty.sh --run scale.comp -- -Os
FAULTY_FLAG=-Os
exits 1 --against-unoptimised --candidate ./faulty.sh --run scale.comp -- -Os

exits 2 --against-unoptimised --reference "$reference" scale.comp
expect "takes no --reference"
