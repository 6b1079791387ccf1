#!/bin/sh
# The bytes are those of the ordinary command, whatever the threads, the order of the jobs or the checkout's place.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
make_game 12

build -o one -j 1 --reflect --embed one/all
expect "49 jobs: 49 compiled"
expect "24 modules are identical"
build -o many -j 7 --reflect --embed many/all
same_files one many

build -o plain
(cd game && "$demi" -V -Iinclude -DTYPE=vec4 -DUNUSED=1 -DLEVEL=5 scale.comp -o ../alone.spv)
cmp alone.spv plain/scale.comp.vec4.1.5.spv || fail "a job differs from its ordinary command"

# Debug information names the files, so it would show the checkout's place.
build -o here -gVS --embed here/all
mkdir "élse where"
cp -R game "élse where/moved"
sed -e '/^shader point/d' -e "s/axis LEVEL.*/axis LEVEL $(seq -s ' ' 12 -1 1)/" game/game.demi >"élse where/moved/game.demi"
echo 'shader point.vert' >>"élse where/moved/game.demi"
(cd "élse where/moved" && quietly "$demi" build game.demi -o ../../there -gVS --embed ../../there/all)
same_files here there
