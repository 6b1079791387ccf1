#!/bin/sh
# Both libraries export the header's functions and nothing else, are small, and have no state of their own.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs nm size readelf c++

header=$root/include/demi/demi.h
sed -n 's/^DEMI_API.*[ *]\(demi_[a-z_0-9]*\)(.*/\1/p' "$header" | sort >declared
grep -qx demi_compile declared || fail "the header's functions were not found"
nm --dynamic --defined-only "$build/libdemi.so" | awk '{ print $3 }' | sort >shared
nm --extern-only --defined-only "$build/libdemi.a" | awk 'NF == 3 { print $3 }' | sort >static
for kind in shared static; do
    diff declared $kind || fail "the $kind library's names are not the header's"
done

for library in libdemi.so libdemi.a; do
    cp "$build/$library" .
    size=$(size $library | awk 'NR == 2 { print $4 }')
    echo "$library has $size bytes of code and data"
    [ "$size" -lt 1500000 ] || fail "that is 1.5 MB or more"
done

! readelf --dynamic libdemi.so | grep NEEDED | grep -vE '\[(lib[cm]\.so|ld-linux)' || fail "it needs more than libc"
! nm --format=sysv "$build/libdemi.a" | grep -E '\|(\.t?data|\.t?bss|\*COM\*|\.data\.rel(\.local)?)$' ||
    fail "it has variables that outlast a call"
! nm --undefined-only "$build/libdemi.a" | grep -wE 'exit|_exit|stderr|printf|puts|getenv|setlocale|strtod' ||
    fail "it uses its program's state"

for language in "c -std=c99" "c -std=c17" "c++ -std=c++11" "c++ -std=c++20"; do
    # shellcheck disable=SC2086 # two words
    quietly c++ -x $language -Wall -Wextra -Wpedantic -Werror -fsyntax-only "$header"
done

if grep -q '^DEMI_CAN_LINK_STATICALLY:INTERNAL=1' "$build/CMakeCache.txt"; then
    ! readelf --program-headers "$build/demi" | grep INTERP || fail "the program starts the dynamic loader"
fi
