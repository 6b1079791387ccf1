#!/bin/sh
# neovim.sh PROJECT SERVER: headless Neovim edits a workspace, with the set-up that docs/editors.md gives.
# shellcheck source=tests/support/test.sh
. "$1/tests/support/test.sh"
need_programs nvim
nvim --clean --headless -i NONE -c 'if has("nvim-0.11") | quit | else | cquit | endif' || skip_for_lack_of "Neovim 0.11"
enter_scratch_folder

# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```lua$/,/^```$/p' "$1/docs/editors.md" | grep -v '^```' >init.lua
mkdir -p 'café/.git' home
cd 'café'

printf '\357\273\277/* \303\251 */ struct Light { vec3 tint; float power; };\r\n' >light.glsl
printf '/* \360\237\230\200 */ float luma(vec3 c) { return c.g; }\r\n' >>light.glsl
cat >a.frag <<'END'
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#include "light.glsl"
void main()
{
    Light light;
    float16_t h = float16_t(luma(light.tint));
    /* é😀 */ h = h * 0.5;
}
END
printf '#version 450\n#include "light.glsl"\nvoid main() { luma(vec3(1)); }\n' >b.vert

PATH=$(dirname "$2"):$PATH
export XDG_STATE_HOME="$scratch/home" XDG_CACHE_HOME="$scratch/home" XDG_DATA_HOME="$scratch/home"
quietly nvim --clean --headless -n -u ../init.lua -l "$1/tests/lsp/neovim.lua"
expect "all steps passed"

# What Neovim saved.
quietly cat a.frag b.vert light.glsl
expect '*/ h = h * 0.5hf;'
expect 'float16_t(brightness(light.tint))'
expect '{ brightness(vec3(1)); }'
expect '*/ float brightness(vec3 c) { return c.g; }'
expect_no luma
