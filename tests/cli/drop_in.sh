#!/bin/sh
# What differs between the three names: warnings, numbers, and flags that are given twice.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"
PATH=$scratch/bin:$PATH

# demi's own warnings are on under its own name, and elsewhere only when a flag asks.
quietly demi -V quiet.frag
for warning in preprocessor portability literal-range; do
    expect "[-W$warning]"
done
for program in "glslang -V --quiet" "glslangValidator -V --quiet" glslc; do
    # shellcheck disable=SC2086 # a list of words
    set -- $program
    quietly "$@" -Werror quiet.frag
    [ -z "$output" ] || fail "$program is not silent: $output"
    quietly "$@" -Wliteral-range quiet.frag
    expect "too large"
    expect_no "#pragma"
    quietly "$@" -Wall quiet.frag
    expect "#pragma"
    quietly "$@" warns.frag
    expect "extension not supported"
    "$@" --list-warnings | grep -q '^portability  *off' || fail "$program lists a warning of demi's own as on"
done

# same_module 'COMMAND' 'COMMAND': both make the same module of sum.comp.
same_module() {
    rm -f one.spv other.spv
    quietly sh -c "$1 sum.comp -o one.spv"
    quietly sh -c "$2 sum.comp -o other.spv"
    cmp -s one.spv other.spv || fail "'$1' and '$2' differ"
}

same_module "demi -V --sbb 0x10" "demi -V --sbb 16"
same_module "demi -V --sbb 010" "demi -V --sbb 10"
same_module "glslang -V --sbb 0x10" "glslang -V"
same_module "glslc -fssbo-binding-base 010" "glslc -fssbo-binding-base 8"
refused 1 "--sbb takes" -V --sbb 0x sum.comp
refused 1 "--sbb takes" -V --sbb 0x80000000 sum.comp

for first in -g -gV -gVS -g0; do
    for last in -g -gV -gVS -g0; do
        same_module "glslang -V $first $last" "glslang -V $last"
    done
done

printf '#version 450\nVALUE TWICE(3)\n' >macros.vert
quietly glslc -E -DVALUE=first '-DTWICE(x)=x' -DVALUE=second '-DTWICE(x)=x+x' macros.vert
expect second
expect_no first
printf '%s\n' "$output" | grep -q '3 *+ *3' || fail "the last definition of TWICE is not used: $output"
refused 2 "VALUE" -E -DVALUE=first -DVALUE=second macros.vert

same_module "glslang -V -Od -O" "glslang -V"
same_module "glslang -V -Od -Os" "glslang -V"
same_module "glslang -V -O -Os" "glslang -V -O"
same_module "demi -V -Od -O" "demi -V -O"
same_module "glslc -O0 -Os" "glslc -Os"
same_module "glslc -O -O0" "glslc"

# glslang's optimiser keeps names. That of glslc strips them, unless -g asks for them.
need_programs spirv-dis
for command in "glslang -V -Os" "glslc -O -g" "glslc -g -Os"; do
    quietly sh -c "$command sum.comp -o named.spv && spirv-dis named.spv"
    expect OpName
done
for command in "glslc -O" "glslc -Os"; do
    quietly sh -c "$command sum.comp -o stripped.spv && spirv-dis stripped.spv"
    expect_no OpName
    expect_no OpSource
done
