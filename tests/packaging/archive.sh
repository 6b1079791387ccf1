#!/bin/sh
# The tarball works wherever it is unpacked, by CMake with either library, and by pkg-config.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs c++ pkg-config
make_package TGZ
mkdir prefix
tar -xzf packages/demi-*.tar.gz -C prefix --strip-components 1

quietly prefix/bin/demi -V prefix/share/doc/demi/examples/tonemap.frag -o tonemap.spv
quietly "$SPIRV_VAL" tonemap.spv
for file in "$root"/include/demi/*; do
    cmp "$file" "prefix/include/demi/${file##*/}"
done

build_project -DWAY=package -DBUILD_SHARED_LIBS=ON "-DCMAKE_PREFIX_PATH=$scratch/prefix"
quietly readelf --dynamic user/build/viewer
expect "libdemi.so.0"

# The path is relative, since a shell's $(...) would split it at its space.
libraries=$(dirname "$(find prefix -name libdemi.a)")
export PKG_CONFIG_PATH="$libraries/pkgconfig"
# shellcheck disable=SC2046 # lists of words
quietly cc user/runtime.c $(pkg-config --cflags --libs demi) -o shared
quietly env "LD_LIBRARY_PATH=$libraries" ./shared
# shellcheck disable=SC2046
quietly cc -static user/runtime.c $(pkg-config --cflags --libs --static demi) -o static
quietly ./static
