#!/bin/sh
# Make and Ninja find an output up to date, until the file that its depfile names is changed.
# shellcheck source=tests/depfiles/common.sh
. "$(dirname "$0")/common.sh"

# The depfile's first target is Make's goal, so a misspelled one is a missing file, and out of date.
make_finds() {
    code=0
    make -q -r -f "$scratch/Makefile" >log 2>&1 || code=$?
    [ "$code" = "$1" ] || fail "for '$path', make -q gives $code, not $1: $(cat log out.d)"
}
printf 'include out.d\nout.d: ;\n%%::\n\t@:\n' >Makefile

ninja_finds() {
    case " $read_by_ninja " in *" $kind "*) ;; *) return 0 ;; esac
    quietly ninja -n
    case $output in
    *"$1"*) ;;
    *) fail "for '$path', Ninja says: $output $(cat out.d)" ;;
    esac
}

# is_followed TARGET PREREQUISITE
is_followed() {
    printf 'rule r\n command = stale\n generator = 1\n depfile = out.d\nbuild %s: r\n' \
        "$(printf '%s\n' "$1" | sed 's/[$ :]/$&/g')" >build.ninja
    make_finds 0
    ninja_finds "no work to do"

    change "$2"
    make_finds 1
    ninja_finds stale
}

as_source() {
    in_new_folder
    put_shader "$path"
    quietly "$demi" -V -S frag --depfile out.d -o out.spv "$path"
    is_followed out.spv "$path"
}

as_target() {
    in_new_folder
    put_shader plain.frag
    quietly "$demi" -V --depfile out.d -o "$path" plain.frag
    is_followed "$path" plain.frag
}

# Some names are only refused when more of a path follows them.
can_be_folder() {
    case $path in '~'*) return 1 ;; esac
}

as_folder_of_a_build() {
    can_be_folder || return 0
    in_new_folder
    put_shader "$path/a.frag" '#include "a.h"'
    put "$path/a.h" ''
    quietly "$demi" build --no-cache --depfile out.d --anywhere --job demi "$path" a.frag out.spv -V
    is_followed out.spv "$path/a.h"
}

as_target_of_a_build() {
    can_be_folder || return 0
    in_new_folder
    put_shader plain.frag
    quietly "$demi" build --no-cache --depfile out.d -o "$path" plain.frag
    is_followed "$path/plain.frag.spv" plain.frag
}

for_each_path prerequisite 'all new direct' as_source
for_each_path target 'all new direct' as_target
for_each_path prerequisite 'all new direct' as_folder_of_a_build
for_each_path target 'all new direct' as_target_of_a_build

# A Windows drive keeps its bare colon.
in_new_folder
put_shader C:/a.frag
quietly "$demi" -V --depfile out.d -o C:/a.spv C:/a.frag
[ "$(cat out.d)" = "C:/a.spv: C:/a.frag" ] || fail "a drive is spelled: $(cat out.d)"
