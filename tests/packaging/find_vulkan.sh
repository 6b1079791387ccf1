#!/bin/sh
# A project that takes its shader compilers from find_package(Vulkan) gets demi by PATH alone.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs c++
vulkan() {
    sed -n "s/^DEMI_VULKAN_$1:[A-Z]*=//p" "$build/CMakeCache.txt"
}
for part in HEADERS LOADER; do
    [ -e "$(vulkan $part)" ] || skip_for_lack_of "Vulkan's loader and headers"
done
install_into "$scratch/prefix"

# CMake looks in these before PATH.
unset VULKAN_SDK CMAKE_PREFIX_PATH
PATH=$scratch/prefix/libexec/demi:$scratch/prefix/bin:$PATH
# FindVulkan also looks in $VULKAN_SDK/bin first, which is /bin with no SDK.
if [ -e /bin/glslc ] || [ -e /bin/glslangValidator ]; then
    export CMAKE_PROGRAM_PATH="$scratch/prefix/libexec/demi"
fi
build_project -DWAY=vulkan "-DVulkan_INCLUDE_DIR=$(vulkan HEADERS)" "-DVulkan_LIBRARY=$(vulkan LOADER)"
for program in glslc glslangValidator; do
    grep -qx "Vulkan_.*=$scratch/prefix/libexec/demi/$program" user/build/CMakeCache.txt || fail "another $program was found"
done
check_rebuilding
