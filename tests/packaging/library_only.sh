#!/bin/sh
# With DEMI_PROGRAMS=OFF the library builds without tools/ and tests/, installs no program, and serves a CMake project.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"

mkdir demi
for part in CHANGELOG.md CMakeLists.txt LICENSE README.md builtins cmake docs examples grammar include packaging src; do
    cp -R "$root/$part" demi
done

# The build type None leaves optimisation off, which is quicker.
quietly cmake -S demi -B demi/build -DDEMI_PROGRAMS=OFF -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_LIBDIR=lib \
    "-DSPIRV_GRAMMAR_DIR=$SPIRV_GRAMMAR_DIR"
quietly cmake --build demi/build --parallel 2
quietly cmake --install demi/build --prefix installed

for file in include/demi/demi.h lib/libdemi.a lib/libdemi.so lib/pkgconfig/demi.pc; do
    [ -e "installed/$file" ] || fail "$file is not installed"
done
for folder in bin libexec share/man share/bash-completion; do
    [ ! -e "installed/$folder" ] || fail "$folder is installed"
done

mkdir user
cp "$root/examples/runtime.c" user
cat >user/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(user C)
find_package(demi REQUIRED)
add_executable(runtime runtime.c)
target_link_libraries(runtime PRIVATE demi::demi)
END
quietly cmake -S user -B user/build "-DCMAKE_PREFIX_PATH=$scratch/installed"
quietly cmake --build user/build
quietly user/build/runtime
expect "f16vec3 tint at byte 0"
