# The start of each script here.
# shellcheck shell=sh disable=SC2034 # the scripts use these
root=$1 build=$2
# shellcheck source=tests/support/test.sh
. "$root/tests/support/test.sh"
enter_scratch_folder

install_into() {
    quietly cmake --install "$build" --prefix "$1"
}

# make_package GENERATOR: into the folder packages.
make_package() {
    quietly cpack --config "$build/CPackConfig.cmake" -G "$1" -B "$scratch/packages"
}

# build_project CMAKE_FLAG...: builds a copy of project/ in user/build, and tries what it makes.
build_project() {
    rm -rf user
    cp -R "$root/tests/packaging/project" user
    cp "$root/examples/runtime.c" user
    quietly cmake -S user -B user/build "$@"
    quietly cmake --build user/build --parallel 2
    quietly "$SPIRV_VAL" user/build/shaders/tint.frag.spv
    quietly user/build/runtime
    expect "f16vec3 tint at byte 0"
    quietly user/build/viewer
    expect "the same module at build time and at run time"
}

# An edit to an included file compiles the shaders that include it, and no others.
check_rebuilding() {
    quietly cmake --build user/build
    expect_no "Compiling shader"
    cp user/build/shaders/tint.frag.spv before.spv
    sleep 1
    echo "const float BRIGHTNESS = 0.75;" >user/shaders/brightness.glsl
    quietly cmake --build user/build
    expect "Compiling shader shaders/tint.frag"
    expect_no "corner.vert"
    ! cmp -s before.spv user/build/shaders/tint.frag.spv || fail "the module did not change with its include"
}
