#!/bin/sh
# With each generator, CMake runs a custom command again when, and only when, a file in its depfile has changed.
# shellcheck source=tests/depfiles/common.sh
. "$(dirname "$0")/common.sh"
cmake=$2

# add_command OUTPUT SOURCE: CMake learns of the source only from the depfile. Each run adds a line to `runs`.
add_command() {
    commands=$((commands + 1))
    put_shader "$2"
    put "$commands.path" "$PWD/$2"
    cat >>CMakeLists.txt <<END
add_custom_command(OUTPUT [=[$1]=] DEPFILE $commands.d
    COMMAND sh "$PWD/compile.sh" $commands [=[$PWD/build/$1]=] VERBATIM)
target_sources(shaders PRIVATE [=[$PWD/build/$1]=])
END
}

as_prerequisite() {
    add_command "$number.spv" "sources/$path"
}

as_target() {
    add_command "$path" "sources/$number.frag"
}

# builds COUNT: a build runs this many commands.
builds() {
    : >runs
    quietly "$cmake" --build build
    [ "$(wc -l <runs)" -eq "$1" ] || fail "$generator runs not $1 commands, but those for: $(cat runs)"
}

# try_generator GENERATOR KINDS
try_generator() {
    generator=$1 commands=0
    in_new_folder
    put CMakeLists.txt 'cmake_minimum_required(VERSION 3.20)' 'project(odd NONE)' 'add_custom_target(shaders ALL)'
    cat >compile.sh <<END
cat "../\$1.path" >>../runs
exec "$demi" -V -S frag --depfile "\$1.d" -o "\$2" "\$(cat "../\$1.path")"
END
    for_each_path prerequisite "$2" as_prerequisite
    for_each_path target all as_target

    quietly "$cmake" -S . -B build -G "$generator"
    builds "$commands"
    builds 0
    change sources/*
    builds "$commands"
}

# try_add_shaders GENERATOR: demi_add_shaders works where the sources' and the outputs' paths have an equals sign.
try_add_shaders() {
    in_new_folder
    put_shader v=1/a.frag '#include "a.h"'
    put v=1/a.h ''
    put v=1/CMakeLists.txt 'cmake_minimum_required(VERSION 3.20)' 'project(odd NONE)' \
        "include([=[$here/../../cmake/AddShaders.cmake]=])" 'demi_add_shaders(shaders a.frag)'

    quietly "$cmake" -S v=1 -B v=1/build -G "$1" "-DDEMI_EXECUTABLE=$demi"
    quietly "$cmake" --build v=1/build
    quietly "$cmake" --build v=1/build
    expect_no "Compiling shader"
    change v=1/a.h
    quietly "$cmake" --build v=1/build
    expect "Compiling shader"
}

try_generator Ninja "$through_cmake"
try_generator "Unix Makefiles" 'all new'
try_add_shaders Ninja
try_add_shaders "Unix Makefiles"
