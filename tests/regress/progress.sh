#!/bin/sh
# Progress shows on a terminal, and nowhere else.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

exits 0 --against-unoptimised scale.comp third.comp
expect_no "1 of 2"

# `script` gives the program a terminal.
need_programs script
ln -s "$regress" demi-regress
line="stty cols 80; ./demi-regress --against-unoptimised scale.comp third.comp"
output=$(TERM=xterm script -qc "$line" /dev/null </dev/null)
expect "0 of 2"
expect "1 of 2"
