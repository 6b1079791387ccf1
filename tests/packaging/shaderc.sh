#!/bin/sh
# A program that is written for shaderc builds against the installed libshaderc, by each of its names, and runs on demi.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs c++ pkg-config nm
[ -e "$build/shaderc/libshaderc.so" ] || skip_for_lack_of "the headers of shaderc and SPIRV-Tools"
install_into "$scratch/prefix"

# The path is relative, since a shell's $(...) would split it at its space.
libraries=$(dirname "$(find prefix -name libshaderc.so.1)")
export PKG_CONFIG_PATH="$libraries/pkgconfig"
quietly pkg-config --atleast-version 2019.1 shaderc
eval "set -- $(pkg-config --cflags shaderc)"
quietly c++ -std=c++17 -c "$root/tests/packaging/shaderc_user.cpp" "$@" -o user.o

# The same shader, as the installed glslc compiles it.
cat >tint.frag <<'END'
#version 450
const vec4 tint = vec4(0.5);
layout(location = 0) out vec4 color;
void main() { color = tint; }
END
quietly prefix/libexec/demi/glslc -O tint.frag -o expected.spv

for flags in "$(pkg-config --libs shaderc)" "-L$libraries -lshaderc_shared" "$libraries/libshaderc_combined.a -ldl"; do
    # shellcheck disable=SC2086 # a list of words
    quietly c++ user.o $flags -o user
    LD_LIBRARY_PATH=$libraries ./user >tint.spv || fail "the program that was linked with $flags"
    cmp expected.spv tint.spv || fail "$flags does not give demi's module"
done
quietly "$SPIRV_VAL" tint.spv

nm --dynamic --defined-only "$libraries/libshaderc.so" >exported
nm --extern-only --defined-only "$libraries/libshaderc_combined.a" | awk 'NF == 3' >>exported
! grep -v ' shaderc_' exported || fail "these names could clash with a program's"
