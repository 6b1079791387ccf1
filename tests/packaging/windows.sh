#!/bin/sh
# demi cross-builds for Windows with no warning, and its programs need no DLL that Windows lacks.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
tools=x86_64-w64-mingw32
need_programs $tools-gcc $tools-objdump

# Without optimisation it builds in a third of the time.
unset CC CFLAGS LDFLAGS
quietly cmake -S "$root" -B build --toolchain "$root/cmake/mingw.cmake" -DCMAKE_BUILD_TYPE=None -DDEMI_WERROR=ON \
    "-DSPIRV_GRAMMAR_DIR=$SPIRV_GRAMMAR_DIR"
quietly cmake --build build --parallel 2
quietly cmake --install build --prefix prefix

for file in bin/demi.exe bin/libdemi.dll libexec/demi/glslc.exe; do
    quietly $tools-objdump -p prefix/$file
    expect "pei-x86-64"
    ! echo "$output" | grep 'DLL Name' | grep -viE '(kernel32|msvcrt)\.dll' || fail "$file needs these"
done

$tools-objdump -p prefix/bin/libdemi.dll | sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.*\] //p' >exports
grep -qx demi_compile exports || fail "the DLL lacks demi_compile"
! grep -v '^demi_' exports || fail "the DLL exports these"
for library in libdemi.a libdemi.dll.a; do
    quietly $tools-gcc "$root/examples/runtime.c" -Iprefix/include prefix/lib/$library -o runtime.exe
done
