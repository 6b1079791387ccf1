#!/bin/sh
# The forms of messages, and the flags that control them.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

refused 2 "wrong.frag:5:13: error: 'colour' is not declared; did you mean 'color'?
    5 |     color = colour;
      |             ^~~~~~" -V wrong.frag
refused 2 "ERROR: wrong.frag:5: 'colour'" -V --diagnostics=glslang wrong.frag
refused 2 "wrong.frag:5: error: 'colour'" -V --diagnostics=glslc wrong.frag
refused 2 '"file": "wrong.frag", "line": 5, "column": 13, "length": 6' -V --diagnostics=json wrong.frag

cp wrong.frag 'a"b\.frag'
refused 2 '"file": "a\"b\\.frag"' -V --diagnostics=json 'a"b\.frag'

# Notes lead through macros and includes.
printf '#define HALF(x) (x / two)\nfloat f() { return HALF(1.0); }\n' >inner.glsl
printf '#version 450\n#include "inner.glsl"\nfloat f() { return 1.0; }\nvoid main() {}\n' >outer.frag
refused 2 "'two' is not declared" -V outer.frag
expect "HALF"
expect "outer.frag:2:"
expect "inner.glsl:2:7: note:"

# A half literal is suggested only where the built-in takes a half.
printf '#version 450\n#extension GL_AMD_gpu_shader_half_float : enable\nvoid main() { ldexp(1.0hf, 2.0); }\n' >scale.comp
refused 2 "no overload fits ldexp(float16_t, float)" -V scale.comp
expect_no "2.0hf"

escape=$(printf '\033')
refused 2 "$escape" -V --color=always wrong.frag
refused 2 error -V wrong.frag
expect_no "$escape"

quietly "$demi" -V warns.frag
expect "warning: extension not supported: GL_NONE_such [-Wextension]"
for flag in -w -Wno-extension -Wno-all; do
    quietly "$demi" -V $flag warns.frag
    expect_no warning
done
refused 2 "error: extension not supported" -V -Werror warns.frag
refused 1 nonsense -V -Wnonsense warns.frag

# Each of a thousand mistakes has its message.
{ echo '#version 450' && seq 1000 | sed 's/.*/float v& = unknown&;/'; } >many.vert
refused 2 "many.vert:1001:" -V many.vert
[ "$(printf '%s\n' "$output" | grep -c 'is not declared')" = 1000 ] || fail "there is not one message for each"

# `script` gives demi a terminal.
need_programs script
on_terminal() {
    output=$(env -u NO_COLOR TERM=xterm "$@" script -qc "../bin/demi -V wrong.frag" /dev/null </dev/null)
    expect "is not declared"
}
on_terminal
expect "$escape"
on_terminal NO_COLOR=1
expect_no "$escape"
