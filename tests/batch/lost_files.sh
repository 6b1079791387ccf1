#!/bin/sh
# A build that would replace one of its inputs, or write one file twice, is refused before it writes anything.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
mkdir work
cd work
make_game 2
ln -s game/include/gain.h soft.h
ln game/include/gain.h hard.c
ln -s game link
printf '#version 450\nvoid main() {}\n' >idle.comp

# refused_whole TEXT ARGUMENT...
refused_whole() {
    text=$1
    shift
    rm -rf ../before && cp -R . ../before
    build_fails 1 "$@"
    expect "$text"
    diff -r --no-dereference ../before . || fail "demi build $* wrote something"
}

# refused_with TEXT LINE...: the same, for a manifest that has these lines in an entry of its own.
refused_with() {
    text=$1
    shift
    { cat game/game.demi && echo 'shader point.vert' && printf '%s\n' "$@"; } >game/more.demi
    refused_whole "$text" game/more.demi -o game
}

shared_files_are_refused() {
    for flags in "--embed game/include/gain" "--embed soft" "--embed hard" "--depfile link/include/gain.h" \
        "--emit-ninja hard.c" "--embed-only --embed soft" "--depfile new/../soft.h"; do
        # shellcheck disable=SC2086
        refused_whole "would replace the included file" game/game.demi -o out $flags
    done
    refused_whole "would replace the manifest" game/game.demi -o out --depfile link/game.demi
    refused_whole "would replace the source" game/game.demi -o out --depfile game/point.vert
    refused_whole "would replace a GLSL shader" game/game.demi -o out --depfile idle.comp
    refused_whole "would replace the output" game/game.demi -o out --embed out/all --depfile "$PWD/out/all.c"
    refused_whole "would replace the output" game/game.demi -o out --reflect --embed out/point.vert.spv
    refused_whole "would replace the output" game/game.demi -o out --depfile out/.demi-cache/1-of-1.journal
}
shared_files_are_refused

echo 'int main(void) { return 0; }' >main.c
refused_whole "'main.c', which demi did not write" game/game.demi -o out --embed main

# Most of these shards have no job that reads the file.
for shard in 1 2 3 4 5 6; do
    refused_whole "would replace the included file" game/game.demi -o out --shard $shard/6 --depfile game/include/gain.h
    refused_whole "would replace the source" game/game.demi -o out --shard $shard/6 --depfile game/point.vert
done

refused_with "would replace the included file" 'output include/gain.h'
refused_with "would replace the source" 'output scale.comp'
refused_with "would replace the manifest" 'output more.demi'
refused_with "would replace the included file" 'output new.spv' 'flags --depfile include/gain.h'
refused_with "would replace the output" 'output new.spv' 'flags --reflect=point.vert.spv'
refused_with "would replace the output" "output \"$PWD/link/point.vert.spv\""
refused_with "would replace the included file" 'output first/gain.h' 'flags -E'

# Now the includes are known from the cache. The second build brings its stamps up to date.
build -o out
build -o out
shared_files_are_refused

# The next build would include the header that this one writes.
build_fails 1 game/game.demi -o out --embed game/first/gain
[ ! -e game/first/gain.h ] || fail "an output hides an included file"
