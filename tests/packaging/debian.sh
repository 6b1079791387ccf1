#!/bin/sh
# dpkg installs the .deb under a root of the test's own, a project builds with it, and dpkg removes all of it.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs dpkg c++
make_package DEB

mkdir -p system/var/lib/dpkg/updates system/var/lib/dpkg/info
touch system/var/lib/dpkg/status
dpkg_here() {
    quietly dpkg "--root=$scratch/system" --log=/dev/null --force-not-root,bad-path,depends "$@"
}
dpkg_here --install packages/demi_*.deb

quietly system/usr/libexec/demi/glslangValidator --version
expect "demi "
build_project -DWAY=package "-DCMAKE_PREFIX_PATH=$scratch/system/usr"
grep -q "^demi_DIR:PATH=$scratch/system/usr/" user/build/CMakeCache.txt || fail "another demi was found"
check_rebuilding

dpkg_here --purge demi
[ ! -e system/usr ] || fail "files are left: $(find system/usr)"
