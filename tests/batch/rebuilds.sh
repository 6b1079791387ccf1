#!/bin/sh
# A build compiles just what has changed, and trusts neither its cache nor its outputs.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
make_game 2

# rebuilds COUNT [FLAG]...
rebuilds() {
    count=$1
    shift
    build -o out "$@"
    expect ": $count compiled"
    is_right out "$@"
}

rebuilds 9
rebuilds 0
touch game/scale.comp game/include/gain.h
rebuilds 0

echo '// more' >>game/point.vert
rebuilds 1

# The same size and the same time, but other bytes.
cp -p game/include/gain.h before.h
echo 'const float gain = 3.0;' >game/include/gain.h
touch -r before.h game/include/gain.h
rebuilds 8

# A new file that hides the one that was found before.
echo 'const float gain = 4.0;' >game/first/gain.h
rebuilds 8

rebuilds 9 -g0
rebuilds 9

rm out/point.vert.spv
printf damage | dd of=out/scale.comp.float.0.1.spv conv=notrunc 2>/dev/null
rebuilds 2

journal=$(echo out/.demi-cache/*.journal)
for offset in 0 20 40 300; do
    printf damage | dd of="$journal" bs=1 seek=$offset conv=notrunc 2>/dev/null
    build -o out
    is_right out
    rebuilds 0
done
truncate -s -9 "$journal"
build -o out
is_right out

# Another project's cache, with the same names for other modules.
cp -R out/.demi-cache foreign
echo 'const float gain = 5.0;' >game/first/gain.h
rebuilds 8
echo 'const float gain = 4.0;' >game/first/gain.h
rm -r out/.demi-cache
mv foreign out/.demi-cache
rebuilds 8
