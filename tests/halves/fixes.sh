#!/bin/sh
# Applying the fixes of one run, from their JSON form, mends a shader.
# shellcheck source=tests/halves/common.sh
. "$(dirname "$0")/common.sh"

cat >draft.comp <<'END'
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float16_t h; f16vec3 v; };
void main()
{
    h = (h * 0.5 + 2.5e-1) / -3.0f;
    h = h * 2 + 0x10;
    v = clamp(v * 2u, 0.0, 4.);
    h = h > 1 ? h * (1.0 / 8.0)
              : .75;
    h = ldexp(max(h, 0.0), int(h * 3) + 1) * 5;
    h += 65504.0;
}
END
exits 2 demi -V --diagnostics=json draft.comp

# Each fix becomes a command of sed. They go from right to left, so that the columns of the others hold.
echo "$output" | grep -o '"range": [^]]*], "replacement": "[^"]*"' | tr -d '",[]' | sort -k2,2n -k3,3nr |
    while read -r _ line column _ end _ text; do
        printf '%ds/^(.{%d}).{%d}/\\1%s/\n' "$line" $((column - 1)) $((end - column)) "$text"
    done >fixes.sed
sed -E -f fixes.sed draft.comp >mended.comp
exits 0 demi -V -Wall -Werror mended.comp
output=$(cat mended.comp)
expect 'h = (h * 0.5hf + 0.25hf) / -3.0hf;'
expect 'h = h * 2.0hf + 16.0hf;'
expect 'v = clamp(v * 2.0hf, 0.0hf, 4.0hf);'
expect 'h = ldexp(max(h, 0.0hf), int(h * 3.0hf) + 1) * 5.0hf;'

# Arithmetic on integers would mean something else in halves.
{ sed 4q draft.comp && echo '{ h *= 7 / 2; }'; } >unmended.comp
exits 2 demi -V --diagnostics=json unmended.comp
expect_no replacement

# No fix may vanish or overflow, or replace the name of a macro.
for statement in 'h += 1e-8' 'h *= 65520.0' 'h *= HALF'; do
    { sed 4q draft.comp && printf '#define HALF 0.5\n{ %s; }\n' "$statement"; } >unmended.comp
    exits 2 demi -V --diagnostics=json unmended.comp
    expect "this literal is float"
    expect_no replacement
done
