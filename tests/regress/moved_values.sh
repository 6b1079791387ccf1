#!/bin/sh
# A float that a shader only moves must keep its bits.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

with_fault '' 0 --run move.comp
expect "Runs: 1 compared"

# changed NEW_BITS
changed() {
    with_fault "s/] = value/] = uintBitsToFloat($1)/" 1 --run move.comp
    expect "which only moves it"
}

changed 'isnan(value) ? bits | 0x400000u : bits'
expect "nan (0x7F"
changed '(bits << 1 >> 24) == 0u ? bits >> 31 << 31 : bits'
expect "is 0 (0x00000000) from demi"
changed '(bits << 1 >> 24) % 255u == 0u ? bits : bits >> 1 << 1'
