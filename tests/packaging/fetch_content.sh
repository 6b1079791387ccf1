#!/bin/sh
# A project fetches demi from a git repository, which holds the sources as they are now, and builds it as a part.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs git c++

mkdir demi
for part in CMakeLists.txt LICENSE builtins cmake grammar include packaging src tools; do
    cp -R "$root/$part" demi
done
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
export GIT_CONFIG_GLOBAL=/dev/null
quietly git -C demi init -b main
quietly git -C demi add .
quietly git -C demi -c user.name=test -c user.email=test commit -m "The sources"

build_project -DWAY=fetch "-DDEMI_REPOSITORY=file://$scratch/demi" "-DSPIRV_GRAMMAR_DIR=$SPIRV_GRAMMAR_DIR"
check_rebuilding

# demi has left the project's own settings alone.
grep -qx 'CMAKE_BUILD_TYPE:STRING=' user/build/CMakeCache.txt || fail "demi chose the project's build type"
quietly cmake --install user/build --prefix installed
[ ! -e installed ] || fail "the project installs demi's files"
