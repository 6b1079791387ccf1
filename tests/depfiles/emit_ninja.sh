#!/bin/sh
# The file of --emit-ninja builds shaders in odd folders into odd folders, and follows their includes.
# shellcheck source=tests/depfiles/common.sh
. "$(dirname "$0")/common.sh"

add_shader() {
    put_shader "shaders/$path/a.frag" '#include "a.h"'
    put "shaders/$path/a.h" ''
}
for_each_path prerequisite "$read_by_ninja" add_shader

quietly "$demi" build shaders -o 'out ;|*<>^`=%#$:&put' --emit-ninja build.ninja
quietly ninja
[ "$(find out* -name a.frag.spv | wc -l)" -eq "$calls" ] || fail "modules are missing: $output"
quietly ninja
expect "no work to do"

change shaders/*/a.h
quietly ninja -n
expect "[$calls/$calls]"
